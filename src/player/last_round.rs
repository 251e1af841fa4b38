//! Depth-first search of the play after the last deal, when nothing is hidden any more.

use rustc_hash::FxHashSet;

use super::afterstates::{discards_are_eager, has_room, uncovering_fills};
use crate::game::{CardSet, Move, Position, View};
use crate::solver::pruning::spent_cards::unspent;

/// The most views that one search remembers. Only five or six tall columns come near it.
const LIMIT: usize = 200_000;

/// Finds the line that leaves the fewest cards. It is reused, so that a search allocates nothing.
#[derive(Default)]
pub struct LastRound {
    seen: FxHashSet<Position>,
    /// The moves from the start to the current node, without automatic discards.
    line: Vec<Move>,
    best_line: Vec<Move>,
    best_left: usize,
    pub(super) visited: usize,
}

impl LastRound {
    /// The fewest cards that can be left from `view`, whose stock is empty.
    pub fn search(&mut self, view: &View) -> usize {
        self.seen.clear();
        (self.best_left, self.visited) = (usize::MAX, 0);
        self.descend(*view, view.left());
        self.best_left
    }

    /// Whether the last search proved its answer.
    pub fn is_proven(&self) -> bool {
        self.best_left == 0 || self.seen.len() < LIMIT
    }

    /// Plays the best line of the last search, which started from `view`, and reports each move.
    pub fn play(&self, view: &View, mut report: impl FnMut(Move)) -> View {
        let mut view = auto_discarded(*view, &mut report);
        for &step in &self.best_line {
            report(step);
            view = auto_discarded(view.after(step), &mut report);
        }
        view
    }

    fn descend(&mut self, view: View, mut left: usize) {
        self.visited += 1;
        let (view, has_cell) = (auto_discarded(view, |_| left -= 1), view.rules().cell);
        if left < self.best_left {
            self.best_left = left;
            self.best_line.clone_from(&self.line);
        }
        if !has_cell && !has_room(&view) {
            return;
        }
        // Without a cell, a line can meet another only after its second fill.
        if (has_cell || self.line.len() > 1)
            && (self.seen.len() >= LIMIT || !self.seen.insert(view.position().sorted()))
        {
            return;
        }
        view.discards().map(Move::Discard).chain(uncovering_fills(&view)).for_each(|step| {
            if self.best_left > 0 {
                self.line.push(step);
                self.descend(view.after(step), left - usize::from(!step.relocates()));
                self.line.pop();
            }
        });
    }
}

/// The view after its automatic discards, each of which is reported.
fn auto_discarded(mut view: View, mut report: impl FnMut(Move)) -> View {
    let kept =
        if discards_are_eager(&view) { CardSet::EMPTY } else { unspent(view.position().cards()) };
    view.auto_discard(kept, |card| report(Move::Discard(card)));
    view
}
