//! What a built-in player, or the solver, would do next in each game.

use std::time::Duration;

use thiserror::Error;

use super::plans::{Plan, Planner};
use super::{Action, Games};
use crate::batch::{Batch, BatchError, Lineup};
use crate::player::{Player, Strategy};
use crate::solver::{Goal, Line, Query, Solver};
use crate::{Game, Move};

/// How long a wish to stop may go unnoticed.
const PATIENCE: Duration = Duration::from_millis(20);

/// Why there is no action for every game.
#[derive(Debug, Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum AdviceError {
    #[error("game {0}: the search ended before it proved the best line: raise max_nodes")]
    Unproven(usize),
    #[error("the work was stopped")]
    Stopped,
    #[error(transparent)]
    Batch(#[from] BatchError),
}

impl Games {
    /// The next action of `planner` in each game, and 0 in those that are over. `max_nodes` is the
    /// solver's budget for each.
    pub fn actions(
        &mut self,
        planner: Planner,
        max_nodes: u64,
        threads: usize,
        stopped: &dyn Fn() -> bool,
    ) -> Result<Vec<u8>, AdviceError> {
        let (count, mut unplanned) = (self.count(), Vec::from_iter(self.playing()));
        let (mut actions, plans) = (vec![0; count], self.plans.of(planner, count));
        unplanned.retain(|&game| {
            let next = plans[game].next(self.lines.filed(game));
            next.map(|next| actions[game] = next).is_none()
        });

        let games = unplanned.iter().map(|&game| self.restarted_here(game)).collect();
        let mut batch = planning(games, planner, max_nodes, threads)?;
        let (plans, mut waiting) = (self.plans.of(planner, count), unplanned.into_iter());
        while let Some(found) = batch.next_within(PATIENCE, usize::MAX)? {
            for (planned, game) in found.into_iter().zip(&mut waiting) {
                actions[game] = *planned.first().ok_or(AdviceError::Unproven(game))?;
                plans[game] = Plan { from: self.lines.filed(game).len(), actions: planned };
            }
            if stopped() {
                return Err(AdviceError::Stopped);
            }
        }
        Ok(actions)
    }
}

/// Starts to plan `games`, of which none is over. A plan is empty if the solver could not prove it.
fn planning(
    games: Lineup,
    planner: Planner,
    max_nodes: u64,
    threads: usize,
) -> Result<Batch<Vec<u8>>, BatchError> {
    match planner {
        Planner::Player(strategy) => Batch::start_games(games, threads, || {
            let mut player = Player::new(strategy);
            move |game: &Game, _: &dyn Fn() -> bool| {
                Ok(Action::numbers(game, &turn(&mut player, game)))
            }
        }),
        Planner::Perfect => Batch::start_games(games, threads, || {
            let mut solver = Solver::default();
            move |game: &Game, stopped: &dyn Fn() -> bool| {
                let query = Query { goal: Goal::Score, max_nodes, line: Line::Trimmed };
                let found = solver.solve_unless(game, query, stopped)?;
                Ok(found.left().map_or(Vec::new(), |_| Action::numbers(game, &found.moves)))
            }
        }),
    }
}

/// A player's moves up to and with the next deal. A game that it would leave unfinished must
/// still move, and is played as `aces-first` would.
fn turn(player: &mut Player, game: &Game) -> Vec<Move> {
    let mut line = Vec::new();
    player.turn(game.table(), Some(&mut line));
    line.extend((!game.stock().is_empty()).then_some(Move::Deal));
    if line.is_empty() {
        Player::new(Strategy::AcesFirst).turn(game.table(), Some(&mut line));
    }
    line
}
