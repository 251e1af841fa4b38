//! A card that lies on a higher card of its suit is dead weight.
//!
//! This holds with `fill=any`, in the rounds whose discards are [eager](super::eager_discards). In
//! other rounds, and with stacks or a cell, the card goes all the same, but leaves a
//! [ghost](super::folding).
//!
//! Compare a position with such a card `x` on `h`, and the same position without `x`. Whatever the
//! first can do, the second can mirror. A card laid on `x` lies on `h`, and may move just the same.
//! A top that `x` beats, `h` beats. A top that beats `x` uncovers `h`, and from then on the two
//! positions are one. So they are too if `x` moves, since `h` then beats it. The gaps are always
//! the same, and so are the deals. Under `must_fill`, with any card free to move, the first position
//! deals only when there is no gap.
//!
//! So the position without `x` is at least as good. Given a gap, `x` can move there and be
//! discarded with the gap restored, so it goes without a branch, like a beaten card.

use crate::game::{FillRule, Rules};

pub fn holds(rules: Rules) -> bool {
    matches!(rules, Rules { fill: FillRule::Any, cell: false, beneath: false, .. })
}
