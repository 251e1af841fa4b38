//! Advice for each game, from a built-in player or the solver.

use thiserror::Error;

use super::plans::{Plan, Planner};
use super::{Action, Games};
use crate::batch::{BatchError, Pool, Stopped};
use crate::coach::{Hinter, best_move, plan};
use crate::game::{Game, Move, View};
use crate::player::Player;
use crate::solver::{Goal, LineKind, Query, Solution, Solver};

#[derive(Debug, Error)]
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
        stopped: Stopped,
    ) -> Result<Vec<u16>, AdviceError> {
        let (count, mut unplanned) = (self.count(), Vec::from_iter(self.playing()));
        let (mut actions, plans) = (vec![0; count], self.plans.of(planner, count));
        unplanned.retain(|&game| {
            let next = plans[game].next(self.histories.actions(game));
            next.map(|next| actions[game] = next).is_none()
        });

        let asked = |&game: &usize| (self.may_be_cycling(game), self.without_history(game));
        let games = unplanned.iter().map(asked).collect();
        let pool = Pool::<(Solver, Option<Player>), _>::new(threads, Default::default);
        // A game that may be cycling gets a plan whose first move is sure to make progress.
        let pool = pool.map(games, move |(solver, player), (is_cycling, game), stopped| {
            let moves = match planner {
                Planner::Player(kind) if *is_cycling => {
                    Vec::from_iter(best_move(game.view(), kind))
                }
                Planner::Player(kind) => {
                    plan(player.get_or_insert_with(|| Player::new(kind)), game.view())
                }
                Planner::Perfect => {
                    let line = if *is_cycling { LineKind::Shortest } else { LineKind::Trimmed };
                    let query = Query { goal: Goal::Score, max_nodes, line };
                    let found = solver.solve_until(game, query, stopped)?;
                    found.left().map_or(Vec::new(), |_| found.moves)
                }
            };
            Ok(Action::numbers(game, &moves))
        })?;
        let found = collect(pool, stopped)?;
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
        let last_discard = self.views.rules().columns as u16;
        let latest = self.histories.actions(game).last_chunk::<8>();
        latest.is_some_and(|actions| actions.iter().all(|&action| action > last_discard))
    }

    /// For each game and action, the chance after it by a hint of no effort. It is NaN if the
    /// action is not legal.
    pub fn chances(&self, threads: usize, stopped: Stopped) -> Result<Vec<f32>, AdviceError> {
        let views = (0..self.count()).map(|game| self.views.view(game)).collect();
        let pool =
            Pool::new(threads, || Hinter::new(0.0)).map(views, |hinter, view, stopped| {
                let moves = hinter.hint(view, stopped).moves.into_iter();
                Ok(by_action(view, f32::NAN, moves.map(|(step, it)| (step, it.chance as f32))))
            })?;
        Ok(collect(pool, stopped)?.concat())
    }

    /// The solution of each game, from where it stands.
    pub fn solve(
        &self,
        query: Query,
        threads: usize,
        stopped: Stopped,
    ) -> Result<Vec<Solution>, AdviceError> {
        let games = (0..self.count()).map(|game| self.without_history(game)).collect();
        let solve = move |solver: &mut Solver, game: &Game, stopped: Stopped| {
            Ok(solver.solve_until(game, query, stopped)?)
        };
        collect(Pool::new(threads, Solver::default).map(games, solve)?, stopped)
    }

    /// For each game and action, the smallest `left` after it. It is -1 if the action is not legal.
    pub fn analyze(
        &self,
        max_nodes: u64,
        threads: usize,
        stopped: Stopped,
    ) -> Result<Vec<i8>, AdviceError> {
        let games = (0..self.count()).map(|game| self.without_history(game)).collect();
        let query = Query { max_nodes, ..Query::new(Goal::Score) };
        let pool =
            Pool::new(threads, Solver::default).map(games, move |solver, game, stopped| {
                let moves = solver.analyze(game, query, stopped, &|_| ())?.moves.into_iter();
                let proven: Option<Vec<_>> =
                    moves.map(|(step, it)| Some((step, it.left()? as i8))).collect();
                Ok(proven.map(|moves| by_action(game.view(), -1, moves)))
            })?;
        let rows = collect(pool, stopped)?.into_iter().zip(0..);
        let rows = rows.map(|(row, game)| row.ok_or(AdviceError::Unproven(game)));
        Ok(rows.collect::<Result<Vec<_>, _>>()?.concat())
    }
}

fn collect<S: 'static, T: Send + 'static>(
    pool: Pool<S, T>,
    stopped: Stopped,
) -> Result<Vec<T>, AdviceError> {
    let mut found = Vec::new();
    pool.each(stopped, |result| found.push(result))?.then_some(found).ok_or(AdviceError::Stopped)
}

/// The value of each legal move at the number of its action, and `other` elsewhere.
fn by_action<T: Copy>(view: &View, other: T, moves: impl IntoIterator<Item = (Move, T)>) -> Vec<T> {
    let mut row = vec![other; Action::count(view.rules())];
    for (legal, value) in moves {
        row[usize::from(Action::number_of(legal, view))] = value;
    }
    row
}
