//! A card that can beat nothing more is spent.
//!
//! Where [ghosts](crate::solver::ghosts) stand in for declined discards, a beaten card is worth
//! keeping only to beat a lower one. The cards on the table and in the stock only ever get fewer, so
//! once none of them is a lower card of its suit, it needs neither a branch nor a ghost.

use crate::Rules;
use crate::solver::ghosts;

pub fn holds(rules: Rules) -> bool {
    ghosts::holds(rules)
}

/// Whether a card that `beats` some cards is spent, when only those in `remaining` are left.
#[inline(always)]
pub fn is_spent(beats: u64, remaining: u64) -> bool {
    beats & remaining == 0
}
