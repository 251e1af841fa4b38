//! Moves by column, as the searches on a [`Deck`] make them, and the real moves of such a line.

use super::deck::{Cards, Deck};
use super::replay::Replay;
use crate::{Game, Move, Position};

/// A move, by column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Deal,
    Discard { from: u8 },
    Fill { from: u8, gap: u8 },
}

impl Turn {
    /// The turn of a move that is legal at `position`.
    pub fn of(legal: Move, position: &Position) -> Self {
        let from = |card| position.column_under(card).expect("a move takes a top card") as u8;
        match legal {
            Move::Deal => Self::Deal,
            Move::Discard(card) => Self::Discard { from: from(card) },
            Move::Fill(card, gap) => Self::Fill { from: from(card), gap },
        }
    }
}

/// Each turn of a line, with the cards that stay on the table after it.
pub type Turns = Vec<(Turn, Cards)>;

/// The moves of `line`.
pub fn replay<const N: usize>(game: &Game, deck: &Deck<N>, line: &[(Turn, Cards)]) -> Vec<Move> {
    let mut replay = Replay::from(game);
    let mut deals = deck.layout.rounds.iter().map(|round| round.deals);
    for &(turn, staying) in line {
        let top =
            |from: u8| replay.table().position().top(from.into()).expect("a turn takes a card");
        match turn {
            Turn::Deal => replay.deal(deals.next().expect("a line has a deal for each round")),
            Turn::Discard { from } => replay.make(Move::Discard(top(from))),
            Turn::Fill { from, gap } => replay.make(Move::Fill(top(from), gap)),
        }
        replay.settle(|_, card| deck.bit(card) & staying == 0);
    }
    replay.finish()
}
