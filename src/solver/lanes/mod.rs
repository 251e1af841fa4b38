//! Whole numbers side by side, so that one instruction plays on many tables.
//!
//! The search is written once, over [`Lanes`]. Sixteen 16-bit lanes serve whenever the columns are
//! short enough; a single 64-bit lane serves the rest. A *mask* is all ones in the lanes where
//! something holds and zero in the others.

mod single;
mod sixteen;

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

pub use single::Single;
pub use sixteen::{Sixteen, vector_cpu};

/// Some lanes of a vector: bit `i` picks lane `i`.
pub type Picks = u32;

/// The most lanes that any vector has.
pub const MOST_LANES: usize = 16;

/// The number in one lane.
pub trait Lane: Copy + Default + Eq + Into<i64> + Send + 'static {
    /// The sign bit.
    const SIGN: i64;
    /// The bit of a column's bottom card. The cards on it take lower bits, from bit 1 up.
    const BOTTOM: i64;

    /// One word of the bits of some pairs, laid end to end.
    fn word(pair: impl Fn(usize) -> [Self; 2], word: usize) -> u64;
}

impl Lane for i16 {
    const SIGN: i64 = i16::MIN as i64;
    const BOTTOM: i64 = 1 << 14;

    #[inline(always)]
    fn word(pair: impl Fn(usize) -> [Self; 2], word: usize) -> u64 {
        let half = |at| u64::from(bytemuck::cast::<_, u32>(pair(at)));
        half(2 * word) | half(2 * word + 1) << 32
    }
}

impl Lane for i64 {
    const SIGN: i64 = i64::MIN;
    const BOTTOM: i64 = 1 << 62;

    #[inline(always)]
    fn word(pair: impl Fn(usize) -> [Self; 2], word: usize) -> u64 {
        pair(word / 2)[word % 2] as u64
    }
}

/// A vector of signed numbers, with wrapping arithmetic.
pub trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    /// Proof that the processor has the instructions.
    type Cpu: Copy;
    type Lane: Lane;
    /// A byte for each bit of a lane, arranged for [`Lanes::name_lowest_bit`].
    type Names: Copy;
    const COUNT: usize;

    /// Runs `work` with the processor's instructions enabled. That reaches only what is inlined
    /// into it, which is why the solver's inner functions are `#[inline(always)]`.
    fn run<R>(cpu: Self::Cpu, work: impl FnOnce() -> R) -> R;

    fn splat(cpu: Self::Cpu, value: i64) -> Self;
    /// The mask of the first `count` lanes, at least one.
    fn first(cpu: Self::Cpu, count: usize) -> Self;
    /// The mask of the picked lanes.
    fn mask(cpu: Self::Cpu, picks: Picks) -> Self;
    fn cpu(self) -> Self::Cpu;
    fn load(cpu: Self::Cpu, from: &[Self::Lane]) -> Self;
    fn store(self, to: &mut [Self::Lane]);
    /// Two vectors, from a pair of numbers for each lane.
    fn load_pairs(cpu: Self::Cpu, from: &[[Self::Lane; 2]]) -> [Self; 2];
    /// Stores the pairs of the lanes where this mask holds next to each other, and returns how many
    /// those are. It may write all [`Lanes::COUNT`] places.
    fn store_pairs(self, pairs: [Self; 2], to: &mut [[Self::Lane; 2]]) -> usize;

    fn equals(self, other: Self) -> Self;
    fn exceeds(self, other: Self) -> Self;
    /// The smaller of two as unsigned numbers.
    fn least(self, other: Self) -> Self;
    /// How many bits each lane has set in all of these.
    fn bit_count(vectors: &[Self]) -> Self;
    fn byte_up(self) -> Self;
    fn byte_down(self) -> Self;
    /// The number in one lane.
    fn lane(self, lane: usize) -> i64;
    /// The lanes where this mask holds.
    fn picks(self) -> Picks;
    /// Whether this mask holds anywhere.
    fn any(self) -> bool;

    fn names(cpu: Self::Cpu, by_bit: &[u8; 64]) -> Self::Names;
    /// The name of each lane's lowest set bit, or 0 if it has none. Bit 0 is never set, and
    /// [`Lane::BOTTOM`] has a name for each lane. All names are below 128.
    fn name_lowest_bit(self, names: &Self::Names, of_bottom: Self) -> Self;

    /// `value` in every lane.
    #[inline(always)]
    fn all(self, value: i64) -> Self {
        Self::splat(self.cpu(), value)
    }

    /// `one` where this mask holds, and `other` elsewhere.
    #[inline(always)]
    fn choose(self, one: Self, other: Self) -> Self {
        (self & one) | (!self & other)
    }

    /// The mask of the lanes that hold `value`.
    #[inline(always)]
    fn is(self, value: i64) -> Self {
        self.equals(self.all(value))
    }
}

/// `vectorized!(L, cpu, work)` evaluates `work` inside [`Lanes::run`].
macro_rules! vectorized {
    ($lanes:ty, $cpu:expr, $work:expr) => {
        <$lanes>::run(
            $cpu,
            #[inline(always)]
            || $work,
        )
    };
}
pub(super) use vectorized;

/// The lanes that `picks` picks, in order.
#[inline(always)]
pub fn each(picks: Picks) -> impl Iterator<Item = usize> {
    crate::bits::ones(picks.into())
}

/// Calls `body` with each column. Unlike a loop it is sure to be unrolled, which keeps the
/// columns in registers.
#[inline(always)]
pub fn for_columns<const N: usize>(mut body: impl FnMut(usize)) {
    macro_rules! unroll {
        ($($column:literal)*) => { $(if $column < N { body($column) })* };
    }
    const { assert!(N <= 6) };
    unroll!(0 1 2 3 4 5);
}
