//! Hints, reviews and difficulty, for one game.

use pyo3::prelude::*;
use strum::VariantNames;

use super::arguments::{Text, amount, choice, number_in};
use super::interrupt::Limits;
use super::moves::{PyMove, move_list};
use super::view::PyView;
use crate::coach::{self, Adviser};
use crate::player::{self, Strategy};
use crate::{Game, Rules};

/// More effort than this would take years, and could overflow the counts.
const MOST_EFFORT: f64 = 1e9;

/// The names of the built-in strategies.
#[pyfunction]
pub fn strategies() -> Vec<&'static str> {
    Strategy::VARIANTS.to_vec()
}

/// Whether `expert` was trained for exactly these rules. Under others it uses a general method.
#[pyfunction]
pub fn is_trained(rules: Rules) -> bool {
    player::is_trained(rules)
}

type Choices = Vec<(Vec<PyMove>, f64)>;

/// The ways to the next deal with their chances, whether those are exact, and whether the work was
/// cut short.
#[pyfunction]
pub fn hint(
    view: &Bound<'_, PyView>,
    effort: &Bound<'_, PyAny>,
    timeout: Option<&Bound<'_, PyAny>>,
    cancel: Option<&Bound<'_, PyAny>>,
) -> PyResult<(Choices, bool, bool)> {
    let effort = amount("effort", effort)?.min(MOST_EFFORT);
    let (table, limits) = (view.get().table, Limits::new(timeout, cancel)?);
    let (hint, cut_short) = limits.run(view.py(), move |watch| {
        watch.note(|| Adviser::new(0, &|| true).hint(&table));
        Adviser::scaled(effort, watch.stopped).hint(&table)
    })?;
    let choices = hint.choices.iter().map(|choice| (move_list(&choice.moves), choice.chance));
    Ok((choices.collect(), hint.exact, cut_short))
}

/// A built-in strategy's next move.
#[pyfunction]
pub fn best_move(view: &PyView, strategy: Text) -> PyResult<Option<PyMove>> {
    Ok(coach::best_move(&view.table, choice("player", &strategy)?).map(PyMove))
}

/// The next move, if there is nothing to decide.
#[pyfunction]
pub fn obvious_move(view: &PyView) -> Option<PyMove> {
    player::obvious_move(&view.table).map(PyMove)
}

/// The chance that the fixed, randomised player loses.
#[pyfunction]
pub fn difficulty(py: Python<'_>, game: Game) -> f64 {
    py.detach(|| coach::difficulty(&game))
}

/// The status at the start, the losing move's index, a win from before it, and whether all that is
/// decided.
type Hindsight = (&'static str, Option<usize>, Vec<PyMove>, bool);
/// A poor choice's index, the moves played, better ones, the two chances, and whether exact.
type Mistake = (usize, Vec<PyMove>, Vec<PyMove>, f64, f64, bool);

/// A game judged knowing the stock, if it may `peek`, and without; and whether that was cut short.
#[pyfunction]
pub fn review(
    py: Python<'_>,
    game: Game,
    peek: bool,
    max_nodes: &Bound<'_, PyAny>,
    timeout: Option<&Bound<'_, PyAny>>,
    cancel: Option<&Bound<'_, PyAny>>,
) -> PyResult<(Hindsight, Vec<Mistake>, bool)> {
    let max_nodes = number_in("max_nodes", 1..=u64::MAX, max_nodes)?;
    let ((point, mistakes), cut_short) = Limits::new(timeout, cancel)?.run(py, move |watch| {
        let blind = || coach::turning_point(&game, max_nodes, &|| true);
        watch.note(|| (blind(), Vec::new()));
        let point =
            if peek { coach::turning_point(&game, max_nodes, watch.stopped) } else { blind() };
        let mut found = (point, Vec::new());
        watch.note(|| found.clone());
        for mistake in coach::mistakes(&game, watch.stopped) {
            found.1.push(mistake);
            watch.note(|| found.clone());
        }
        found
    })?;
    let point = point?;
    let hindsight =
        (point.status.into(), point.losing_move, move_list(&point.instead), point.decided);
    let fields = |poor: &coach::Mistake| {
        let (played, better) = (move_list(&poor.played), move_list(&poor.better));
        (poor.index, played, better, poor.chance, poor.best_chance, poor.exact)
    };
    Ok((hindsight, mistakes.iter().map(fields).collect(), cut_short))
}
