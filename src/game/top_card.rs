//! The top of a column, packed for the move generator.

use crate::game::{Card, CardSet, DECK_SIZE, RANKS};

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

    /// The cards that it beats, without a branch or a division.
    #[inline(always)]
    pub fn beats(self) -> CardSet {
        static BEATS: [CardSet; 64] = {
            let (mut sets, mut index) = ([CardSet::EMPTY; 64], 0);
            while index < DECK_SIZE {
                sets[index] = Card::new(index / RANKS, index % RANKS).beats();
                index += 1;
            }
            sets
        };
        BEATS[self.index()]
    }
}
