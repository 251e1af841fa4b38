//! Many games in step: one action for each at a time, and what they show as arrays.
//!
//! A step touches every game, so it is memory that sets the pace. Each part of a game is in a list
//! of its own, and a step fetches only the parts that it needs.

mod action;
mod advice;
mod histories;
mod plans;
mod slots;
mod views;

use std::collections::TryReserveError;
use std::hint::select_unpredictable;

use rustc_hash::FxHashMap;
use thiserror::Error;

pub use self::action::{Action, Refusal};
pub use self::advice::AdviceError;
use self::histories::Lines;
pub use self::plans::Planner;
use self::plans::Plans;
pub use self::views::Views;
use self::views::put;
use crate::format::NamedGame;
use crate::game::{Deal, Game, InputError, Rules, Table};

/// Games under one set of rules, each with its deal and its moves so far.
#[derive(Clone)]
pub struct Games {
    views: Views,
    deals: Vec<Deal>,
    /// The first tables of games that start at a position. Only the ends of their deals count.
    typed: FxHashMap<usize, Table>,
    lines: Lines,
    idle: Vec<u32>,
    plans: Plans,
}

/// An action that one of the games does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("game {game}: {refusal}")]
pub struct IllegalAction {
    /// The game's index.
    pub game: usize,
    /// What is wrong.
    pub refusal: Refusal,
}

impl Games {
    /// No games yet.
    pub fn new(rules: Rules) -> Result<Self, InputError> {
        let views = Views::new(rules.checked()?);
        let (deals, typed, lines, idle, plans) = Default::default();
        Ok(Self { views, deals, typed, lines, idle, plans })
    }

    /// Makes room for `more` games.
    pub fn reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.views.reserve(more)?;
        self.deals.try_reserve(more)?;
        self.lines.reserve(more)?;
        self.idle.try_reserve(more)
    }

    /// Starts `named` as `game`, which may be one after the last.
    pub fn start(&mut self, game: usize, named: &NamedGame) -> Result<(), InputError> {
        let (rules, mut actions) = (self.views.rules(), Vec::new());
        self.typed.remove(&game);
        let (deal, table) = if let Some(deal) = named.fresh() {
            let deal = deal.deal(Some(rules.ranks))?;
            let table = Game::first_table(&deal, rules)?;
            (deal, table)
        } else {
            let played = named.game(rules)?;
            let first = played.restarted();
            actions = Action::numbers(&first, played.history());
            let deal = first.deck().unwrap_or_else(|| {
                self.views.deepen(Views::depth_for(first.table()));
                self.typed.insert(game, *first.table());
                Deal::ending_in(first.stock(), rules.ranks)
            });
            (deal, *played.table())
        };
        self.views.set(game, &table);
        self.lines.start(game, actions);
        put(&mut self.deals, game, deal);
        put(&mut self.idle, game, 0);
        self.plans.forget(game);
        Ok(())
    }

    /// Whether `named` can start without a change to the shape of the arrays.
    pub fn has_room_for(&self, named: &NamedGame) -> bool {
        let typed = named.fresh().is_none().then(|| named.game(self.views.rules()).ok()).flatten();
        let typed = typed.filter(|game| game.deck().is_none());
        typed.is_none_or(|game| Views::depth_for(game.restarted().table()) <= self.views.depth())
    }

    /// Brings `game` on by all the actions that it has played before, as far as they are legal.
    pub fn replay(&mut self, game: usize, actions: &[u8]) {
        let mut replay = self.game(game);
        let mut played = self.played(game);
        played.extend(actions.iter().skip(played.len()).take_while(|&&number| {
            Action::check(number.into(), replay.table()).is_ok_and(|step| replay.play(step).is_ok())
        }));
        self.views.set(game, replay.table());
        self.lines.start(game, played);
    }

    /// Adds a copy of one of `others`, which have the same rules.
    pub fn add(&mut self, others: &Self, game: usize) {
        self.typed.extend(others.typed.get(&game).map(|&table| (self.deals.len(), table)));
        self.views.deepen(others.views.depth());
        self.views.set(self.count(), &others.views.table(game));
        self.lines.start(self.count(), others.played(game));
        self.deals.push(others.deals[game].clone());
        self.idle.push(others.idle[game]);
    }

    /// How many games there are.
    pub fn count(&self) -> usize {
        self.deals.len()
    }

    /// What a player can see of them.
    pub fn views(&self) -> &Views {
        &self.views
    }

    /// The games that are not over.
    pub fn playing(&self) -> impl Iterator<Item = usize> {
        self.views.over().enumerate().filter_map(|(game, over)| (!over).then_some(game))
    }

    /// The actions that `game` has played.
    pub fn played(&self, game: usize) -> Vec<u8> {
        self.lines.played(game).collect()
    }

    /// How many steps each game has gone without a deal or a discard.
    pub fn idle(&self) -> &[u32] {
        &self.idle
    }

    /// One of the games, with its moves.
    pub fn game(&self, game: usize) -> Game {
        let (rules, deal) = (self.views.rules(), &self.deals[game]);
        let mut replay = match self.typed.get(&game) {
            Some(&table) => Game::starting_at(table, deal.last(table.unseen().len())),
            None => Game::new(deal, rules).expect("it has started before"),
        };
        for number in self.lines.played(game) {
            let step = Action::numbered(number, rules.columns).at(replay.table());
            step.and_then(|step| replay.play(step).ok()).expect("it was legal before");
        }
        replay
    }

    /// A game that starts where `game` stands.
    pub fn restarted_here(&self, game: usize) -> Game {
        let table = self.views.table(game);
        Game::starting_at(table, self.deals[game].last(table.unseen().len()))
    }

    /// Plays an action in each game that is not over. If one is illegal, no game moves.
    pub fn step(&mut self, actions: &[i64]) -> Result<(), IllegalAction> {
        self.play(actions, |_| false)
    }

    /// The same, but an illegal action only costs its game the step. It must still be an action.
    pub fn attempt(&mut self, actions: &[i64]) -> Result<(), IllegalAction> {
        let known = 0..Action::count(self.views.rules()) as i64;
        self.play(actions, |number| known.contains(&number))
    }

    fn play(
        &mut self,
        actions: &[i64],
        excused: impl Fn(i64) -> bool,
    ) -> Result<(), IllegalAction> {
        assert_eq!(actions.len(), self.count(), "each game has one action");
        let (games, mut refused) = (self.views.legal_sets().iter().zip(actions), None);
        let step = games.enumerate().map(|(game, (legal, &number))| {
            let plays = legal.plays(number);
            if !(plays | legal.is_over() | excused(number)) {
                refused.get_or_insert(game);
            }
            select_unpredictable(plays, number as u8, Action::NONE)
        });
        let step: Vec<u8> = step.collect();
        if let Some(game) = refused {
            let checked = Action::check(actions[game], &self.views.table(game));
            return Err(IllegalAction { game, refusal: checked.expect_err("it is not legal") });
        }
        self.views.play(&step, &self.deals);
        self.lines.note(&step);
        let last_discard = self.views.rules().columns as u8;
        for (idle, &number) in self.idle.iter_mut().zip(&step) {
            *idle = if number <= last_discard { 0 } else { idle.saturating_add(1) };
        }
        Ok(())
    }
}
