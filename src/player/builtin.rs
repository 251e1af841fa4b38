//! The built-in players.

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::afterstates::{Afterstates, Scope};
use super::expert::{Expert, widest_scope};
use super::features::COLUMNS;
use super::last_round::LastRound;
use super::simple;
use crate::game::{Card, Move, View};

/// A built-in way to play without seeing the stock.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum PlayerKind {
    Random,
    /// Every discard; fills with an ace if it can, else from the tallest column.
    AcesFirst,
    /// The most discards before the next deal.
    Greedy,
    /// The best afterstate by a learned evaluation.
    Expert,
}

/// The most views that a player looks at between two deals.
const TURN_LIMIT: usize = 500;

/// Plays one game after another in the same memory. No choice depends on earlier games.
pub struct Player {
    kind: PlayerKind,
    afterstates: Afterstates,
    last_round: LastRound,
    expert: Expert,
    visited: u64,
}

impl Player {
    pub fn new(kind: PlayerKind) -> Self {
        let (afterstates, last_round, expert) = Default::default();
        Self { kind, afterstates, last_round, expert, visited: 0 }
    }

    /// Plays to the end of the game and returns `left`. `stock` is used only to deal: each turn
    /// sees just the view. The moves are appended to `line`, if there is one.
    pub fn play(
        &mut self,
        mut view: View,
        stock: &[Card],
        mut line: Option<&mut Vec<Move>>,
    ) -> usize {
        loop {
            self.advance(&mut view, line.as_deref_mut());
            if view.unseen().is_empty() {
                while let (Some(line), Some(fill)) = (&mut line, view.spreading_fill()) {
                    line.push(fill);
                    view = view.after(fill);
                }
                return view.left();
            }
            view.deal_from_deck(stock);
            if let Some(line) = &mut line {
                line.push(Move::Deal);
            }
        }
    }

    /// Plays up to the next deal, or to the end if the stock is empty, and returns the view there.
    pub fn turn(&mut self, view: &View, line: Option<&mut Vec<Move>>) -> View {
        let mut view = *view;
        self.advance(&mut view, line);
        view
    }

    pub(crate) fn advance(&mut self, view: &mut View, mut line: Option<&mut Vec<Move>>) {
        let report = |step| line.iter_mut().for_each(|line| line.push(step));
        *view = match self.kind {
            PlayerKind::Random => simple::random(*view, report),
            // `aces-first` never uses a cell, so after the last deal it would stop a game that is
            // not over.
            PlayerKind::AcesFirst if !(view.rules().cell && view.unseen().is_empty()) => {
                simple::aces_first(*view, report)
            }
            _ if view.unseen().is_empty() => {
                self.last_round.search(view);
                self.visited += self.last_round.visited as u64;
                self.last_round.play(view, report)
            }
            _ => {
                let scope = self.scope(view);
                if scope.settles(view, report) {
                    self.visited += 1;
                    return;
                }
                let at = self.choose(view, scope);
                if let Some(line) = line {
                    self.afterstates.append_moves(at, line);
                }
                *self.afterstates.view(at)
            }
        }
    }

    /// How many views its searches, look-aheads and exact counts have visited in all.
    pub(crate) fn visited(&self) -> u64 {
        self.visited + self.expert.endgame.visited + self.expert.look_ahead.visited
    }

    fn scope(&self, view: &View) -> Scope {
        match self.kind {
            // More than four columns have too many orders to try, and no network to tell them
            // apart.
            _ if view.rules().columns > COLUMNS => Scope::Uncovering,
            PlayerKind::Expert => widest_scope(view),
            _ => Scope::Discarding,
        }
    }

    fn choose(&mut self, view: &View, scope: Scope) -> usize {
        self.afterstates.generate(view, scope, TURN_LIMIT);
        self.visited += self.afterstates.visited() as u64;
        match self.kind {
            _ if self.afterstates.count() == 1 => 0,
            PlayerKind::Expert => self.expert.choose(&self.afterstates),
            _ => simple::greedy(&self.afterstates),
        }
    }
}
