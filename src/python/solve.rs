//! The solver, for one game.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use super::arguments::{MaxNodes, Text, choice};
use super::interrupt::Limits;
use super::moves::PyMove;
use crate::game::{DECK_SIZE, Game, MAX_COLUMNS, Move};
use crate::solver::{LineKind, OutOfMemory, Query, Solution, Solver};

/// A status, `left_min`, `left_max`, moves, nodes, and whether those moves are proven the fewest.
type Found<'py> = (&'static str, u8, u8, Bound<'py, PyTuple>, u64, bool);

#[pyfunction]
pub fn solve<'py>(
    py: Python<'py>,
    game: Game,
    goal: Text,
    max_nodes: MaxNodes,
    shortest: bool,
    limits: Limits,
) -> PyResult<Found<'py>> {
    let line = if shortest { LineKind::Shortest } else { LineKind::Trimmed };
    let query = Query { goal: choice("goal", &goal)?, max_nodes: max_nodes.0, line };
    let (found, _) = limits.run(py, move |monitor| {
        let mut solver = Solver::of_this_thread();
        let report = |so_far: &Solution| monitor.report(|| Ok(so_far.clone()));
        let found = solver.solve_reporting(&game, query, monitor.stopped, &report)?;
        report(&found);
        solver.keep_for_this_thread(found.nodes);
        Ok::<_, OutOfMemory>(found)
    })?;
    let found = found?;
    let moves = found.moves.iter().map(|&found| shared(py, found));
    let moves = PyTuple::new(py, moves.collect::<PyResult<Vec<_>>>()?)?;
    Ok((found.status().into(), found.left_min, found.left_max, moves, found.nodes, found.shortest))
}

/// The status, `left_min` and `left_max` after a move, and that move.
type Verdict = (&'static str, u8, u8, &'static Py<PyMove>);

/// The status, `left_min` and `left_max` after each legal move, with that move; and the nodes.
#[pyfunction]
pub fn analyze(
    py: Python<'_>,
    game: Game,
    goal: Text,
    max_nodes: MaxNodes,
    limits: Limits,
) -> PyResult<(Vec<Verdict>, u64)> {
    let query = Query { max_nodes: max_nodes.0, ..Query::new(choice("goal", &goal)?) };
    let (found, _) = limits.run(py, move |monitor| {
        let mut solver = Solver::of_this_thread();
        let found = solver
            .analyze(&game, query, monitor.stopped, &|so_far| monitor.report(|| Ok(so_far())))?;
        monitor.report(|| Ok(found.clone()));
        solver.keep_for_this_thread(found.nodes);
        Ok::<_, OutOfMemory>(found)
    })?;
    let found = found?;
    let verdicts = found.moves.iter().map(|(step, after)| {
        Ok((after.status().into(), after.left_min, after.left_max, shared(py, *step)?))
    });
    Ok((verdicts.collect::<PyResult<_>>()?, found.nodes))
}

/// The cached Python object for this move. Moves are immutable, and a line has about seventy.
fn shared(py: Python<'_>, found: Move) -> PyResult<&'static Py<PyMove>> {
    const COUNT: usize = DECK_SIZE * (MAX_COLUMNS + 2) + 1;
    static MOVES: [PyOnceLock<Py<PyMove>>; COUNT] = [const { PyOnceLock::new() }; COUNT];
    let at = match found {
        Move::Discard(card) => card.index(),
        Move::Fill(card, gap) => card.index() + DECK_SIZE * (usize::from(gap) + 1),
        Move::ToCell(card) => card.index() + DECK_SIZE * (MAX_COLUMNS + 1),
        Move::Deal => COUNT - 1,
    };
    MOVES[at].get_or_try_init(py, || Py::new(py, PyMove(found)))
}
