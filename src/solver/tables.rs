//! The cards on the table, for as many tables as there are lanes.

use super::face::{is_ace, is_beaten};
use super::lanes::{Lane, Lanes};
use super::laying::Laying;

/// One table in each lane, in the form that [`layout`](super::layout) draws.
#[derive(Clone, Copy)]
pub struct Tables<L, const N: usize> {
    pub stacks: [L; N],
    pub bottoms: [L; N],
}

impl<L: Lanes, const N: usize> Tables<L, N> {
    #[inline(always)]
    pub fn empty(cpu: L::Cpu) -> Self {
        let gaps = [L::splat(cpu, 0); N];
        Self { stacks: gaps, bottoms: gaps }
    }

    /// `value` in every lane.
    #[inline(always)]
    pub fn all(&self, value: i64) -> L {
        self.stacks[0].all(value)
    }

    /// The face on top of each column.
    #[inline(always)]
    pub fn tops(&self, faces: &[L::Names; N]) -> [L; N] {
        let mut tops = self.bottoms;
        for (column, top) in tops.iter_mut().enumerate() {
            *top = self.stacks[column].name_lowest_bit(&faces[column], *top);
        }
        tops
    }

    #[inline(always)]
    pub fn is_gap(&self, column: usize) -> L {
        self.stacks[column].is(0)
    }

    #[inline(always)]
    pub fn has_gap(&self) -> L {
        self.stacks.iter().fold(self.stacks[0], |least, &stack| least.least(stack)).is(0)
    }

    /// Where the column holds two cards or more.
    #[inline(always)]
    pub fn is_tall(&self, column: usize) -> L {
        self.stacks[column].exceeds(self.all(L::Lane::BOTTOM))
    }

    #[inline(always)]
    pub fn card_count(&self) -> L {
        L::bit_count(&self.stacks)
    }

    /// The bits of the column's aces, given those among its own cards.
    #[inline(always)]
    pub fn aces(&self, column: usize, own: i64) -> L {
        self.all(own) | (is_ace(self.bottoms[column]) & self.all(L::Lane::BOTTOM))
    }

    /// The table of one lane, in every lane.
    #[inline(always)]
    pub fn spread(&self, lane: usize) -> Self {
        let mut spread = *self;
        for column in 0..N {
            spread.stacks[column] = self.all(self.stacks[column].lane(lane));
            spread.bottoms[column] = self.all(self.bottoms[column].lane(lane));
        }
        spread
    }

    /// Where both hold the same table.
    #[inline(always)]
    pub fn equals(&self, other: &Self) -> L {
        let mut difference = self.all(0);
        for column in 0..N {
            difference = difference | (self.bottoms[column] ^ other.bottoms[column]);
            difference = difference | (self.stacks[column] ^ other.stacks[column]);
        }
        difference.is(0)
    }

    /// A number that changes whenever cards are discarded.
    #[inline(always)]
    pub fn sum(&self) -> L {
        let mut sum = self.all(0);
        for stack in self.stacks {
            sum = sum + stack;
        }
        sum
    }

    /// Deals where `mask` holds.
    #[inline(always)]
    pub fn deal(&mut self, laying: &Laying<L, N>, mask: L) {
        for column in 0..N {
            let gap = mask & self.is_gap(column);
            let bits = (mask & laying.bits[column]) ^ (gap & laying.to_bottom[column]);
            self.stacks[column] = self.stacks[column] | bits;
            self.bottoms[column] = self.bottoms[column] | (gap & laying.bottoms[column]);
        }
    }

    /// Takes the top card off `column` where `mask` holds.
    #[inline(always)]
    pub fn lift(&mut self, column: usize, mask: L) {
        self.lift_leaving_face(column, mask);
        self.forget_face_of_gap(column);
    }

    /// Puts `face` into `column` where `gap` holds.
    #[inline(always)]
    pub fn place(&mut self, column: usize, face: L, gap: L) {
        self.stacks[column] = self.stacks[column] | (gap & self.all(L::Lane::BOTTOM));
        self.bottoms[column] = self.bottoms[column] | (gap & face);
    }

    /// Takes the top card off each column where its mask holds, and tells whether any does. A gap
    /// keeps its old bottom face until [`Tables::tidy`].
    #[inline(always)]
    pub fn lift_each(&mut self, masks: &[L; N]) -> bool {
        let mut anywhere = self.all(0);
        for (column, &mask) in masks.iter().enumerate() {
            self.lift_leaving_face(column, mask);
            anywhere = anywhere | mask;
        }
        anywhere.any()
    }

    #[inline(always)]
    pub fn tidy(&mut self) {
        for column in 0..N {
            self.forget_face_of_gap(column);
        }
    }

    /// A mask is -1 where it holds, so this clears the lowest set bit there.
    #[inline(always)]
    fn lift_leaving_face(&mut self, column: usize, mask: L) {
        self.stacks[column] = self.stacks[column] & (self.stacks[column] + mask);
    }

    #[inline(always)]
    fn forget_face_of_gap(&mut self, column: usize) {
        self.bottoms[column] = self.bottoms[column] & !self.is_gap(column);
    }
}

/// For each column, where its top card can be discarded.
#[inline(always)]
pub fn beaten<L: Lanes, const N: usize>(tops: &[L; N]) -> [L; N] {
    let mut beaten = *tops;
    for (column, mask) in beaten.iter_mut().enumerate() {
        *mask = is_beaten(tops[column], tops, Some(column));
    }
    beaten
}
