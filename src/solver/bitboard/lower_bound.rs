//! The lower bound from [frozen suits](crate::solver::pruning::frozen_suits), on bitboards.

use std::array::from_fn;

use super::state::union;
use crate::game::SUITS;
use crate::solver::pruning::frozen_suits::{self, FrozenColumns};
use crate::solver::schedule::{BitLayout, Bitboard, only_if};

/// The cards that are frozen so far, by column.
#[derive(Clone, Copy)]
struct FrozenCards<'a, const N: usize>([Bitboard; N], &'a BitLayout<N>);

/// No real position with these cards, just before the deal of `round`, leaves fewer than this.
#[inline(always)]
pub fn lower_bound<const N: usize>(
    columns: [Bitboard; N],
    layout: &BitLayout<N>,
    round: usize,
) -> u8 {
    frozen_suits::lower_bound(FrozenCards(columns, layout), &layout.schedule, round, u8::MAX)
}

impl<const N: usize> FrozenColumns for FrozenCards<'_, N> {
    type Count = u8;

    #[inline(always)]
    fn dealt(self, round: usize) -> Self {
        Self(from_fn(|column| self.0[column] | self.1.laid[round][column]), self.1)
    }

    #[inline(always)]
    fn frozen(self, suit: usize, all: Self) -> Self {
        let under = |cards: Bitboard| cards | cards.wrapping_neg();
        Self(from_fn(|column| self.0[column] & under(all.0[column] & self.1.suits[suit])), self.1)
    }

    #[inline(always)]
    fn aces(self, suits: u8) -> Self {
        let cards = union::<SUITS>(|suit| only_if(suits >> suit & 1 == 1, self.1.suits[suit]));
        Self([self.1.aces & cards; N], self.1)
    }

    #[inline(always)]
    fn count(self, spared: Self, most: u8) -> u8 {
        most.min(union::<N>(|column| self.0[column] & !spared.0[column]).count_ones() as u8)
    }
}
