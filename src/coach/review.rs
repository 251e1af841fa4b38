//! What went wrong in a game: with hindsight, and given what the player could know.

use super::hint::Adviser;
use crate::player::finish::Finish;
use crate::player::obvious::has_a_choice;
use crate::solver::{Goal, Line, OutOfMemory, Query, Solver, Status};
use crate::{Game, Move, Table};

/// Where a game was lost, as someone who knows the stock sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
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
pub fn turning_point(
    game: &Game,
    max_nodes: u64,
    stopped: &dyn Fn() -> bool,
) -> Result<TurningPoint, OutOfMemory> {
    let query = Query { goal: Goal::Win, max_nodes, line: Line::Trimmed };
    let (mut solver, mut game) = (Solver::default(), game.clone());
    let mut found = TurningPoint {
        status: Status::Unwinnable,
        losing_move: None,
        instead: Vec::new(),
        decided: true,
    };
    let mut last = true;
    loop {
        let solution = solver.solve_unless(&game, query, stopped)?;
        match solution.status() {
            Status::Winnable if last => {
                return Ok(TurningPoint { status: Status::Winnable, ..found });
            }
            Status::Winnable => {
                let losing_move = Some(game.history().len());
                return Ok(TurningPoint {
                    status: Status::Winnable,
                    losing_move,
                    instead: solution.moves,
                    decided: true,
                });
            }
            Status::Unknown => {
                // Earlier positions are harder still, but the start may have a quick answer.
                found.status = solver.solve_unless(&game.restarted(), query, stopped)?.status();
                found.decided = found.status == Status::Unwinnable;
                return Ok(found);
            }
            Status::Unwinnable if game.undo().is_none() => return Ok(found),
            Status::Unwinnable => last = false,
        }
    }
}

/// A stretch of moves between two deals that gave away some chance to win.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The index of its first move.
    pub index: usize,
    /// The moves played.
    pub played: Vec<Move>,
    /// The best moves from the same table.
    pub better: Vec<Move>,
    /// The chance to win after the moves played.
    pub chance: f64,
    /// The chance to win after the best moves.
    pub best_chance: f64,
    /// Whether both chances are exact.
    pub exact: bool,
}

impl Mistake {
    /// Whether the loss of chance is more than an estimate's error. That error is largest where the
    /// outcome is most in doubt.
    fn is_clear(&self) -> bool {
        let doubt = (self.best_chance * (1.0 - self.best_chance)).sqrt();
        let error = if self.exact { 0.0 } else { 0.0005 + 0.02 * doubt };
        self.best_chance - self.chance > error
    }
}

/// The poor choices in `game`, in order, judged without the stock's order. Once `stopped` says
/// so, no more are judged.
pub fn mistakes(game: &Game, stopped: &dyn Fn() -> bool) -> impl Iterator<Item = Mistake> {
    let mut adviser = Adviser::new(Adviser::FULL_EFFORT / 4, stopped);
    let mut replay = game.restarted();
    game.history().split_inclusive(|&step| step == Move::Deal).filter_map(move |played| {
        let (index, start) = (replay.history().len(), *replay.table());
        played.iter().for_each(|&step| replay.play(step).expect("it was played before"));
        let judged = start.unseen().is_empty() || played.last() == Some(&Move::Deal);
        if !judged || !has_a_choice(&start) || stopped() {
            return None;
        }
        let end = played.iter().fold(start, |table, &step| table.after(step));
        let (mut hint, chance) = adviser.hint_beside(&start, Some(&end));
        let best = hint.choices.swap_remove(0);
        let (chance, proven) = chance.map_or_else(|| last_chance(&end), |chance| (chance, true));
        let mistake = Mistake {
            index,
            played: played.to_vec(),
            better: best.moves,
            chance,
            best_chance: best.chance,
            exact: hint.exact && proven,
        };
        // A judgement that was hurried would blame a move for the noise in its estimate.
        (mistake.is_clear() && !stopped()).then_some(mistake)
    })
}

/// The chance after the last deal, and whether it is proven.
fn last_chance(table: &Table) -> (f64, bool) {
    let mut finish = Finish::default();
    (f64::from(finish.search(table) == 0), finish.is_proven())
}
