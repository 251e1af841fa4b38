//! The solver, for one game.

use std::cell::Cell;

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use super::arguments::{Text, query};
use super::game::PyGameState;
use super::interrupt::interruptible;
use super::moves::PyMove;
use crate::solver::Solver;
use crate::{DECK_SIZE, MAX_COLUMNS, Move, Rules};

/// After a longer search, new memory costs next to nothing and the old is worth giving back.
const SHORT_SEARCH_NODES: u64 = 100_000;

thread_local! {
    /// To set a solver up takes longer than most deals do. It is taken out while in use, since a
    /// signal handler may solve a game too.
    static SOLVER: Cell<Solver> = Cell::default();
}

/// Solve a game: its status, `left_min`, `left_max`, moves and nodes.
#[pyfunction]
pub fn solve<'py>(
    game: &Bound<'py, PyGameState>,
    goal: Text,
    max_nodes: Option<&Bound<'_, PyAny>>,
) -> PyResult<(&'static str, u8, u8, Bound<'py, PyTuple>, u64)> {
    let query = query(&goal, max_nodes, true)?;
    // A copy, so that other threads may play on meanwhile.
    let (py, game) = (game.py(), game.try_borrow()?.0.clone());
    let mut solver = SOLVER.take();
    let found = interruptible(py, |stopped| solver.solve_unless(&game, query, stopped))??;
    if found.nodes <= SHORT_SEARCH_NODES {
        SOLVER.set(solver);
    }
    let moves = found.moves.iter().map(|&found| shared(py, found));
    let moves = PyTuple::new(py, moves.collect::<PyResult<Vec<_>>>()?)?;
    Ok((found.status().into(), found.left_min, found.left_max, moves, found.nodes))
}

/// Whether these rules need a branch on every discard, so that one deal can take minutes.
#[pyfunction]
pub fn is_slow_to_solve(rules: Rules) -> bool {
    Solver::is_slow(rules)
}

/// The one object for this move. Moves cannot change, and a line has about seventy.
fn shared(py: Python<'_>, found: Move) -> PyResult<&'static Py<PyMove>> {
    const COUNT: usize = DECK_SIZE * (MAX_COLUMNS + 1) + 1;
    static MOVES: [PyOnceLock<Py<PyMove>>; COUNT] = [const { PyOnceLock::new() }; COUNT];
    let at = match found {
        Move::Discard(card) => card.index(),
        Move::Fill(card, gap) => card.index() + DECK_SIZE * (usize::from(gap) + 1),
        Move::Deal => COUNT - 1,
    };
    MOVES[at].get_or_try_init(py, || Py::new(py, PyMove(found)))
}
