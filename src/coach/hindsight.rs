//! The move that lost a game, knowing the stock.

use crate::game::{Game, Move};
use crate::solver::{Goal, LineKind, OutOfMemory, Query, Solver, Status};

/// Where a game was lost, as someone who knows the stock sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hindsight {
    /// Whether the game could be won at its start.
    pub status: Status,
    /// The index of the move before which the game could be won, and after which it could not.
    pub losing_move: Option<usize>,
    /// A line that wins from just before that move.
    pub instead: Vec<Move>,
    /// Whether every search that mattered ended within its budget.
    pub decided: bool,
}

/// Finds the move that lost `game`. A lost game stays lost, so the search goes back from the end,
/// where the solver is quickest, to the last position that can be won.
pub fn hindsight(
    game: &Game,
    max_nodes: u64,
    stopped: &dyn Fn() -> bool,
) -> Result<Hindsight, OutOfMemory> {
    let query = Query { goal: Goal::Win, max_nodes, line: LineKind::Trimmed };
    let (mut solver, mut game) = (Solver::default(), game.clone());
    let (mut losing_move, mut instead, mut decided) = (None, Vec::new(), true);
    let played = game.moves().len();
    let status = loop {
        let solution = solver.solve_until(&game, query, stopped)?;
        match solution.status() {
            Status::Winnable if game.moves().len() < played => {
                (losing_move, instead) = (Some(game.moves().len()), solution.moves);
                break Status::Winnable;
            }
            Status::Unknown => {
                // Earlier positions are harder still, but the start may have a quick answer.
                let status = solver.solve_until(&game.restarted(), query, stopped)?.status();
                decided = status == Status::Unwinnable;
                break status;
            }
            Status::Unwinnable if game.undo().is_some() => {}
            status => break status,
        }
    };
    Ok(Hindsight { status, losing_move, instead, decided })
}
