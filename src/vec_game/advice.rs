//! Advice for each game, from a built-in player or the solver.

use thiserror::Error;

use super::plans::{Plan, Planner};
use super::{Action, Games};
use crate::batch::{Batch, BatchError, Items};
use crate::coach::{Hinter, best_move, plan};
use crate::game::{Game, Move, View};
use crate::player::Player;
use crate::solver::{Goal, LineKind, Query, Solver};

/// Why there is no answer for every game.
#[derive(Debug, Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum AdviceError {
    #[error("game {0}: the search ended before it proved the best score: raise max_nodes")]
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
            let next = plans[game].next(self.histories.actions(game));
            next.map(|next| actions[game] = next).is_none()
        });

        let asked = |&game: &usize| (self.may_be_cycling(game), self.without_history(game));
        let games = unplanned.iter().map(asked).collect();
        let found = collect(start_planning(games, planner, max_nodes, threads)?, stopped)?;
        let plans = self.plans.of(planner, count);
        for (planned, game) in found.into_iter().zip(unplanned) {
            actions[game] = *planned.first().ok_or(AdviceError::Unproven(game))?;
            plans[game] = Plan { from: self.histories.actions(game).len(), actions: planned };
        }
        Ok(actions)
    }

    /// Whether the game's last eight actions all only moved cards. Copies of `Games` keep no plans,
    /// so if the caller copies at each step, each new plan may undo the last one's fill.
    fn may_be_cycling(&mut self, game: usize) -> bool {
        let last_discard = self.views.rules().columns as u8;
        let latest = self.histories.actions(game).last_chunk::<8>();
        latest.is_some_and(|actions| actions.iter().all(|&action| action > last_discard))
    }

    /// For each game and action, the chance after it by a hint of no effort. It is NaN if the
    /// action is not legal.
    pub fn chances(
        &self,
        threads: usize,
        stopped: &dyn Fn() -> bool,
    ) -> Result<Vec<f32>, AdviceError> {
        let views = (0..self.count()).map(|game| self.views.view(game)).collect();
        let batch = Batch::start_items(views, threads, || {
            let mut hinter = Hinter::new(0.0);
            move |view: &View, stopped: &dyn Fn() -> bool| {
                let moves = hinter.hint(view, stopped).moves.into_iter();
                Ok(by_action(
                    view,
                    f32::NAN,
                    moves.map(|(step, evaluation)| (step, evaluation.chance as f32)),
                ))
            }
        })?;
        Ok(collect(batch, stopped)?.concat())
    }

    /// For each game and action, the smallest `left` after it. It is -1 if the action is not legal.
    pub fn analyze(
        &self,
        max_nodes: u64,
        threads: usize,
        stopped: &dyn Fn() -> bool,
    ) -> Result<Vec<i8>, AdviceError> {
        let games = (0..self.count()).map(|game| self.without_history(game)).collect();
        let batch = Batch::start_items(games, threads, || {
            let (mut solver, query) =
                (Solver::default(), Query { max_nodes, ..Query::new(Goal::Score) });
            move |game: &Game, stopped: &dyn Fn() -> bool| {
                let moves = solver.analyze(game, query, stopped, &|_| ())?.moves.into_iter();
                let proven: Option<Vec<_>> =
                    moves.map(|(step, found)| Some((step, found.left()? as i8))).collect();
                Ok(proven.map(|moves| by_action(game.view(), -1, moves)))
            }
        })?;
        let rows = collect(batch, stopped)?.into_iter().enumerate();
        Ok(rows
            .map(|(game, row)| row.ok_or(AdviceError::Unproven(game)))
            .collect::<Result<Vec<_>, _>>()?
            .concat())
    }
}

fn collect<T: Send + 'static>(
    batch: Batch<T>,
    stopped: &dyn Fn() -> bool,
) -> Result<Vec<T>, AdviceError> {
    let mut found = Vec::new();
    if batch.each(stopped, |result| found.push(result))? {
        Ok(found)
    } else {
        Err(AdviceError::Stopped)
    }
}

/// The value of each legal move at the number of its action, and `other` elsewhere.
fn by_action<T: Copy>(view: &View, other: T, moves: impl IntoIterator<Item = (Move, T)>) -> Vec<T> {
    let mut row = vec![other; Action::count(view.rules())];
    for (legal, value) in moves {
        row[usize::from(Action::of(legal, view).number(view.rules().columns))] = value;
    }
    row
}

/// Starts to plan `games`, of which none is over. A plan is empty if the solver could not prove it.
/// A game that may be cycling gets a plan whose first move is sure to make progress.
fn start_planning(
    games: Items<(bool, Game)>,
    planner: Planner,
    max_nodes: u64,
    threads: usize,
) -> Result<Batch<Vec<u8>>, BatchError> {
    match planner {
        Planner::Player(kind) => Batch::start_items(games, threads, || {
            let mut player = Player::new(kind);
            move |(is_cycling, game): &(bool, Game), _: &dyn Fn() -> bool| {
                let moves = if *is_cycling {
                    Vec::from_iter(best_move(game.view(), kind))
                } else {
                    plan(&mut player, game.view())
                };
                Ok(Action::numbers(game, &moves))
            }
        }),
        Planner::Perfect => Batch::start_items(games, threads, || {
            let mut solver = Solver::default();
            move |(is_cycling, game): &(bool, Game), stopped: &dyn Fn() -> bool| {
                let line = if *is_cycling { LineKind::Shortest } else { LineKind::Trimmed };
                let query = Query { goal: Goal::Score, max_nodes, line };
                let found = solver.solve_until(game, query, stopped)?;
                Ok(found.left().map_or(Vec::new(), |_| Action::numbers(game, &found.moves)))
            }
        }),
    }
}
