//! Many games in step: one action for each at a time, and what they show as arrays.
//!
//! A step touches every game, so it is bound by memory. The games are a structure of arrays, and a
//! step loads only the parts that it needs.

mod action;
mod advice;
pub mod features;
mod histories;
mod plans;
mod slots;
mod views;

use std::collections::TryReserveError;
use std::hint::select_unpredictable;

use rustc_hash::FxHashMap;
use thiserror::Error;

pub use self::action::{Action, ActionError};
pub use self::advice::AdviceError;
use self::histories::Histories;
pub use self::plans::Planner;
use self::plans::Plans;
pub use self::views::Views;
use self::views::put;
use crate::format::GameSpec;
use crate::game::{Deal, FillRule, Game, InputError, Rules, View};
use crate::player::obvious_move;

/// Games under one set of rules, each with its deal and its moves so far.
#[derive(Clone)]
pub struct Games {
    views: Views,
    deals: Vec<Deal>,
    /// The first views of games that start at a position. For those, only the end of the deal is
    /// real: their stock.
    first_views: FxHashMap<usize, View>,
    histories: Histories,
    idle: Vec<u32>,
    plans: Plans,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("game {game}: {cause}")]
pub struct IllegalAction {
    pub game: usize,
    pub cause: ActionError,
}

impl Games {
    pub fn new(rules: Rules) -> Result<Self, InputError> {
        let views = Views::new(rules.checked()?);
        let (deals, first_views, histories, idle, plans) = Default::default();
        Ok(Self { views, deals, first_views, histories, idle, plans })
    }

    pub fn reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.views.reserve(more)?;
        self.deals.try_reserve(more)?;
        self.histories.games.try_reserve(more)?;
        self.idle.try_reserve(more)
    }

    /// Starts `named` at the index `game`. An index one past the last adds a game.
    pub fn start(&mut self, game: usize, named: &GameSpec) -> Result<(), InputError> {
        let (rules, mut actions) = (self.views.rules(), Vec::new());
        self.first_views.remove(&game);
        let (deal, view) = if let Some(deal) = named.fresh() {
            let deal = deal.deal(Some(rules.ranks))?;
            let view = Game::first_view(&deal, rules)?;
            (deal, view)
        } else {
            let played = named.game(rules)?;
            let first = played.restarted();
            actions = Action::numbers(&first, played.moves());
            let deal = first.deck().unwrap_or_else(|| {
                self.views.deepen(Views::depth_for(first.view()));
                self.first_views.insert(game, *first.view());
                Deal::ending_in(first.stock(), rules.ranks)
            });
            (deal, *played.view())
        };
        self.views.set(game, &view);
        self.histories.start(game, actions);
        put(&mut self.deals, game, deal);
        put(&mut self.idle, game, 0);
        self.plans.forget(game);
        Ok(())
    }

    /// Whether `named` can start without a change to the shape of the arrays.
    pub fn has_room_for(&self, named: &GameSpec) -> bool {
        let game = named.fresh().is_none().then(|| named.game(self.views.rules()).ok()).flatten();
        let fits = |game: Game| Views::depth_for(game.restarted().view()) <= self.views.depth();
        game.filter(|game| game.deck().is_none()).is_none_or(fits)
    }

    /// Plays on in `game` until it has played all of `actions`, or one is illegal.
    pub fn replay(&mut self, game: usize, actions: &[u16]) {
        let mut replay = self.game(game);
        let mut played = self.played(game);
        played.extend(actions.iter().skip(played.len()).take_while(|&&number| {
            Action::check(number.into(), replay.view()).is_ok_and(|step| replay.play(step).is_ok())
        }));
        self.views.set(game, replay.view());
        self.histories.start(game, played);
    }

    /// Adds a copy of one of `others`, which have the same rules.
    pub fn add(&mut self, others: &Self, game: usize) {
        self.first_views
            .extend(others.first_views.get(&game).map(|&view| (self.deals.len(), view)));
        self.views.deepen(others.views.depth());
        self.views.set(self.count(), &others.views.view(game));
        self.histories.start(self.count(), others.played(game));
        self.deals.push(others.deals[game].clone());
        self.idle.push(others.idle[game]);
    }

    pub fn count(&self) -> usize {
        self.deals.len()
    }

    pub fn views(&self) -> &Views {
        &self.views
    }

    /// The games that are not over.
    pub fn playing(&self) -> impl Iterator<Item = usize> {
        self.views.over().enumerate().filter_map(|(game, over)| (!over).then_some(game))
    }

    pub fn played(&self, game: usize) -> Vec<u16> {
        self.histories.played(game).collect()
    }

    /// How many steps each game has gone without a deal or a discard.
    pub fn idle(&self) -> &[u32] {
        &self.idle
    }

    pub fn game(&self, game: usize) -> Game {
        let (rules, deal) = (self.views.rules(), &self.deals[game]);
        let mut replay = match self.first_views.get(&game) {
            Some(&view) => Game::starting_at(view, deal.last(view.unseen().len())),
            None => Game::new(deal, rules).expect("it has started before"),
        };
        for number in self.histories.played(game) {
            let step = Action::move_at(number, replay.view());
            step.and_then(|step| replay.play(step).ok()).expect("it was legal before");
        }
        replay
    }

    pub fn without_history(&self, game: usize) -> Game {
        let view = self.views.view(game);
        Game::starting_at(view, self.deals[game].last(view.unseen().len()))
    }

    /// Plays an action in each game that is not over. If one is illegal, no game moves.
    pub fn step(&mut self, actions: &[i64]) -> Result<(), IllegalAction> {
        self.play(actions, |_| false)
    }

    /// Like [`Games::step`], but an illegal action only leaves its game as it is. Its number must
    /// still be in range.
    pub fn attempt(&mut self, actions: &[i64]) -> Result<(), IllegalAction> {
        let known = 0..Action::count(self.views.rules()) as i64;
        self.play(actions, |number| known.contains(&number))
    }

    /// Plays on in each game for as long as it has an [`obvious_move`]. These moves are no steps, so
    /// they can end a run of [idle](Games::idle) ones but do not add to it.
    pub fn play_obvious_moves(&mut self) {
        for game in 0..self.count() {
            let (mut view, history) = (self.views.view(game), self.histories.actions(game));
            let played = history.len();
            while let Some(step) = obvious_move(&view) {
                history.push(Action::number_of(step, &view));
                view.play(step, self.deals[game].cards());
                self.idle[game] *= u32::from(step.relocates());
            }
            if history.len() > played {
                self.views.set(game, &view);
            }
        }
    }

    fn play(
        &mut self,
        actions: &[i64],
        is_tolerated: impl Fn(i64) -> bool,
    ) -> Result<(), IllegalAction> {
        assert_eq!(actions.len(), self.count(), "each game has one action");
        let (games, mut refused) = (self.views.legal.iter().zip(actions), None);
        let has_stacks = self.views.rules().fill == FillRule::Stacks;
        let step = games.enumerate().map(|(game, (legal, &number))| {
            let mut plays = legal.plays(number);
            if has_stacks && !plays && !legal.is_over() {
                plays = Action::check(number, &self.views.view(game)).is_ok();
            }
            if !(plays | legal.is_over() | is_tolerated(number)) {
                refused.get_or_insert(game);
            }
            select_unpredictable(plays, number as u16, Action::NONE)
        });
        let step: Vec<u16> = step.collect();
        if let Some(game) = refused {
            let checked = Action::check(actions[game], &self.views.view(game));
            return Err(IllegalAction { game, cause: checked.expect_err("it is not legal") });
        }
        self.views.play(&step, &self.deals);
        self.histories.push(&step);
        let last_discard = self.views.rules().columns as u16;
        for (idle, &number) in self.idle.iter_mut().zip(&step) {
            *idle = if number <= last_discard { 0 } else { idle.saturating_add(1) };
        }
        Ok(())
    }
}
