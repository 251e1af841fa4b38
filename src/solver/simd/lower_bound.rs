//! The bound of [frozen suits](crate::solver::pruning::frozen_suits), for a vector of tables.

use fearless_simd::prelude::*;

use super::code::{is_ace_of, is_of_suit};
use super::lanes::{COLUMNS, Lanes, Mask, Pairs, all, bit_count, doubled, unrolled};
use super::layout::BOTTOM;
use super::movegen::Play;
use super::positions::Tables;
use crate::bits::ones;
use crate::game::SUITS;
use crate::solver::pruning::frozen_suits::{self, Stacks};

#[derive(Clone, Copy)]
struct Staying<'a, S: Simd> {
    tables: Tables<S>,
    play: &'a Play<'a, S>,
    /// Whether any positive number will do for a count that is not 0, which is quicker.
    is_rough: bool,
}

/// No play from `tables`, just before the deal of `round`, leaves fewer cards than this.
#[inline(always)]
pub fn floor<S: Simd>(tables: Tables<S>, play: &Play<S>, round: usize) -> Lanes<S> {
    frozen_suits::floor(Staying { tables, play, is_rough: false }, play.numbering.schedule, round)
}

/// Where the [`floor`] is below `bar`.
#[inline(always)]
pub fn is_hopeful<S: Simd>(tables: Tables<S>, play: &Play<S>, round: usize, bar: u8) -> Mask<S> {
    let staying = Staying { tables, play, is_rough: bar == 1 };
    frozen_suits::floor(staying, play.numbering.schedule, round).simd_lt(i16::from(bar))
}

/// For each column, the bits of its `own` cards, and of its bottom where that `is_one`.
#[inline(always)]
fn places<S: Simd>(own: [Lanes<S>; COLUMNS], is_one: [Pairs<S>; 2]) -> [Lanes<S>; COLUMNS] {
    unrolled!(column in 0..4 => doubled(&is_one, column) & BOTTOM | own[column])
}

impl<S: Simd> Stacks for Staying<'_, S> {
    type Count = Lanes<S>;

    /// It does not look for gaps: the bound never compares tables, so their form is free.
    #[inline(always)]
    fn dealt(mut self, round: usize) -> Self {
        unrolled!(column in 0..4 => self.tables.stacks[column] |= self.play.numbering.laid(round)[column]);
        self
    }

    #[inline(always)]
    fn frozen(mut self, suit: usize) -> Self {
        let bottoms = unrolled!(pair in 0..2 => is_of_suit(self.tables.bottoms[pair], suit));
        let of_suit = places(self.play.kinds.suits[suit % SUITS], bottoms);
        self.tables.keep_down_from(&of_suit);
        self
    }

    #[inline(always)]
    fn shared(mut self, other: Self) -> Self {
        unrolled!(column in 0..4 => self.tables.stacks[column] &= other.tables.stacks[column]);
        self
    }

    #[inline(always)]
    fn aces(mut self, suits: u8) -> Self {
        let mut aces = Tables::empty(self.tables.cpu());
        for suit in ones(suits.into()) {
            unrolled!(pair in 0..2 => aces.bottoms[pair] |= is_ace_of(self.tables.bottoms[pair], suit));
            unrolled!(column in 0..4 => aces.stacks[column] |= self.play.kinds.aces[suit % SUITS][column]);
        }
        self.tables.stacks = places(aces.stacks, aces.bottoms);
        self
    }

    #[inline(always)]
    fn count(self, spared: Self) -> Lanes<S> {
        let (staying, spared) = (self.tables.stacks, spared.tables.stacks);
        let counted @ [a, b, c, d] = unrolled!(column in 0..4 => staying[column] & !spared[column]);
        if self.is_rough { a | b | c | d } else { bit_count(&counted) }
    }

    #[inline(always)]
    fn most(self) -> Lanes<S> {
        all(self.tables.cpu(), i16::MAX)
    }

    #[inline(always)]
    fn least(one: Lanes<S>, other: Lanes<S>) -> Lanes<S> {
        one.min(other)
    }
}
