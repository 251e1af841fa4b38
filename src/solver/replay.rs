//! A line that a search has found, played through the real rules, so that no illegal one is ever
//! reported.

use crate::{Game, Move, Table};

pub struct Replay {
    game: Game,
    /// How many moves had been made before the search.
    played: usize,
}

impl Replay {
    pub fn from(game: &Game) -> Self {
        Self { game: game.clone(), played: game.history().len() }
    }

    pub fn table(&self) -> &Table {
        self.game.table()
    }

    pub fn make(&mut self, found: Move) {
        self.game.play(found).expect("the search makes only legal moves");
    }

    pub fn finish(mut self) -> Vec<Move> {
        while let Some(fill) = self.table().spreading_fill() {
            self.make(fill);
        }
        self.game.history()[self.played..].to_vec()
    }
}
