//! The real moves of a shadow line that raises no ghost.

use super::deck::{Cards, Deck};
use super::shadow::Turn;
use crate::solver::replay::Replay;
use crate::{Card, Game, Move, Table};

/// The moves of `line`, which has each turn with the cards that stay on the table.
pub fn replay<const N: usize>(game: &Game, deck: &Deck<N>, line: &[(Turn, Cards)]) -> Vec<Move> {
    let mut replay = Replay::from(game);
    for (number, &(turn, staying)) in line.iter().enumerate() {
        let top =
            |from: u8| replay.table().position().top(from.into()).expect("a turn takes a card");
        match turn {
            // The first deal only lays out the position that the game is in.
            Turn::Deal if number == 0 => {}
            Turn::Deal => replay.make(Move::Deal),
            Turn::Discard { from } => replay.make(Move::Discard(top(from))),
            Turn::Fill { from, gap } => replay.make(Move::Fill(top(from), gap)),
        }
        while let Some(dropping) = next_drop(replay.table(), deck, staying) {
            replay.make(dropping);
        }
    }
    replay.finish()
}

/// A discard of a card that is not `staying`, or else a fill that takes one off the card that beats it.
fn next_drop<const N: usize>(table: &Table, deck: &Deck<N>, staying: Cards) -> Option<Move> {
    let position = table.position();
    let is_going = |&card: &Card| !deck.contains(staying, card);
    let is_dead_weight =
        |&card: &Card| position.under(card).is_some_and(|under| under.beats().contains(card));
    table.discards().find(is_going).map(Move::Discard).or_else(|| {
        let card = position.tops().filter(is_going).find(is_dead_weight)?;
        Some(Move::Fill(card, position.gaps().next()? as u8))
    })
}
