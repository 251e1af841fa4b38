//! The kinds of move.

use crate::game::Card;

/// A move. It names its card, so a line of play reads without the table at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Discard(Card),
    /// Move this card, and any that lie on it, into this gap; columns count from 0.
    Fill(Card, u8),
    ToCell(Card),
    Deal,
}

impl Move {
    #[inline(always)]
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Discard(card) | Self::Fill(card, _) | Self::ToCell(card) => Some(card),
            Self::Deal => None,
        }
    }

    /// Whether it only moves a card to another place.
    #[inline(always)]
    pub fn relocates(self) -> bool {
        matches!(self, Self::Fill(..) | Self::ToCell(_))
    }
}
