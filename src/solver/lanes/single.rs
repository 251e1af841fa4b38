//! One 64-bit lane.

use std::num::Wrapping;

use super::{Lane, Lanes, Picks};

/// One table at a time, with columns of any height.
pub type Single = Wrapping<i64>;

impl Lanes for Single {
    type Cpu = ();
    type Lane = i64;
    type Names = [u8; 64];
    const COUNT: usize = 1;

    fn run<R>((): (), work: impl FnOnce() -> R) -> R {
        work()
    }

    fn splat((): (), value: i64) -> Self {
        Self(value)
    }

    fn first((): (), _: usize) -> Self {
        Self(-1)
    }

    fn mask((): (), picks: Picks) -> Self {
        Self(-i64::from(picks))
    }

    fn cpu(self) {}

    fn load((): (), from: &[i64]) -> Self {
        Self(from[0])
    }

    fn store(self, to: &mut [i64]) {
        to[0] = self.0;
    }

    fn load_pairs((): (), from: &[[i64; 2]]) -> [Self; 2] {
        from[0].map(Self)
    }

    fn store_pairs(self, pairs: [Self; 2], to: &mut [[i64; 2]]) -> usize {
        to[0] = pairs.map(|number| number.0);
        self.any().into()
    }

    fn byte_up(self) -> Self {
        self << 8
    }

    fn byte_down(self) -> Self {
        self >> 8
    }

    fn equals(self, other: Self) -> Self {
        Self(-i64::from(self == other))
    }

    fn exceeds(self, other: Self) -> Self {
        Self(-i64::from(self > other))
    }

    fn least(self, other: Self) -> Self {
        Self((self.0 as u64).min(other.0 as u64) as i64)
    }

    #[inline(always)]
    fn bit_count(vectors: &[Self]) -> Self {
        vectors.iter().map(|lane| Self(lane.0.count_ones().into())).sum()
    }

    fn lane(self, _: usize) -> i64 {
        self.0
    }

    fn picks(self) -> Picks {
        self.any().into()
    }

    fn any(self) -> bool {
        self.0 != 0
    }

    fn names((): (), by_bit: &[u8; 64]) -> [u8; 64] {
        *by_bit
    }

    fn name_lowest_bit(self, names: &[u8; 64], of_bottom: Self) -> Self {
        Self(names[self.0.trailing_zeros() as usize % 64].into())
            | (of_bottom & self.is(i64::BOTTOM))
    }
}
