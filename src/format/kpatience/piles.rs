//! The cards as KPatience holds them.

use crate::game::{Card, Deal, Game, InputError, Move, Position, RANKS};

/// The names of the piles: the stock, the columns, and the discards.
pub const NAMES: [&str; 6] = ["talon", "play0", "play1", "play2", "play3", "away"];

/// A card's new place: its pile, and how many cards lie under it.
pub struct Change {
    pub card: Card,
    pub pile: usize,
    pub height: usize,
}

/// Each pile's cards, bottom card first.
#[derive(Default)]
pub struct Piles([Vec<Card>; NAMES.len()]);

impl Piles {
    /// Makes the changes of the state with this `number`.
    pub fn change(&mut self, changes: &[Change], number: usize) -> Result<(), InputError> {
        for pile in &mut self.0 {
            pile.retain(|&card| changes.iter().all(|change| change.card != card));
        }
        for &Change { card, pile, height } in changes {
            if self.0[pile].len() != height || self.0.iter().any(|pile| pile.contains(&card)) {
                let why = "a card is doubled, or a step is missing";
                Err(format!("state {number} puts {card} where it cannot lie: {why}"))?;
            }
            self.0[pile].push(card);
        }
        Ok(())
    }

    /// The columns and the stock, if the piles hold a whole deck.
    pub fn start(&self) -> Result<(Position, Vec<Card>), InputError> {
        let [talon, columns @ .., _] = &self.0;
        Deal::new(&self.0.concat(), Some(RANKS))?;
        Ok((Position::new(columns)?, talon.iter().rev().copied().collect()))
    }

    /// Whether `game` stands as the piles do.
    pub fn show(&self, game: &Game) -> bool {
        let [talon, columns @ .., _] = &self.0;
        let position = game.view().position();
        talon.iter().rev().eq(game.stock())
            && columns.iter().enumerate().all(|(at, cards)| cards[..] == position.column(at)[..])
    }

    /// Whether `step` may be on the way from `game` to the piles.
    pub fn allow(&self, step: Move, game: &Game) -> bool {
        let [talon, .., away] = &self.0;
        match step {
            Move::Deal => game.stock().len() > talon.len(),
            Move::Discard(card) => away.contains(&card),
            Move::Fill(..) | Move::ToCell(_) => true,
        }
    }
}
