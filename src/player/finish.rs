//! Play after the last deal, when nothing is hidden any more.

use rustc_hash::FxHashSet;

use super::ways::{discard_all, uncovering_fills};
use crate::{Move, Position, Table};

/// The most tables that one search remembers. Only five or six tall columns come near it.
const LIMIT: usize = 200_000;

/// A search for the line that leaves the fewest cards. One value serves many searches.
#[derive(Default)]
pub struct Finish {
    seen: FxHashSet<Position>,
    fills: Vec<Move>,
    best_fills: Vec<Move>,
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
        let mut table = discard_all(*table, &mut report);
        for &fill in &self.best_fills {
            report(fill);
            table = discard_all(table.after(fill), &mut report);
        }
        table
    }

    fn descend(&mut self, table: Table, mut left: usize) {
        self.visited += 1;
        let table = discard_all(table, |_| left -= 1);
        if left < self.best_left {
            self.best_left = left;
            self.best_fills.clone_from(&self.fills);
        }
        if table.position().gaps().next().is_none() {
            return;
        }
        // A line can meet another only after its second fill.
        if self.fills.len() > 1
            && (self.seen.len() >= LIMIT || !self.seen.insert(*table.position()))
        {
            return;
        }
        for fill in uncovering_fills(&table) {
            if self.best_left == 0 {
                return;
            }
            self.fills.push(fill);
            self.descend(table.after(fill), left);
            self.fills.pop();
        }
    }
}
