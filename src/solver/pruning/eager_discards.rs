//! A card that has to go before the next deal may as well go at once.
//!
//! A beaten card stays beaten until the next deal, since its suit's highest card keeps showing.
//! Nothing can be laid on it meanwhile, the higher card beats all that it beats, and its going
//! takes away no gap and no card's support. Once the stock is empty, that holds without
//! `must_discard` too. Nor does `beneath` change it: a card that beats from there shows as soon as
//! the other has left. Nor do stacks: one that moves covers no card, and can move without its top.
//!
//! Without `must_discard` it fails in earlier rounds: a card may be kept to beat a lower one later,
//! to let the card dealt on it move, or to avoid a gap that must be filled or dealt into.
//!
//! With a cell it always fails: the higher card may go there, and leave the lower one to beat
//! another.

use crate::game::Rules;

/// The first round from which it holds, if there is one.
pub fn first_round(rules: Rules, last_round: usize) -> Option<usize> {
    (!rules.cell).then_some(if rules.must_discard { 0 } else { last_round })
}
