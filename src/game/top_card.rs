//! The top of a column, packed for the move generator.

use super::card::{BEATS, Card, CardSet};

/// One byte: the top card's index, a flag for whether it covers another card, and a flag for a gap.
#[derive(Clone, Copy, PartialEq, Eq, bytemuck::NoUninit)]
#[repr(transparent)]
pub struct TopCard(pub u8);

impl TopCard {
    /// The top of an empty column. Its index is that of no card.
    pub const GAP: Self = Self(Self::EMPTY | Self::INDEX);

    const INDEX: u8 = 0x3F;
    pub const STACKED: u8 = 0x40;
    pub const EMPTY: u8 = 0x80;

    /// The top of a column of `height` cards, whose top card has this index.
    #[inline(always)]
    pub fn of(index: u8, height: u8) -> Self {
        let top = Self(index | (u8::from(height > 1) * Self::STACKED));
        std::hint::select_unpredictable(height > 0, top, Self::GAP)
    }

    #[inline(always)]
    pub fn card(self) -> Option<Card> {
        Card::from_index(self.index())
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        (self.0 & Self::INDEX).into()
    }

    /// Its card, if any, without a branch.
    #[inline(always)]
    pub fn as_set(self) -> CardSet {
        CardSet::of_index(self.index())
    }

    /// The cards that it beats, without a branch or a division.
    #[inline(always)]
    pub fn beats(self) -> CardSet {
        BEATS[self.index()]
    }
}
