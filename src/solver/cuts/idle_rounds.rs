//! A round in which nothing can move is part of the next deal.
//!
//! A deal that puts a card of a different suit on top of every column leaves no discard and no gap,
//! whatever lay there before. The only move is to deal again.

use crate::Rules;
use crate::solver::layout::Round;

pub fn holds(rules: Rules) -> bool {
    let Rules {
        columns: _,
        ranks: _,
        dealing: _,
        fill: _,
        must_discard: _,
        must_fill: _,
        lone_moves: _,
    } = rules;
    true
}

#[inline(always)]
pub fn is_idle<const N: usize>(round: &Round<N>) -> bool {
    round.suits_shown.count_ones() as usize == N
}
