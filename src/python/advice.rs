//! Hints, reviews and difficulty, for one game.

use pyo3::prelude::*;
use strum::VariantNames;

use super::arguments::number_in;
use super::game::PyGameState;
use super::interrupt::interruptible;
use super::moves::{PyMove, move_list};
use super::view::PyView;
use crate::coach::{self, Adviser};
use crate::player::{self, Strategy};
use crate::{Game, Rules, Table};

/// A game or a view of one.
#[derive(FromPyObject)]
pub enum Seen<'py> {
    Game(PyRef<'py, PyGameState>),
    View(PyRef<'py, PyView>),
}

impl Seen<'_> {
    /// Ends the borrow, so that other threads may play on meanwhile.
    fn into_table(self) -> Table {
        match self {
            Self::Game(game) => *game.0.table(),
            Self::View(view) => view.table,
        }
    }
}

fn copy(game: &Bound<'_, PyGameState>) -> PyResult<Game> {
    Ok(game.try_borrow()?.0.clone())
}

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

/// The ways to the next deal with their chances, and whether those are exact.
#[pyfunction]
pub fn hint(py: Python<'_>, seen: Seen<'_>) -> PyResult<(Choices, bool)> {
    let table = seen.into_table();
    let hint =
        interruptible(py, |stopped| Adviser::new(Adviser::FULL_EFFORT, stopped).hint(&table))?;
    let choices = hint.choices.iter().map(|choice| (move_list(&choice.moves), choice.chance));
    Ok((choices.collect(), hint.exact))
}

/// The next move, if there is nothing to decide.
#[pyfunction]
pub fn obvious_move(seen: Seen<'_>) -> Option<PyMove> {
    player::obvious_move(&seen.into_table()).map(PyMove)
}

/// The chance that the fixed, randomised player loses.
#[pyfunction]
pub fn difficulty(game: &Bound<'_, PyGameState>) -> PyResult<f64> {
    let (py, game) = (game.py(), copy(game)?);
    Ok(py.detach(|| coach::difficulty(&game)))
}

/// The status at the start, the losing move's index, a win from before it, and whether all that is
/// decided.
#[pyfunction]
pub fn turning_point(
    game: &Bound<'_, PyGameState>,
    max_nodes: &Bound<'_, PyAny>,
) -> PyResult<(String, Option<usize>, Vec<PyMove>, bool)> {
    let max_nodes = number_in("max_nodes", 1..=u64::MAX, max_nodes)?;
    let (py, game) = (game.py(), copy(game)?);
    let found = interruptible(py, |stopped| coach::turning_point(&game, max_nodes, stopped))??;
    Ok((found.status.to_string(), found.losing_move, move_list(&found.instead), found.decided))
}

type Mistake = (usize, Vec<PyMove>, Vec<PyMove>, f64, f64, bool);

/// Each poor choice: its index, the moves played, better ones, the two chances, and whether exact.
#[pyfunction]
pub fn mistakes(game: &Bound<'_, PyGameState>) -> PyResult<Vec<Mistake>> {
    let (py, game) = (game.py(), copy(game)?);
    let found = interruptible(py, |stopped| coach::mistakes(&game, stopped))?;
    let fields = |poor: &coach::Mistake| {
        let (played, better) = (move_list(&poor.played), move_list(&poor.better));
        (poor.index, played, better, poor.chance, poor.best_chance, poor.exact)
    };
    Ok(found.iter().map(fields).collect())
}
