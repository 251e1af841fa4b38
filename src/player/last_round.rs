//! Play after the last deal, when nothing is hidden any more.

use rustc_hash::FxHashSet;

use super::afterstates::{discards_cannot_wait, has_room, uncovering_fills};
use crate::game::{CardSet, Move, Position, Table};
use crate::solver::pruning::spent_cards::unspent;

/// The most tables that one search remembers. Only five or six tall columns come near it.
const LIMIT: usize = 200_000;

/// A search for the line that leaves the fewest cards. One value serves many searches.
#[derive(Default)]
pub struct Finish {
    seen: FxHashSet<Position>,
    /// The moves that needed a branch.
    line: Vec<Move>,
    best_line: Vec<Move>,
    best_left: usize,
    visited: usize,
}

impl Finish {
    /// The fewest cards that can be left from `table`, whose stock is empty.
    pub fn search(&mut self, table: &Table) -> usize {
        self.seen.clear();
        (self.best_left, self.visited) = (usize::MAX, 0);
        self.descend(*table, table.left());
        self.best_left
    }

    /// Whether the last search proved its answer.
    pub fn is_proven(&self) -> bool {
        self.best_left == 0 || self.seen.len() < LIMIT
    }

    /// How many tables the last search visited.
    pub fn visited(&self) -> usize {
        self.visited
    }

    /// Plays the best line of the last search, which started from `table`, and reports each move.
    pub fn play(&self, table: &Table, mut report: impl FnMut(Move)) -> Table {
        let mut table = settled(*table, &mut report);
        for &step in &self.best_line {
            report(step);
            table = settled(table.after(step), &mut report);
        }
        table
    }

    fn descend(&mut self, table: Table, mut left: usize) {
        self.visited += 1;
        let (table, has_cell) = (settled(table, |_| left -= 1), table.rules().cell);
        if left < self.best_left {
            self.best_left = left;
            self.best_line.clone_from(&self.line);
        }
        if !has_cell && !has_room(&table) {
            return;
        }
        // Without a cell, a line can meet another only after its second fill.
        if (has_cell || self.line.len() > 1)
            && (self.seen.len() >= LIMIT || !self.seen.insert(table.position().sorted()))
        {
            return;
        }
        for step in table.discards().map(Move::Discard).chain(uncovering_fills(&table)) {
            if self.best_left == 0 {
                return;
            }
            self.line.push(step);
            self.descend(table.after(step), left - usize::from(!step.relocates()));
            self.line.pop();
        }
    }
}

/// Makes the discards that need no branch, and reports each.
fn settled(mut table: Table, mut report: impl FnMut(Move)) -> Table {
    let staying = if discards_cannot_wait(&table) {
        CardSet::EMPTY
    } else {
        unspent(table.position().cards())
    };
    table.settle(staying, |card| report(Move::Discard(card)));
    table
}
