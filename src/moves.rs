//! The three kinds of move.

use arrayvec::ArrayVec;

use crate::Card;

/// A move. It names its card, so a line of play reads without the table at hand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// Discard this top card.
    Discard(Card),
    /// Move this top card into this gap; columns count from 0.
    Fill(Card, u8),
    /// Deal from the stock.
    Deal,
}

/// The legal moves of one table. The most is 12: three tops, three gaps, two discards, a deal.
pub type Moves = ArrayVec<Move, 12>;
