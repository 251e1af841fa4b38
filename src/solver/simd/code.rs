//! Cards as bytes that lanes can compare.
//!
//! A card's *code* is 32 × suit + 16 + rank, and a gap shows 0. Codes of one suit differ by at most
//! 12, and all others by more, so a single subtraction tells whether one card beats another.

use fearless_simd::prelude::*;

use super::lanes::{Pairs, swizzle, unrolled};
use crate::game::{Card, DECK_SIZE, RANKS};

const SUIT_STEP: i8 = 32;
const TWO: i8 = 16;
const ACE: i8 = TWO + RANKS as i8 - 1;

#[inline(always)]
pub fn code(card: Card) -> i8 {
    static CODES: [i8; 64] = {
        let (mut codes, mut index) = ([0; _], 0);
        while index < DECK_SIZE {
            codes[index] = SUIT_STEP * (index / RANKS) as i8 + TWO + (index % RANKS) as i8;
            index += 1;
        }
        codes
    };
    CODES[card.index() % CODES.len()]
}

#[inline(always)]
pub fn is_ace<S: Simd>(codes: Pairs<S>) -> Pairs<S> {
    (codes & (SUIT_STEP - 1)).simd_eq(ACE).to_vector()
}

#[inline(always)]
pub fn is_ace_of<S: Simd>(codes: Pairs<S>, suit: usize) -> Pairs<S> {
    codes.simd_eq(SUIT_STEP * suit as i8 + ACE).to_vector()
}

#[inline(always)]
pub fn is_of_suit<S: Simd>(codes: Pairs<S>, suit: usize) -> Pairs<S> {
    (codes & -TWO).simd_eq(SUIT_STEP * suit as i8 + TWO).to_vector()
}

/// The difference `rivals - codes`, offset so that it is one of the twelve lowest `i8` values just
/// where the rival beats the card.
#[inline(always)]
fn lead<S: Simd>(rivals: Pairs<S>, codes: Pairs<S>) -> Pairs<S> {
    rivals - (codes - i8::MAX)
}

#[inline(always)]
fn is_beating_lead<S: Simd>(lead: Pairs<S>) -> Pairs<S> {
    lead.simd_lt(i8::MIN + RANKS as i8 - 1).to_vector()
}

/// The bytes where `high` is a higher card of the suit of `low`.
#[inline(always)]
pub fn beats<S: Simd>(high: Pairs<S>, low: Pairs<S>) -> Pairs<S> {
    is_beating_lead(lead(high, low))
}

/// The bytes where any of `rivals` is a higher card of the suit of `low`.
#[inline(always)]
pub fn any_beats<S: Simd>(rivals: [Pairs<S>; 4], low: Pairs<S>) -> Pairs<S> {
    let [a, b, c, d] = unrolled!(at in 0..4 => lead(rivals[at], low));
    is_beating_lead(a.min(b).min(c.min(d)))
}

/// For each column, where its top card can be discarded.
#[inline(always)]
pub fn beaten<S: Simd>(tops: &[Pairs<S>; 2]) -> [Pairs<S>; 2] {
    let swapped = unrolled!(pair in 0..2 => swizzle(tops[pair], [1, 0]));
    unrolled!(pair in 0..2 => {
        let across = lead(tops[1 - pair], tops[pair]).min(lead(swapped[1 - pair], tops[pair]));
        is_beating_lead(across.min(lead(swapped[pair], tops[pair])))
    })
}
