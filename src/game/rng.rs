//! Random numbers that are the same on every machine and in every version.

use crate::game::deal::{mix, shuffle};
use crate::game::{Card, Cards, DECK_SIZE, Table};

/// A stream of SplitMix64 draws.
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Dice that depend on what can be seen, and on nothing else.
    pub fn for_table(table: &Table) -> Self {
        let position = table.position();
        let columns = (0..position.width()).map(|column| seed_of(position.downwards(column)));
        Self(columns.fold(table.unseen().bits(), |seed, column| mix(seed) ^ column))
    }

    /// A number below `choices`.
    pub fn below(&mut self, choices: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        ((u128::from(mix(self.0)) * choices as u128) >> 64) as usize
    }

    /// A number from 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        const STEPS: usize = 1 << 30;
        self.below(STEPS) as f64 / STEPS as f64
    }

    /// One order that the unseen cards might have.
    pub fn imagine_stock(&mut self, table: &Table) -> Cards {
        let mut stock: Cards = table.unseen().iter().collect();
        shuffle(&mut stock, |choices| self.below(choices));
        stock
    }
}

/// A 64-bit digest of cards in order.
pub fn seed_of(cards: impl IntoIterator<Item = Card>) -> u64 {
    cards.into_iter().fold(0, |seed, card| mix(seed ^ (DECK_SIZE + card.index()) as u64))
}
