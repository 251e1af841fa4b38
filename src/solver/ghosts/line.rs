//! The real moves of a shadow line that raises no ghost.

use super::deck::{Cards, Deck};
use super::shadow::Turn;
use crate::solver::replay::Replay;
use crate::{Game, Move};

/// The moves of `line`, which has each turn with the cards that stay on the table.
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
        replay.settle(|_, card| !deck.contains(staying, card));
    }
    replay.finish()
}
