//! What a stuck player can still do: how far to undo, and what to play from there.

use super::hindsight::Hindsight;
use crate::game::{Game, Move};
use crate::solver::{Goal, LineKind, OutOfMemory, Query, Solver, Status};

/// The best scores of a game, and the way to the better one. What is not proven is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rescue {
    /// The smallest `left` that its start allowed.
    pub best_left: Option<u8>,
    /// The smallest `left` without an undo.
    pub reachable_left: Option<u8>,
    /// How many steps to undo for `best_left`.
    pub undo: Option<usize>,
    /// How many moves remain after that.
    pub kept: Option<usize>,
    /// The moves to play then.
    pub line: Vec<Move>,
}

/// Finds the latest point of `game` from which its best score can be reached. `undo_steps` are as
/// in a [`Save`](crate::format::Save).
pub fn rescue(
    game: &Game,
    undo_steps: &[usize],
    hindsight: &Hindsight,
    max_nodes: u64,
    stopped: &dyn Fn() -> bool,
) -> Result<Rescue, OutOfMemory> {
    let query = Query { goal: Goal::Score, max_nodes, line: LineKind::Trimmed };
    let (mut solver, stops) = (Solver::default(), stops(undo_steps, game.moves().len()));
    let mut solve = |stop: usize| solver.solve_until(&game.rewound(stops[stop]), query, stopped);
    let last = stops.len() - 1;
    let now = solve(last)?;
    let way_from = |stop: usize, best_left, line| Rescue {
        best_left: Some(best_left),
        reachable_left: now.left(),
        undo: Some(last - stop),
        kept: Some(stops[stop]),
        line,
    };

    if let Some(index) = hindsight.losing_move {
        let stop = stops.partition_point(|&kept| kept <= index) - 1;
        let again = &game.moves()[stops[stop]..index];
        return Ok(way_from(stop, 0, [again, &hindsight.instead].concat()));
    }
    let is_settled = now.left_max == 0 || hindsight.status == Status::Unknown;
    let first = if is_settled { now.clone() } else { solve(0)? };
    let Some(best) = first.left().filter(|&left| left == 0 || !is_settled) else {
        let best_left = (hindsight.status == Status::Winnable).then_some(0);
        return Ok(Rescue { best_left, reachable_left: now.left(), ..Rescue::default() });
    };
    if now.left() == Some(best) {
        return Ok(way_from(last, best, now.moves.clone()));
    }
    // A score that is out of reach stays so, which allows bisection.
    let (mut reaches, mut misses, mut line) = (0, last, first.moves);
    while misses - reaches > 1 {
        let middle = reaches.midpoint(misses);
        match solve(middle)? {
            found if found.left() == Some(best) => (reaches, line) = (middle, found.moves),
            _ => misses = middle,
        }
    }
    Ok(way_from(reaches, best, line))
}

/// How many moves have been made at each point where an undo can end, and at present.
fn stops(undo_steps: &[usize], played: usize) -> Vec<usize> {
    let mut stops = vec![0];
    for &size in undo_steps {
        stops.push(played.min(stops[stops.len() - 1] + size));
    }
    stops.extend(stops[stops.len() - 1] + 1..=played);
    stops
}
