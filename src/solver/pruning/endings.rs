//! A lower bound on `left` from the last rows alone, for [stacks](crate::game::FillRule::Stacks),
//! where no suit is [frozen](super::frozen_suits).
//!
//! An *ending* is the [relaxed game](super::folding) from some late round on. It starts on an empty
//! table, and every *old* card, dealt before then, is a ghost in every gap. That state stands for
//! any real position of its round, so no real line leaves fewer cards than its best line.
//! That line is never played, so the ending may be looser still. It allows lone moves and any deal,
//! and is kept small in two ways:
//!
//! - A state that has had a gap in this round, or that is in the last, stands for its columns in
//!   every order. It is stored with them sorted, and is dealt on in each order.
//! - Old cards of a suit that beat the same new cards are alike, so the highest *stands in* for all
//!   of them. It is raised whenever any of them would be. If it lies on the table already it is
//!   taken from there, as any card may be dropped for a ghost. If one of them beats another, the
//!   stand-in makes a lone move instead.

use crate::game::{FillRule, Rules};
use crate::solver::schedule::{BitLayout, Bitboard, single_cards};

/// The rules to play the endings of a game by, if they hold and are worth their cost.
pub fn rules_for(rules: Rules) -> Option<Rules> {
    let holds = matches!(rules, Rules { fill: FillRule::Stacks, beneath: false, .. });
    holds.then_some(Rules { must_discard: false, must_fill: false, lone_moves: true, ..rules })
}

/// The stand-ins for the cards that are dealt up to the end of `round`.
pub fn stand_ins(layout: &BitLayout, round: usize) -> Bitboard {
    let new = layout.stocks[round];
    let (old, beaten) = (layout.deck() & !new, |card| layout.lower(card) & new);
    let is_highest = |&card: &Bitboard| {
        single_cards(layout.higher(card) & old).all(|higher| beaten(higher) != beaten(card))
    };
    single_cards(old).filter(is_highest).sum()
}
