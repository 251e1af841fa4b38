//! The built-in strategies, and a player that follows one.

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::afterstates::{Scope, Ways};
use super::expert::{Expert, widest_scope};
use super::features::COLUMNS;
use super::last_round::Finish;
use super::simple;
use crate::game::{Card, Move, Table};

/// A way to play without seeing the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// Any legal move.
    Random,
    /// Every discard; fills with an ace if it can, else from the tallest column.
    AcesFirst,
    /// The most discards before the next deal.
    Greedy,
    /// The best table before the next deal, by a learned value.
    Expert,
}

/// The most tables that a player looks at between two deals.
const TURN_LIMIT: usize = 500;

/// Plays one game after another in the same memory. No choice depends on earlier games.
pub struct Player {
    strategy: Strategy,
    ways: Ways,
    finish: Finish,
    expert: Expert,
    visited: u64,
}

impl Player {
    /// A player that follows `strategy`.
    pub fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            ways: Ways::default(),
            finish: Finish::default(),
            expert: Expert::default(),
            visited: 0,
        }
    }

    /// Plays to the end of the game and returns `left`. It is the dealer who holds `stock`: each
    /// turn sees only the table. The moves are appended to `line`, if there is one.
    pub fn play(
        &mut self,
        mut table: Table,
        stock: &[Card],
        mut line: Option<&mut Vec<Move>>,
    ) -> usize {
        loop {
            table = self.turn(&table, line.as_deref_mut());
            if table.unseen().is_empty() {
                while let (Some(line), Some(fill)) = (&mut line, table.spreading_fill()) {
                    line.push(fill);
                    table = table.after(fill);
                }
                return table.left();
            }
            table.deal_on(stock);
            if let Some(line) = &mut line {
                line.push(Move::Deal);
            }
        }
    }

    /// Plays up to the next deal, or to the end if the stock is empty, and returns the table there.
    pub fn turn(&mut self, table: &Table, mut line: Option<&mut Vec<Move>>) -> Table {
        let report = |step| line.iter_mut().for_each(|line| line.push(step));
        match self.strategy {
            Strategy::Random => simple::random(*table, report),
            // Its rule would end a game that the cell could still take on.
            Strategy::AcesFirst if !(table.rules().cell && table.unseen().is_empty()) => {
                simple::aces_first(*table, report)
            }
            _ if table.unseen().is_empty() => {
                self.finish.search(table);
                self.visited += self.finish.visited() as u64;
                self.finish.play(table, report)
            }
            _ => {
                let way = self.choose(table);
                if let Some(line) = line {
                    self.ways.write(way, line);
                }
                *self.ways.table(way)
            }
        }
    }

    /// How many tables its searches have visited in all.
    pub(crate) fn visited(&self) -> u64 {
        self.visited + self.expert.visited()
    }

    fn choose(&mut self, table: &Table) -> usize {
        let scope = match self.strategy {
            // More columns have too many orders to try, and only the network tells orders apart.
            _ if table.rules().columns > COLUMNS => Scope::Uncovering,
            Strategy::Expert => widest_scope(table),
            _ => Scope::Discarding,
        };
        self.ways.find(table, scope, TURN_LIMIT);
        self.visited += self.ways.visited() as u64;
        match self.strategy {
            _ if self.ways.count() == 1 => 0,
            Strategy::Expert => self.expert.choose(&self.ways),
            _ => simple::greedy(&self.ways),
        }
    }
}
