//! Hints, reviews and difficulty, for one game.

use pyo3::prelude::*;

use super::arguments::{MaxNodes, Text, amount, choice};
use super::interrupt::Limits;
use super::moves::{PyMove, move_list};
use super::view::PyView;
use crate::coach::{self, HintOption, Hinter, Rescue, Review};
use crate::game::{Game, Rules};
use crate::player;

/// More effort than this would take years, and could overflow the counts.
const MOST_EFFORT: f64 = 1e9;

/// Whether `expert` was trained for exactly these rules. Under others it uses a general method.
#[pyfunction]
pub fn is_trained(rules: Rules) -> bool {
    player::is_trained(rules)
}

/// Some moves, and the chance and the mean `left` after them.
type Evaluated<M> = (M, f64, f64);

fn evaluated(HintOption { moves, evaluation }: &HintOption) -> Evaluated<Vec<PyMove>> {
    (move_list(moves), evaluation.chance, evaluation.left)
}

/// The options, each legal move, whether their figures are exact, and whether the work was cut
/// short.
type Hint = (Vec<Evaluated<Vec<PyMove>>>, Vec<Evaluated<PyMove>>, bool, bool);

#[pyfunction]
pub fn hint(view: &PyView, effort: &Bound<'_, PyAny>, limits: Limits) -> PyResult<Hint> {
    let (py, view, effort) = (effort.py(), view.inner, amount("effort", effort)?.min(MOST_EFFORT));
    let (hint, cut_short) = limits.run(py, move |monitor| {
        monitor.report(|| Hinter::new(0.0).hint(&view, &|| true));
        Hinter::new(effort).hint(&view, monitor.stopped)
    })?;
    let moves = hint.moves.iter().map(|&(step, after)| (PyMove(step), after.chance, after.left));
    Ok((hint.options.iter().map(evaluated).collect(), moves.collect(), hint.exact, cut_short))
}

#[pyfunction]
pub fn best_move(view: &PyView, player: Text) -> PyResult<Option<PyMove>> {
    Ok(coach::best_move(&view.inner, choice("player", &player)?).map(PyMove))
}

#[pyfunction]
pub fn obvious_move(view: &PyView) -> Option<PyMove> {
    player::obvious_move(&view.inner).map(PyMove)
}

#[pyfunction]
pub fn difficulty(py: Python<'_>, game: Game) -> f64 {
    py.detach(|| coach::difficulty(&game))
}

/// The status at the start, the losing move's index, a win from before it, and whether all that is
/// decided.
type Hindsight = (&'static str, Option<usize>, Vec<PyMove>, bool);
/// The best `left` from the start and from here, the steps to undo, the moves that then remain, and
/// those to play.
type WayOut = (Option<u8>, Option<u8>, Option<usize>, Option<usize>, Vec<PyMove>);
/// A poor choice's index, the moves played, better ones, and whether their figures are exact.
type Mistake = (usize, Evaluated<Vec<PyMove>>, Evaluated<Vec<PyMove>>, bool);

/// A game judged knowing the stock, if it may `peek`, and without; and whether that was cut short.
#[pyfunction]
pub fn review(
    py: Python<'_>,
    game: Game,
    undo_steps: Vec<usize>,
    peek: bool,
    max_nodes: MaxNodes,
    limits: Limits,
) -> PyResult<(Hindsight, WayOut, Vec<Mistake>, bool)> {
    let (found, cut_short) = limits.run(py, move |monitor| {
        let report = |so_far: &Review| monitor.report(|| Ok(so_far.clone()));
        coach::review(&game, &undo_steps, peek, max_nodes.0, monitor.stopped, &report)
    })?;
    let Review { hindsight: point, rescue, mistakes } = found?;
    let Rescue { best_left, reachable_left, undo, kept, line } = rescue;
    let way_out = (best_left, reachable_left, undo, kept, move_list(&line));
    let hindsight =
        (point.status.into(), point.losing_move, move_list(&point.instead), point.decided);
    let fields = |poor: &coach::Mistake| {
        (poor.index, evaluated(&poor.played), evaluated(&poor.better), poor.exact)
    };
    Ok((hindsight, way_out, mistakes.iter().map(fields).collect(), cut_short))
}
