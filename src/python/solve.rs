//! The solver, for one game.

use std::cell::Cell;

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use super::arguments::{Text, query};
use super::interrupt::Limits;
use super::moves::PyMove;
use crate::game::{DECK_SIZE, Game, MAX_COLUMNS, Move};
use crate::solver::{Line, OutOfMemory, Solution, Solver};

/// After a longer search, new memory costs next to nothing and the old is worth giving back.
const SHORT_SEARCH_NODES: u64 = 100_000;

thread_local! {
    /// To set a solver up takes longer than most deals do. It is taken out while in use, since a
    /// signal handler may solve a game too.
    static SOLVER: Cell<Solver> = Cell::default();
}

/// A status, `left_min`, `left_max`, moves, nodes, and whether those moves are proven the fewest.
type Found<'py> = (&'static str, u8, u8, Bound<'py, PyTuple>, u64, bool);

/// Solve a game.
#[pyfunction]
pub fn solve<'py>(
    py: Python<'py>,
    game: Game,
    goal: Text,
    max_nodes: Option<&Bound<'_, PyAny>>,
    shortest: bool,
    timeout: Option<&Bound<'_, PyAny>>,
    cancel: Option<&Bound<'_, PyAny>>,
) -> PyResult<Found<'py>> {
    let query = query(&goal, max_nodes, if shortest { Line::Shortest } else { Line::Trimmed })?;
    let (found, _) = Limits::new(timeout, cancel)?.run(py, move |watch| {
        let (mut solver, report) =
            (SOLVER.take(), |so_far: &Solution| watch.note(|| Ok(so_far.clone())));
        let found = solver.solve_watched(&game, query, watch.stopped, &report)?;
        report(&found);
        put_away(solver, found.nodes);
        Ok::<_, OutOfMemory>(found)
    })?;
    let found = found?;
    let moves = found.moves.iter().map(|&found| shared(py, found));
    let moves = PyTuple::new(py, moves.collect::<PyResult<Vec<_>>>()?)?;
    Ok((found.status().into(), found.left_min, found.left_max, moves, found.nodes, found.shortest))
}

type Verdict = (&'static str, u8, u8, &'static Py<PyMove>);

/// The status, `left_min` and `left_max` after each legal move, with that move; and the nodes.
#[pyfunction]
pub fn analyze(
    py: Python<'_>,
    game: Game,
    goal: Text,
    max_nodes: Option<&Bound<'_, PyAny>>,
    timeout: Option<&Bound<'_, PyAny>>,
    cancel: Option<&Bound<'_, PyAny>>,
) -> PyResult<(Vec<Verdict>, u64)> {
    let query = query(&goal, max_nodes, Line::Omitted)?;
    let (found, _) = Limits::new(timeout, cancel)?.run(py, move |watch| {
        let mut solver = SOLVER.take();
        let found =
            solver.analyze(&game, query, watch.stopped, &|so_far| watch.note(|| Ok(so_far())))?;
        watch.note(|| Ok(found.clone()));
        put_away(solver, found.nodes);
        Ok::<_, OutOfMemory>(found)
    })?;
    let found = found?;
    let verdicts = found.moves.iter().map(|(step, after)| {
        Ok((after.status().into(), after.left_min, after.left_max, shared(py, *step)?))
    });
    Ok((verdicts.collect::<PyResult<_>>()?, found.nodes))
}

fn put_away(solver: Solver, nodes: u64) {
    if nodes <= SHORT_SEARCH_NODES {
        SOLVER.set(solver);
    }
}

/// The one object for this move. Moves cannot change, and a line has about seventy.
fn shared(py: Python<'_>, found: Move) -> PyResult<&'static Py<PyMove>> {
    const COUNT: usize = DECK_SIZE * (MAX_COLUMNS + 2) + 1;
    static MOVES: [PyOnceLock<Py<PyMove>>; COUNT] = [const { PyOnceLock::new() }; COUNT];
    let at = match found {
        Move::Discard(card) => card.index(),
        Move::Fill(card, gap) => card.index() + DECK_SIZE * (usize::from(gap) + 1),
        Move::Park(card) => card.index() + DECK_SIZE * (MAX_COLUMNS + 1),
        Move::Deal => COUNT - 1,
    };
    MOVES[at].get_or_try_init(py, || Py::new(py, PyMove(found)))
}
