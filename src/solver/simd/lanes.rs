//! SIMD vectors of sixteen lanes, one for each position.

use fearless_simd::{i8x32, i16x16, mask16x16, prelude::*, u8x32};

pub const COLUMNS: usize = 4;
pub const LANES: usize = 16;

pub type Lanes<S> = i16x16<S>;
/// Two bytes for each position: those of an even column and of the next.
pub type Pairs<S> = i8x32<S>;
pub type Mask<S> = mask16x16<S>;
/// A set of lanes as an integer: bit `i` stands for lane `i`.
pub type LaneBits = u16;

/// `[$item; $count]`, for each `$at`. Unlike a closure it is sure to be inlined and unrolled.
macro_rules! unrolled {
    ($at:ident in 0..2 => $item:expr) => { unrolled!($at in [0 1] => $item) };
    ($at:ident in 0..4 => $item:expr) => { unrolled!($at in [0 1 2 3] => $item) };
    ($at:ident in [$($each:literal)*] => $item:expr) => { [$({ let $at: usize = $each; $item }),*] };
}
pub(super) use unrolled;

/// The set of the first `count` lanes, or of all if there are fewer.
#[inline(always)]
pub fn first_lanes(count: usize) -> LaneBits {
    ((1u32 << count.min(LANES)) - 1) as LaneBits
}

/// A mask of the first `count` lanes, or of all if there are fewer.
#[inline(always)]
pub fn first_lanes_mask<S: Simd>(cpu: S, count: usize) -> Mask<S> {
    Lanes::from_fn(cpu, |lane| lane as i16).simd_lt(count.min(LANES) as i16)
}

#[inline(always)]
pub fn bitmask<S: Simd>(mask: Mask<S>) -> LaneBits {
    mask.to_bitmask() as LaneBits
}

/// `words` where `mask` holds, and 0 elsewhere.
#[inline(always)]
pub fn masked<S: Simd>(mask: Mask<S>, words: Lanes<S>) -> Lanes<S> {
    mask.to_vector() & words
}

/// For each lane, how many bits are set in its four words together.
#[inline(always)]
pub fn popcount<S: Simd>(words: &[Lanes<S>; COLUMNS]) -> Lanes<S> {
    let [a, b, c, d] = unrolled!(at in 0..4 => words[at].bitcast::<u8x32<S>>().count_ones());
    sum_bytes((a + b + c + d).bitcast())
}

/// The sum of the two bytes of each lane.
#[inline(always)]
pub fn sum_bytes<S: Simd>(words: Lanes<S>) -> Lanes<S> {
    (words + (words << 8)) >> 8
}

/// Reorders the two bytes of each lane: byte `i` of the result is byte `order[i]`.
#[inline(always)]
pub fn swizzle<S: Simd>(pairs: Pairs<S>, order: [u8; 2]) -> Pairs<S> {
    let places = u8x32::from_fn(pairs.simd, |at| ((at as u8 % 16) & !1) + order[at % 2]);
    pairs.swizzle_dyn_within_blocks(places)
}

/// The byte of `column`, copied to both bytes of each lane. That widens a byte mask to a lane mask.
#[inline(always)]
pub fn widen<S: Simd>(pairs: &[Pairs<S>; 2], column: usize) -> Lanes<S> {
    swizzle(pairs[column / 2], [column as u8 % 2; 2]).bitcast()
}

/// The lanes where either byte of either mask holds.
#[inline(always)]
pub fn any_byte<S: Simd>(masks: &[Pairs<S>; 2]) -> Mask<S> {
    (masks[0] | masks[1]).bitcast::<Lanes<S>>().simd_ne(0)
}
