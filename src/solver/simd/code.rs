//! Cards as bytes that lanes can compare.
//!
//! A card's *code* is 32 × suit + 16 + rank, and a gap shows 0. Codes of one suit differ by at most
//! 12, and all others by more, so a single subtraction tells whether one card beats another.

use fearless_simd::prelude::*;

use super::lanes::{Codes, swizzle, unrolled};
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
pub fn is_ace<S: Simd, P: Codes<S>>(codes: P) -> P {
    (codes & (SUIT_STEP - 1)).simd_eq(ACE).to_vector()
}

#[inline(always)]
pub fn is_ace_of<S: Simd, P: Codes<S>>(codes: P, suit: usize) -> P {
    codes.simd_eq(SUIT_STEP * suit as i8 + ACE).to_vector()
}

#[inline(always)]
pub fn is_of_suit<S: Simd, P: Codes<S>>(codes: P, suit: usize) -> P {
    (codes & -TWO).simd_eq(SUIT_STEP * suit as i8 + TWO).to_vector()
}

/// The bytes where any of `rivals` is a higher card of the suit of `low`.
#[inline(always)]
pub fn beats<S: Simd, P: Codes<S>, const N: usize>(rivals: [P; N], low: P) -> P::Mask {
    // With this offset, `rival - low` is one of the twelve lowest `i8` values just where the rival
    // beats the card.
    let low = low - i8::MAX;
    let mut least = rivals[0] - low;
    for &rival in &rivals[1..] {
        least = least.min(rival - low);
    }
    least.simd_lt(i8::MIN + RANKS as i8 - 1)
}

/// For each column, where its top card can be discarded.
#[inline(always)]
pub fn beaten<S: Simd, P: Codes<S>>(tops: &[P; 2]) -> [P::Mask; 2] {
    let swapped = unrolled!(pair in 0..2 => swizzle(tops[pair], [1, 0]));
    unrolled!(pair in 0..2 => beats([tops[1 - pair], swapped[1 - pair], swapped[pair]], tops[pair]))
}
