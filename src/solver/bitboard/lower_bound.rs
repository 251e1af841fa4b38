//! The lower bound from [frozen suits](crate::solver::pruning::frozen_suits), on bitboards.

use super::movegen::MoveGen;
use super::piles::Piles;
use crate::bits::ones;
use crate::solver::pruning::frozen_suits::{self, FrozenColumns};
use crate::solver::schedule::Bitboard;

/// The cards that are frozen so far, by column.
#[derive(Clone, Copy)]
struct FrozenCards<'a, P>(P, &'a MoveGen<P>);

/// No real position with these cards, just before the deal of `round`, leaves fewer than this.
#[inline(always)]
pub fn lower_bound<P: Piles>(columns: P, movegen: &MoveGen<P>, round: usize) -> u8 {
    frozen_suits::lower_bound(
        FrozenCards(columns, movegen),
        &movegen.layout.schedule,
        round,
        u8::MAX,
    )
}

impl<P: Piles> FrozenColumns for FrozenCards<'_, P> {
    type Count = u8;

    #[inline(always)]
    fn dealt(self, round: usize) -> Self {
        Self(self.0 | self.1.laid(round), self.1)
    }

    #[inline(always)]
    fn frozen(self, suit: usize, all: Self) -> Self {
        Self(self.0 & !(all.0 & self.1.layout.suits[suit]).above(), self.1)
    }

    #[inline(always)]
    fn aces(self, suits: u8) -> Self {
        let cards: Bitboard = ones(suits.into()).map(|suit| self.1.layout.suits[suit]).sum();
        Self(self.1.columns & (self.1.layout.aces & cards), self.1)
    }

    #[inline(always)]
    fn count(self, spared: Self, most: u8) -> u8 {
        most.min((self.0 & !spared.0).union().count_ones() as u8)
    }
}
