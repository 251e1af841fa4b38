//! Sets of fills as bit masks.
//!
//! A set of fills has four bits for each gap, one for each source. Those of an even gap are in the
//! low byte, so that they line up with its [`Lanes::Pairs`].

use fearless_simd::prelude::*;

use super::lanes::{COLUMNS, Lanes, swizzle, unrolled, widen};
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
pub fn between<L: Lanes>(sources: &[L::Pairs; 2], gaps: &[L::Pairs; 2]) -> L {
    let [a, b] = unrolled!(pair in 0..2 => {
        sources[pair].bitcast::<L>() & (from(2 * pair) & 0xFF | from(2 * pair + 1) << 8)
    });
    let [c, d] = unrolled!(pair in 0..2 => gaps[pair] & into(2 * pair) as i8);
    let sources: L::Pairs = (a | b).bitcast();
    ((sources | swizzle(sources, [1, 0])) & (c | d)).bitcast()
}

/// Makes the one `fill` of each lane that has one.
#[inline(always)]
pub fn make<L: Lanes>(positions: &mut Positions<L>, fill: L, lookups: &[L::Pairs; COLUMNS]) {
    let tops = positions.tops(lookups);
    let [left, right] = unrolled!(pair in 0..2 => tops[pair].bitcast::<L>());
    let is_left = (fill & (from(2) | from(3))).simd_eq(0);
    let is_even = (fill & (from(1) | from(3))).simd_eq(0);
    let pair = [is_left.select(left, right).bitcast(); 2];
    // The code of the card that moves, in both bytes.
    let moved: L::Pairs = is_even.select(widen::<L>(&pair, 0), widen::<L>(&pair, 1)).bitcast();
    unrolled!(column in 0..4 => positions.pop(column, (fill & from(column)).simd_ne(0).to_vector()));
    unrolled!(pair in 0..2 => {
        let targets = (fill.bitcast::<L::Pairs>() & into(2 * pair) as i8).simd_ne(0).to_vector();
        positions.columns[2 * pair] |= targets.bitcast::<L>() << 8 & BOTTOM;
        positions.columns[2 * pair + 1] |= targets.bitcast::<L>() & BOTTOM;
        positions.bottoms[pair] |= moved & targets;
    });
}
