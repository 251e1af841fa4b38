//! A vector with a [`Bitboard`] for each pile, so that one instruction works on the whole table.

use fearless_simd::{prelude::*, u64x4, u64x8};

use crate::solver::schedule::Bitboard;

/// A set of piles: bit `i` stands for pile `i`.
pub type PileSet = u64;

/// The columns, and after them any cell. Further lanes stay empty.
pub trait Piles: SimdInt<<Self as Piles>::Cpu, Element = Bitboard> {
    type Cpu: Simd;

    /// The token of its instructions.
    #[inline(always)]
    fn cpu(self) -> Self::Cpu {
        self.token()
    }

    #[inline(always)]
    fn pile(self, at: usize) -> Bitboard {
        self[at]
    }

    /// The cards of all the piles.
    fn union(self) -> Bitboard;

    #[inline(always)]
    fn tops(self) -> Self {
        self & !(self - 1)
    }

    /// Each pile without its top card.
    #[inline(always)]
    fn covered(self) -> Self {
        self & (self - 1)
    }

    /// The cards that could lie on each pile.
    #[inline(always)]
    fn above(self) -> Self {
        !self & (self - 1)
    }

    #[inline(always)]
    fn empty(self) -> PileSet {
        self.simd_eq(0).to_bitmask()
    }

    #[inline(always)]
    fn filled(self) -> PileSet {
        self.empty() ^ ((1 << Self::LEN) - 1)
    }

    /// Those of `other` in place of some `piles`.
    #[inline(always)]
    fn with(self, piles: PileSet, other: impl SimdInto<Self, Self::Cpu>) -> Self {
        let cpu = self.cpu();
        Self::Mask::from_bitmask(cpu, piles).select(other.simd_into(cpu), self)
    }
}

impl<S: Simd> Piles for u64x4<S> {
    type Cpu = S;

    #[inline(always)]
    fn union(self) -> Bitboard {
        let (low, high) = self.split();
        (low | high)[0] | (low | high)[1]
    }
}

impl<S: Simd> Piles for u64x8<S> {
    type Cpu = S;

    #[inline(always)]
    fn union(self) -> Bitboard {
        let (low, high) = self.split();
        (low | high).union()
    }
}
