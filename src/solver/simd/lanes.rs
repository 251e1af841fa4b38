//! SIMD vectors with a lane of 16 bits for each position.

use std::ops::Neg;

use fearless_simd::{
    i8x32, i8x64, i16x16, i16x32, mask16x16, mask16x32, prelude::*, u32x8, u32x16,
};

pub const COLUMNS: usize = 4;
pub const MOST_LANES: usize = 32;

/// A vector of words. The search is compiled for 16 lanes, and for the 32 of AVX-512.
pub trait Lanes:
    SimdInt<<Self as Lanes>::Cpu, Element = i16, Mask = <Self as Lanes>::LaneMask> + Neg<Output = Self>
{
    type Cpu: Simd;
    /// Another name for `Mask`, since the compiler overflows if these bounds are put on that.
    type LaneMask: SimdMask<Self::Cpu, Ints = Self> + Select<Self>;
    /// Two bytes for each position: those of an even column and of the next.
    type Pairs: Codes<Self::Cpu, ByteVector = Self::ByteVector>;
    /// Four bytes for each of half the positions.
    type Quads: SimdInt<Self::Cpu, Element = u32, ByteVector = Self::ByteVector>;
}

impl<S: Simd> Lanes for i16x16<S> {
    type Cpu = S;
    type LaneMask = mask16x16<S>;
    type Pairs = i8x32<S>;
    type Quads = u32x8<S>;
}

impl<S: Simd> Lanes for i16x32<S> {
    type Cpu = S;
    type LaneMask = mask16x32<S>;
    type Pairs = i8x64<S>;
    type Quads = u32x16<S>;
}

/// A vector of bytes, which hold [codes](super::code) or masks.
pub trait Codes<S: Simd>: SimdInt<S, Element = i8, Mask: SimdMask<S, Ints = Self>> {}
impl<S: Simd> Codes<S> for i8x32<S> {}
impl<S: Simd> Codes<S> for i8x64<S> {}

/// A set of lanes as an integer: bit `i` stands for lane `i`.
pub type LaneBits = u32;

/// `[$item; $count]`, for each `$at`. Unlike a closure it is sure to be inlined and unrolled.
macro_rules! unrolled {
    ($at:ident in 0..2 => $item:expr) => { unrolled!($at in [0 1] => $item) };
    ($at:ident in 0..4 => $item:expr) => { unrolled!($at in [0 1 2 3] => $item) };
    ($at:ident in [$($each:literal)*] => $item:expr) => { [$({ let $at: usize = $each; $item }),*] };
}
pub(super) use unrolled;

/// The set of the first `count` lanes, or of all if there are fewer.
#[inline(always)]
pub fn first_lanes<L: Lanes>(count: usize) -> LaneBits {
    ((1u64 << count.min(L::LEN)) - 1) as LaneBits
}

/// A mask of the first `count` lanes, or of all if there are fewer.
#[inline(always)]
pub fn first_lanes_mask<L: Lanes>(cpu: L::Cpu, count: usize) -> L::Mask {
    L::from_fn(cpu, |lane| lane as i16).simd_lt(count.min(L::LEN) as i16)
}

#[inline(always)]
pub fn bitmask<S: Simd>(mask: impl SimdMask<S>) -> LaneBits {
    mask.to_bitmask() as LaneBits
}

/// `words` where `mask` holds, and 0 elsewhere.
#[inline(always)]
pub fn masked<L: Lanes>(mask: L::Mask, words: L) -> L {
    mask.to_vector() & words
}

/// For each lane, how many bits are set in its four words together.
#[inline(always)]
pub fn popcount<L: Lanes>(words: &[L; COLUMNS]) -> L {
    let [a, b, c, d] = unrolled!(at in 0..4 => words[at].bitcast::<L::Pairs>().count_ones());
    sum_bytes(a + b + c + d)
}

/// The sum of the two bytes of each lane.
#[inline(always)]
pub fn sum_bytes<L: Lanes>(pairs: L::Pairs) -> L {
    let words: L = pairs.bitcast();
    (words + (words << 8)) >> 8
}

/// Reorders the two bytes of each lane: byte `i` of the result is byte `order[i]`.
#[inline(always)]
pub fn swizzle<S: Simd, P: Codes<S>>(pairs: P, order: [i8; 2]) -> P {
    let places = P::from_fn(pairs.token(), |at| ((at as i8 % 16) & !1) + order[at % 2]);
    pairs.swizzle_dyn_within_blocks(places.to_bytes())
}

/// The byte of `column`, copied to both bytes of each lane. That widens a byte mask to a lane mask.
#[inline(always)]
pub fn widen<L: Lanes>(pairs: &[L::Pairs; 2], column: usize) -> L {
    swizzle(pairs[column / 2], [column as i8 % 2; 2]).bitcast()
}

/// The lanes where either byte of either mask holds.
#[inline(always)]
pub fn any_byte<L: Lanes>(masks: &[L::Pairs; 2]) -> L::Mask {
    (masks[0] | masks[1]).bitcast::<L>().simd_ne(0)
}
