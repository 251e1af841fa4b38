//! The crate's tests, in a folder for each layer of `src/`.

mod batch;
mod coach;
mod format;
mod game;
mod input;
mod player;
mod solver;

use aceshigh::{Game, Rules};

fn seeded(seed: u64, rules: Rules) -> Game {
    Game::from_seed(seed, rules).unwrap()
}
