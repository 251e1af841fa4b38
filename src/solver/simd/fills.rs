//! Sets of fills as bit masks.
//!
//! A set of fills has four bits for each gap, one for each source. Those of an even gap are in the
//! low byte, so that they line up with its [`Pairs`].

use fearless_simd::prelude::*;

use super::lanes::{COLUMNS, Lanes, Pairs, swizzle, unrolled, widen};
use super::layout::BOTTOM;
use super::positions::Positions;

const fn from(source: usize) -> i16 {
    0x1111 << source
}

const fn into(gap: usize) -> i16 {
    0xF << (8 * (gap % 2) + 4 * (gap / 2))
}

/// The fills from or into `column`.
pub const fn touching(column: usize) -> i16 {
    from(column) | into(column)
}

pub const fn columns_of(fill: i16) -> (usize, usize) {
    let bit = fill.trailing_zeros() as usize;
    (bit % 4, bit / 8 + 2 * (bit / 4 % 2))
}

/// Every fill from one of the `sources` into one of the `gaps`.
#[inline(always)]
pub fn between<S: Simd>(sources: &[Pairs<S>; 2], gaps: &[Pairs<S>; 2]) -> Lanes<S> {
    let [a, b] = unrolled!(pair in 0..2 => {
        sources[pair].bitcast::<Lanes<S>>() & (from(2 * pair) & 0xFF | from(2 * pair + 1) << 8)
    });
    let [c, d] = unrolled!(pair in 0..2 => gaps[pair] & into(2 * pair) as i8);
    let sources: Pairs<S> = (a | b).bitcast();
    ((sources | swizzle(sources, [1, 0])) & (c | d)).bitcast()
}

/// Makes the one `fill` of each lane that has one.
#[inline(always)]
pub fn make<S: Simd>(positions: &mut Positions<S>, fill: Lanes<S>, lookups: &[Pairs<S>; COLUMNS]) {
    let tops = positions.tops(lookups);
    let [left, right] = unrolled!(pair in 0..2 => tops[pair].bitcast::<Lanes<S>>());
    let is_left = (fill & (from(2) | from(3))).simd_eq(0);
    let is_even = (fill & (from(1) | from(3))).simd_eq(0);
    let pair = [is_left.select(left, right).bitcast(); 2];
    // The code of the card that moves, in both bytes.
    let moved: Pairs<S> = is_even.select(widen(&pair, 0), widen(&pair, 1)).bitcast();
    unrolled!(column in 0..4 => positions.pop(column, (fill & from(column)).simd_ne(0).to_vector()));
    unrolled!(pair in 0..2 => {
        let targets = (fill.bitcast::<Pairs<S>>() & into(2 * pair) as i8).simd_ne(0).to_vector();
        positions.columns[2 * pair] |= targets.bitcast::<Lanes<S>>() << 8 & BOTTOM;
        positions.columns[2 * pair + 1] |= targets.bitcast::<Lanes<S>>() & BOTTOM;
        positions.bottoms[pair] |= moved & targets;
    });
}
