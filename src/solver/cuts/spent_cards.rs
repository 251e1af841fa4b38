//! A card that can beat nothing more is spent.
//!
//! With `lone_moves` and without `must_fill`, or without fills, a beaten card is worth keeping only
//! to beat a lower one. The cards that remain only ever get fewer, so once none of them is a lower
//! card of its suit, it needs neither a branch nor a [ghost](super::folding).

use crate::{Dealing, Fill, Rules};

pub fn holds(rules: Rules) -> bool {
    let is_covered = matches!(
        rules,
        Rules {
            columns: _,
            ranks: _,
            dealing: Dealing::Card | Dealing::Row | Dealing::All,
            fill: _,
            must_discard: _,
            must_fill: _,
            lone_moves: _,
        }
    );
    is_covered && (rules.fill == Fill::None || (rules.lone_moves && !rules.must_fill))
}

/// Whether a card that `beats` some cards is spent, when only those in `remaining` are left.
#[inline(always)]
pub fn is_spent(beats: u64, remaining: u64) -> bool {
    beats & remaining == 0
}
