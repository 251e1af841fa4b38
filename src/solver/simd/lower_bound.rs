//! The lower bound from [frozen suits](crate::solver::pruning::frozen_suits), for a vector of
//! positions.

use super::code::{is_ace_of, is_of_suit};
use super::lanes::{COLUMNS, Lanes, popcount, unrolled, widen};
use super::layout::BOTTOM;
use super::movegen::MoveGen;
use super::positions::Positions;
use crate::bits::ones;
use crate::game::SUITS;
use crate::solver::pruning::frozen_suits::{self, FrozenColumns};

/// The cards that are frozen so far, in each lane.
#[derive(Clone, Copy)]
struct FrozenCards<'a, L: Lanes> {
    positions: Positions<L>,
    movegen: &'a MoveGen<'a, L>,
    /// Whether only a win matters, so that a count may be any positive number in place of the true
    /// one, which is quicker.
    only_zero_matters: bool,
}

/// A lower bound on `left` in each lane, just before the deal of `round`.
#[inline(always)]
pub fn lower_bound<L: Lanes>(
    positions: Positions<L>,
    movegen: &MoveGen<L>,
    round: usize,
    only_zero_matters: bool,
) -> L {
    let staying = FrozenCards { positions, movegen, only_zero_matters };
    let most = L::splat(positions.cpu(), i16::MAX);
    frozen_suits::lower_bound(staying, movegen.layout.schedule, round, most)
}

/// For each column, the bits of its `own` cards, plus the bottom bit in the lanes where `is_one`
/// holds.
#[inline(always)]
fn places<L: Lanes>(own: [L; COLUMNS], is_one: [L::Pairs; 2]) -> [L; COLUMNS] {
    unrolled!(column in 0..4 => widen::<L>(&is_one, column) & BOTTOM | own[column])
}

impl<L: Lanes> FrozenColumns for FrozenCards<'_, L> {
    type Count = L;

    /// This ignores the bottom bit of gaps. The bound never compares positions, so they need not be
    /// canonical.
    #[inline(always)]
    fn dealt(mut self, round: usize) -> Self {
        unrolled!(column in 0..4 => self.positions.columns[column] |= self.movegen.layout.laid(round)[column]);
        self
    }

    #[inline(always)]
    fn frozen(mut self, suit: usize, mut all: Self) -> Self {
        let bottoms = unrolled!(pair in 0..2 => is_of_suit(all.positions.bottoms[pair], suit));
        let of_suit = places(self.movegen.suit_masks.suits[suit % SUITS], bottoms);
        all.positions.keep_down_from(&of_suit);
        unrolled!(column in 0..4 => self.positions.columns[column] &= all.positions.columns[column]);
        self
    }

    #[inline(always)]
    fn aces(mut self, suits: u8) -> Self {
        let mut aces = Positions::empty(self.positions.cpu());
        for suit in ones(suits.into()) {
            unrolled!(pair in 0..2 => aces.bottoms[pair] |= is_ace_of(self.positions.bottoms[pair], suit));
            unrolled!(column in 0..4 => aces.columns[column] |= self.movegen.suit_masks.aces[suit % SUITS][column]);
        }
        self.positions.columns = places(aces.columns, aces.bottoms);
        self
    }

    #[inline(always)]
    fn count(self, spared: Self, most: L) -> L {
        let (staying, spared) = (self.positions.columns, spared.positions.columns);
        let counted @ [a, b, c, d] = unrolled!(column in 0..4 => staying[column] & !spared[column]);
        most.min(if self.only_zero_matters { a | b | c | d } else { popcount(&counted) })
    }
}
