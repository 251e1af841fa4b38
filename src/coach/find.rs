//! Whether one deal is a find: winnable, and of the band that is wanted.

use super::band::{Band, grade};
use crate::game::{Game, Move};
use crate::solver::{Goal, LineKind, OutOfMemory, Query, Solver, Status};

/// A deal that this many nodes do not decide is passed over. It is nearly always lost.
const BUDGET: u64 = 5_000_000;
/// A search of this many nodes costs less than a band does.
const SCREENING_BUDGET: u64 = 3_000;

pub struct Find {
    pub band: Band,
    pub difficulty: f64,
    /// A line that wins it.
    pub moves: Vec<Move>,
}

/// The find that `game` is, if any, and how many nodes of the full budget it took.
pub fn try_deal(
    solver: &mut Solver,
    game: &Game,
    wanted: Option<Band>,
    stopped: &dyn Fn() -> bool,
) -> Result<(Option<Find>, u64), OutOfMemory> {
    let mut solve = |max_nodes, line| {
        solver.solve_until(game, Query { goal: Goal::Win, max_nodes, line }, stopped)
    };
    // Whichever question rules out more deals for its cost goes first.
    let mut graded = None;
    if wanted.is_some_and(|band| band != Band::Hard || game.view().rules().cell) {
        let is_lost = solve(SCREENING_BUDGET, LineKind::Omitted)?.status() == Status::Unwinnable;
        graded = if is_lost { None } else { grade(game, wanted) };
        if graded.is_none() {
            return Ok((None, 0));
        }
    }
    let found = solve(BUDGET, LineKind::Trimmed)?;
    let is_winnable = found.status() == Status::Winnable;
    let graded = is_winnable.then(|| graded.or_else(|| grade(game, wanted))).flatten();
    let find = |(band, difficulty)| Find { band, difficulty, moves: found.moves };
    Ok((graded.map(find), found.nodes))
}
