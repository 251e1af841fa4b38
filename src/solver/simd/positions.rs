//! The cards on the table, for sixteen tables.

use fearless_simd::prelude::*;

use super::lanes::{COLUMNS, Lanes, Mask, Pairs, all, doubled, least, unrolled};
use super::layout::{BOTTOM, name_top};

/// How many numbers a table is.
pub const NUMBERS: usize = COLUMNS + COLUMNS / 2;

/// One table in each lane, in the form that [`numbering`](super::layout) draws.
#[derive(Clone, Copy)]
pub struct Tables<S: Simd> {
    pub stacks: [Lanes<S>; COLUMNS],
    pub bottoms: [Pairs<S>; 2],
}

impl<S: Simd> Tables<S> {
    #[inline(always)]
    pub fn empty(cpu: S) -> Self {
        Self::of([all(cpu, 0); NUMBERS])
    }

    #[inline(always)]
    pub fn of([a, b, c, d, left, right]: [Lanes<S>; NUMBERS]) -> Self {
        Self { stacks: [a, b, c, d], bottoms: [left.bitcast(), right.bitcast()] }
    }

    #[inline(always)]
    pub fn numbers(&self) -> [Lanes<S>; NUMBERS] {
        let ([a, b, c, d], [left, right]) = (self.stacks, self.bottoms);
        [a, b, c, d, left.bitcast(), right.bitcast()]
    }

    #[inline(always)]
    pub fn cpu(&self) -> S {
        self.stacks[0].simd
    }

    /// The face on top of each column.
    #[inline(always)]
    pub fn tops(&self, names: &[Pairs<S>; COLUMNS]) -> [Pairs<S>; 2] {
        unrolled!(pair in 0..2 => {
            let [even, odd] = unrolled!(at in 0..2 => name_top(self.stacks[2 * pair + at], names[2 * pair + at]));
            let named: Pairs<S> = (even | odd << 8).bitcast();
            named.simd_lt(0).select(self.bottoms[pair], named)
        })
    }

    #[inline(always)]
    pub fn is_gap(&self, column: usize) -> Mask<S> {
        self.stacks[column].simd_eq(0)
    }

    #[inline(always)]
    pub fn has_gap(&self) -> Mask<S> {
        let [a, b, c, d] = self.stacks;
        least(least(a, b), least(c, d)).simd_eq(0)
    }

    /// The table of one lane, in every lane.
    #[inline(always)]
    pub fn spread(&self, lane: usize) -> Self {
        let mut numbers = self.numbers();
        numbers.iter_mut().for_each(
            #[inline(always)]
            |number| *number = all(self.cpu(), number[lane]),
        );
        Self::of(numbers)
    }

    /// Where both hold the same table.
    #[inline(always)]
    pub fn equals(&self, other: &Self) -> Mask<S> {
        let mut difference = all(self.cpu(), 0);
        for (one, other) in self.numbers().into_iter().zip(other.numbers()) {
            difference |= one ^ other;
        }
        difference.simd_eq(0)
    }

    /// A number that changes whenever cards are discarded.
    #[inline(always)]
    pub fn sum(&self) -> Lanes<S> {
        let [a, b, c, d] = self.stacks;
        a + b + c + d
    }

    /// Takes the top card off `column` where `mask` is -1. A gap keeps its old bottom face until
    /// [`Tables::tidy`].
    #[inline(always)]
    pub fn lift(&mut self, column: usize, mask: Lanes<S>) {
        self.stacks[column] &= self.stacks[column] + mask;
    }

    /// The same for each column.
    #[inline(always)]
    pub fn lift_each(&mut self, masks: &[Pairs<S>; 2]) {
        unrolled!(column in 0..4 => self.lift(column, doubled(masks, column)));
    }

    /// Takes off each column whatever lies above the uppermost of some `cards`.
    #[inline(always)]
    pub fn keep_down_from(&mut self, cards: &[Lanes<S>; COLUMNS]) {
        let held = unrolled!(column in 0..4 => self.stacks[column] & cards[column]);
        unrolled!(column in 0..4 => self.stacks[column] &= held[column] | -held[column]);
    }

    /// Puts a card into each gap that is a `target`. `faces` has its face in both bytes.
    #[inline(always)]
    pub fn place(&mut self, faces: Pairs<S>, targets: &[Pairs<S>; 2]) {
        unrolled!(pair in 0..2 => {
            let target: Lanes<S> = targets[pair].bitcast();
            self.stacks[2 * pair] |= target << 8 & BOTTOM;
            self.stacks[2 * pair + 1] |= target & BOTTOM;
            self.bottoms[pair] |= faces & targets[pair];
        });
    }

    #[inline(always)]
    pub fn tidy(&mut self, tops: &[Pairs<S>; 2]) {
        unrolled!(pair in 0..2 => self.bottoms[pair] &= !tops[pair].simd_eq(0).to_vector());
    }
}
