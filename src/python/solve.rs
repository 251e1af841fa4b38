//! The solver, for one game.

use pyo3::prelude::*;

use super::arguments::{Text, query};
use super::game::PyGameState;
use super::interrupt::interruptible;
use super::moves::{PyMove, move_list};
use crate::solver::Solver;

/// Solve a game: its status, `left_min`, `left_max`, moves and nodes.
#[pyfunction]
pub fn solve(
    game: &Bound<'_, PyGameState>,
    goal: Text,
    max_nodes: Option<&Bound<'_, PyAny>>,
) -> PyResult<(String, u8, u8, Vec<PyMove>, u64)> {
    let query = query(&goal, max_nodes, true)?;
    // A copy, so that other threads may play on meanwhile.
    let (py, game) = (game.py(), game.try_borrow()?.0.clone());
    let found =
        interruptible(py, |stopped| Solver::default().solve_unless(&game, query, stopped))??;
    let moves = move_list(&found.moves);
    Ok((found.status().to_string(), found.left_min, found.left_max, moves, found.nodes))
}
