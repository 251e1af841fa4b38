//! Moves that need no thought.

use itertools::Itertools;

use super::afterstates::{columns_are_symmetric, discards_are_eager, uncovering_fills};
use crate::game::{Move, View};

/// The next move, if there is nothing to decide: a discard that cannot be regretted, or the only
/// move there is. Moves that just swap columns which the stock treats alike are no choice.
pub fn obvious_move(view: &View) -> Option<Move> {
    if let Some(card) = view.discards().next() {
        let is_due = discards_are_eager(view) || view.legal_moves().len() == 1;
        return is_due.then_some(Move::Discard(card));
    }
    let deal = view.may_deal().then_some(Move::Deal);
    let only = if columns_are_symmetric(view) {
        uncovering_fills(view).chain(deal).exactly_one().ok()
    } else {
        view.relocations().chain(deal).exactly_one().ok()
    };
    only.filter(|_| !view.is_over())
}

/// Whether there is anything to decide before the next deal or the end of the game.
pub fn has_a_choice(view: &View) -> bool {
    match obvious_move(view) {
        Some(Move::Deal) => false,
        Some(step) => has_a_choice(&view.after(step)),
        None => !view.is_over(),
    }
}
