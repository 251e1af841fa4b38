//! A vector of positions.

use fearless_simd::prelude::*;

use super::lanes::{COLUMNS, Lanes, unrolled, widen};
use super::layout::top_codes;

pub const WORDS: usize = COLUMNS + COLUMNS / 2;

/// One position in each lane, in the form that [`layout`](super::layout) draws.
#[derive(Clone, Copy)]
pub struct Positions<L: Lanes> {
    pub columns: [L; COLUMNS],
    pub bottoms: [L::Pairs; 2],
}

impl<L: Lanes> Positions<L> {
    #[inline(always)]
    pub fn empty(cpu: L::Cpu) -> Self {
        Self::of([L::splat(cpu, 0); WORDS])
    }

    #[inline(always)]
    pub fn of([a, b, c, d, left, right]: [L; WORDS]) -> Self {
        Self { columns: [a, b, c, d], bottoms: [left.bitcast(), right.bitcast()] }
    }

    #[inline(always)]
    pub fn words(&self) -> [L; WORDS] {
        let ([a, b, c, d], [left, right]) = (self.columns, self.bottoms);
        [a, b, c, d, left.bitcast(), right.bitcast()]
    }

    #[inline(always)]
    pub fn cpu(&self) -> L::Cpu {
        self.columns[0].token()
    }

    #[inline(always)]
    pub fn tops(&self, lookups: &[L::Pairs; COLUMNS]) -> [L::Pairs; 2] {
        unrolled!(pair in 0..2 => {
            let looked_up = top_codes(&self.columns[2 * pair..], &lookups[2 * pair..]);
            looked_up.simd_lt(0).select(self.bottoms[pair], looked_up)
        })
    }

    #[inline(always)]
    pub fn has_gap(&self) -> L::Mask {
        let [a, b, c, d] = unrolled!(column in 0..4 => self.columns[column].cast_unsigned());
        a.min(b).min(c.min(d)).cast_signed().simd_eq(0)
    }

    /// The position of one lane, in every lane.
    #[inline(always)]
    pub fn broadcast(&self, lane: usize) -> Self {
        let words = self.words();
        Self::of(unrolled!(at in [0 1 2 3 4 5] => L::splat(self.cpu(), words[at][lane])))
    }

    /// A number that changes whenever cards are discarded.
    #[inline(always)]
    pub fn sum(&self) -> L {
        let [a, b, c, d] = self.columns;
        a + b + c + d
    }

    /// Takes the top card off `column` where `mask` is -1. A gap keeps its old bottom code until
    /// the automatic discards end.
    #[inline(always)]
    pub fn pop(&mut self, column: usize, mask: L) {
        self.columns[column] &= self.columns[column] + mask;
    }

    #[inline(always)]
    pub fn covered(mut self) -> Self {
        unrolled!(column in 0..4 => self.pop(column, L::splat(self.cpu(), -1)));
        self
    }

    /// [`Positions::pop`] for each column, with a byte mask for each.
    #[inline(always)]
    pub fn pop_each(&mut self, masks: &[L::Pairs; 2]) {
        unrolled!(column in 0..4 => self.pop(column, widen(masks, column)));
    }

    /// Takes off each column whatever lies above the uppermost of some `cards`.
    #[inline(always)]
    pub fn keep_down_from(&mut self, cards: &[L; COLUMNS]) {
        let held = unrolled!(column in 0..4 => self.columns[column] & cards[column]);
        unrolled!(column in 0..4 => self.columns[column] &= held[column] | -held[column]);
    }
}
