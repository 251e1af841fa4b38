//! Moves that need no thought.

use super::afterstates::{columns_are_alike, discards_cannot_wait, uncovering_fills};
use crate::game::{Move, Moves, Table};

/// The next move, if there is nothing to decide: a discard that cannot be regretted, or the only
/// move there is. Moves that just swap columns which the stock treats alike are no choice.
pub fn obvious_move(table: &Table) -> Option<Move> {
    if let Some(card) = table.discards().next() {
        let is_due = discards_cannot_wait(table) || table.legal_moves().len() == 1;
        return is_due.then_some(Move::Discard(card));
    }
    let mut moves: Moves = if columns_are_alike(table) {
        uncovering_fills(table).collect()
    } else {
        table.relocations().collect()
    };
    moves.extend(table.may_deal().then_some(Move::Deal));
    (moves.len() == 1 && !table.is_over()).then(|| moves[0])
}

/// Whether there is anything to decide before the next deal or the end of the game.
pub fn has_a_choice(table: &Table) -> bool {
    match obvious_move(table) {
        Some(Move::Deal) => false,
        Some(step) => has_a_choice(&table.after(step)),
        None => !table.is_over(),
    }
}
