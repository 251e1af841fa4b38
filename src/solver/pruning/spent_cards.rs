//! A card that can beat nothing more is spent.
//!
//! With `lone_moves` and without `must_fill`, or without fills, a beaten card is worth keeping only
//! to beat a lower one. The cards that remain only ever get fewer, so once none of them is a lower
//! card of its suit, its discard needs no branch. A stack that holds it can move as well without it.
//!
//! Once the stock is empty that is so under any rules, since no card is laid on another.

use crate::game::{CardSet, Dealing, FillRule, Rules, SUITS};

pub fn holds(rules: Rules) -> bool {
    let is_covered = matches!(
        rules,
        Rules { dealing: Dealing::Card | Dealing::Row | Dealing::All, cell: false, .. }
    );
    is_covered && (rules.fill == FillRule::None || (rules.lone_moves && !rules.must_fill))
}

/// The cards that beat one of those that are `remaining`.
#[inline(always)]
pub fn unspent(remaining: CardSet) -> CardSet {
    let lowest = (0..SUITS).filter_map(|suit| (remaining & CardSet::suit(suit)).iter().next());
    lowest.fold(CardSet::EMPTY, |cards, lowest| cards | lowest.beaten_by())
}
