//! The crate's tests, in a folder for each layer of `src/`.

mod batch;
mod coach;
mod format;
mod game;
mod input;
mod player;
mod solver;

use aceshigh::format::DealSpec;
use aceshigh::{Deal, Game, InputError, Rules};

fn parse_deal(text: &str, ranks: Option<usize>) -> Result<Deal, InputError> {
    DealSpec::parse(text, ranks)?.deal(ranks)
}

fn seeded(seed: u64, rules: Rules) -> Game {
    Game::from_seed(seed, rules).unwrap()
}
