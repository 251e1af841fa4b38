//! A vector of sixteen positions.

use fearless_simd::{prelude::*, u16x16};

use super::lanes::{COLUMNS, Lanes, Mask, Pairs, unrolled, widen};
use super::layout::top_code;

pub const WORDS: usize = COLUMNS + COLUMNS / 2;

/// One position in each lane, in the form that [`layout`](super::layout) draws.
#[derive(Clone, Copy)]
pub struct Positions<S: Simd> {
    pub columns: [Lanes<S>; COLUMNS],
    pub bottoms: [Pairs<S>; 2],
}

impl<S: Simd> Positions<S> {
    #[inline(always)]
    pub fn empty(cpu: S) -> Self {
        Self::of([Lanes::splat(cpu, 0); WORDS])
    }

    #[inline(always)]
    pub fn of([a, b, c, d, left, right]: [Lanes<S>; WORDS]) -> Self {
        Self { columns: [a, b, c, d], bottoms: [left.bitcast(), right.bitcast()] }
    }

    #[inline(always)]
    pub fn words(&self) -> [Lanes<S>; WORDS] {
        let ([a, b, c, d], [left, right]) = (self.columns, self.bottoms);
        [a, b, c, d, left.bitcast(), right.bitcast()]
    }

    #[inline(always)]
    pub fn cpu(&self) -> S {
        self.columns[0].simd
    }

    #[inline(always)]
    pub fn tops(&self, lookups: &[Pairs<S>; COLUMNS]) -> [Pairs<S>; 2] {
        unrolled!(pair in 0..2 => {
            let [even, odd] = unrolled!(at in 0..2 => top_code(self.columns[2 * pair + at], lookups[2 * pair + at]));
            let looked_up: Pairs<S> = (even | odd << 8).bitcast();
            looked_up.simd_lt(0).select(self.bottoms[pair], looked_up)
        })
    }

    #[inline(always)]
    pub fn has_gap(&self) -> Mask<S> {
        let [a, b, c, d] = unrolled!(column in 0..4 => self.columns[column].bitcast::<u16x16<S>>());
        a.min(b).min(c.min(d)).bitcast::<Lanes<S>>().simd_eq(0)
    }

    /// The position of one lane, in every lane.
    #[inline(always)]
    pub fn broadcast(&self, lane: usize) -> Self {
        let words = self.words();
        Self::of(unrolled!(at in [0 1 2 3 4 5] => Lanes::splat(self.cpu(), words[at][lane])))
    }

    /// A number that changes whenever cards are discarded.
    #[inline(always)]
    pub fn sum(&self) -> Lanes<S> {
        let [a, b, c, d] = self.columns;
        a + b + c + d
    }

    /// Takes the top card off `column` where `mask` is -1. A gap keeps its old bottom code until
    /// the automatic discards end.
    #[inline(always)]
    pub fn pop(&mut self, column: usize, mask: Lanes<S>) {
        self.columns[column] &= self.columns[column] + mask;
    }

    #[inline(always)]
    pub fn covered(mut self) -> Self {
        unrolled!(column in 0..4 => self.pop(column, Lanes::splat(self.cpu(), -1)));
        self
    }

    /// [`Positions::pop`] for each column, with a byte mask for each.
    #[inline(always)]
    pub fn pop_each(&mut self, masks: &[Pairs<S>; 2]) {
        unrolled!(column in 0..4 => self.pop(column, widen(masks, column)));
    }

    /// Takes off each column whatever lies above the uppermost of some `cards`.
    #[inline(always)]
    pub fn keep_down_from(&mut self, cards: &[Lanes<S>; COLUMNS]) {
        let held = unrolled!(column in 0..4 => self.columns[column] & cards[column]);
        unrolled!(column in 0..4 => self.columns[column] &= held[column] | -held[column]);
    }
}
