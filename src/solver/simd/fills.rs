//! Sets of fills as bit masks.
//!
//! A set of fills has four bits for each gap, one for each source. Those of an even gap are in the
//! low byte, so that they line up with its [`Pairs`].

use fearless_simd::prelude::*;

use super::lanes::{Lanes, Pairs, swizzle, unrolled, widen};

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

/// The source and the gap of one fill.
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

/// -1 where the one `fill` of a lane takes its card from `column`.
#[inline(always)]
pub fn leaves<S: Simd>(fill: Lanes<S>, column: usize) -> Lanes<S> {
    (fill & from(column)).simd_ne(0).to_vector()
}

/// For each column, a mask of the lanes whose one `fill` goes into it.
#[inline(always)]
pub fn targets<S: Simd>(fill: Lanes<S>) -> [Pairs<S>; 2] {
    unrolled!(pair in 0..2 => (fill.bitcast::<Pairs<S>>() & into(2 * pair) as i8).simd_ne(0).to_vector())
}

/// The code of the card that each lane's one `fill` moves, in both bytes.
#[inline(always)]
pub fn moved<S: Simd>(fill: Lanes<S>, tops: &[Pairs<S>; 2]) -> Pairs<S> {
    let is_left = (fill & (from(2) | from(3))).simd_eq(0);
    let pair =
        [is_left.select(tops[0].bitcast::<Lanes<S>>(), tops[1].bitcast::<Lanes<S>>()).bitcast(); 2];
    (fill & (from(1) | from(3))).simd_eq(0).select(widen(&pair, 0), widen(&pair, 1)).bitcast()
}
