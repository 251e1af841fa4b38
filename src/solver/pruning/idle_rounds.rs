//! A round in which nothing can move is part of the next deal.
//!
//! A deal that puts a card of a different suit on top of every column leaves no discard and no gap,
//! whatever lay there before. The only move is to deal again.

use crate::game::{Dealing, Rules};
use crate::solver::schedule::Round;

fn holds(rules: Rules) -> bool {
    matches!(
        rules,
        Rules {
            dealing: Dealing::Card | Dealing::Row | Dealing::All,
            cell: false,
            beneath: false,
            ..
        }
    )
}

/// A predicate for whether a round is idle. It is always false unless this rule is `wanted`.
#[inline(always)]
pub fn test(rules: Rules, wanted: bool) -> impl Fn(&Round) -> bool {
    let suits = if wanted && holds(rules) { rules.columns as u32 } else { u32::MAX };
    move |round| round.suits_shown.count_ones() == suits
}
