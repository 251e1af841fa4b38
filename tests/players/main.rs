//! Play without seeing the stock: strategies, hints, reviews and difficulty.

mod best_move;
mod calibration;
mod coach;
mod hints;
mod network;
#[allow(dead_code, reason = "shared with the tests of the game")]
#[path = "../game/sample.rs"]
mod sample;
mod strategies;
mod twin;

use aceshigh::{Deal, Game, Rules};

const TRAINED: [Rules; 7] = [
    Rules::ACES_HIGH,
    Rules::ACES_UP,
    Rules::CLASSIC,
    Rules::ACES_ONLY,
    Rules::PYSOL,
    Rules::RUSSIAN_ACES,
    Rules::FIRING_SQUAD,
];

fn seeded(seed: u64, rules: Rules) -> Game {
    Game::new(&Deal::from_seed(seed, rules.ranks).unwrap(), rules).unwrap()
}
