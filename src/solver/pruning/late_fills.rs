//! Fills that can wait until after the next card.
//!
//! This holds with one card to a deal, `must_discard`, `fill=any` and no `must_fill`, so that after
//! the automatic discards a deal is always legal.
//!
//! - If some top beats the next card, every fill can wait. After the deal that card goes, through a
//!   gap if need be, and leaves this position as it is, with the same fills to make. Dealt after
//!   them, it would go too, or lie on the top that beats it as [dead weight](super::dead_weight).
//!   Such a position is marked, and the deal passes over it.
//! - A fill that leads to no discard and leaves the next column alone can wait. It is just as legal
//!   after the deal, and the two orders end in the same position. So its result is not dealt on.
//!
//! Nothing waits in the last round, so every fill gets its turn.

use crate::game::{Dealing, FillRule, Rules};

pub fn holds(rules: Rules) -> bool {
    matches!(
        rules,
        Rules {
            dealing: Dealing::Card,
            fill: FillRule::Any,
            must_discard: true,
            must_fill: false,
            cell: false,
            beneath: false,
            ..
        }
    )
}
