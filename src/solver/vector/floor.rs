//! The bound of [frozen suits](crate::solver::cuts::frozen_suits), for a vector of tables.

use fearless_simd::prelude::*;

use super::face::{is_ace_of, is_of_suit};
use super::lanes::{Lanes, all, bit_count, unrolled};
use super::play::Play;
use super::tables::Tables;
use crate::SUITS;
use crate::bits::ones;
use crate::solver::cuts::frozen_suits::{self, Stacks};

#[derive(Clone, Copy)]
struct Staying<'a, S: Simd>(Tables<S>, &'a Play<'a, S>);

/// No play from `tables`, just before the deal of `round`, leaves fewer cards than this.
#[inline(always)]
pub fn floor<S: Simd>(tables: Tables<S>, play: &Play<S>, round: usize) -> Lanes<S> {
    frozen_suits::floor(Staying(tables, play), play.numbering.schedule, round)
}

impl<S: Simd> Stacks for Staying<'_, S> {
    type Count = Lanes<S>;

    /// It does not look for gaps: the bound never compares tables, so their form is free.
    #[inline(always)]
    fn dealt(mut self, round: usize) -> Self {
        unrolled!(column in 0..4 => self.0.stacks[column] |= self.1.numbering.laid(round, column));
        self
    }

    #[inline(always)]
    fn frozen(mut self, suit: usize) -> Self {
        let bottoms = unrolled!(pair in 0..2 => is_of_suit(self.0.bottoms[pair], suit));
        let of_suit = self.0.among(&self.1.kinds.suits[suit % SUITS], bottoms);
        unrolled!(column in 0..4 => self.0.stacks[column] &= of_suit[column] | -of_suit[column]);
        self
    }

    #[inline(always)]
    fn shared(mut self, other: Self) -> Self {
        unrolled!(column in 0..4 => self.0.stacks[column] &= other.0.stacks[column]);
        self
    }

    #[inline(always)]
    fn count(self, suits: u8) -> Lanes<S> {
        let mut stacks = self.0.stacks;
        for suit in ones(suits.into()) {
            let is_ace = unrolled!(pair in 0..2 => is_ace_of(self.0.bottoms[pair], suit));
            let ace = self.0.among(&self.1.kinds.aces[suit % SUITS], is_ace);
            unrolled!(column in 0..4 => stacks[column] ^= ace[column]);
        }
        bit_count(&stacks)
    }

    #[inline(always)]
    fn most(self) -> Lanes<S> {
        all(self.0.cpu(), i16::MAX)
    }

    #[inline(always)]
    fn least(one: Lanes<S>, other: Lanes<S>) -> Lanes<S> {
        one.min(other)
    }
}
