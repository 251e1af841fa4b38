//! Play without seeing the stock: strategies, hints, reviews and difficulty.

mod builtin;
mod network;
pub mod twin;
#[path = "../../examples/train/weights.rs"]
mod weights;

use aceshigh::Rules;

pub const TRAINED: [Rules; 8] = [
    Rules::ACES_HIGH,
    Rules::ACES_UP,
    Rules::CLASSIC,
    Rules::ACES_ONLY,
    Rules::PYSOL,
    Rules::RUSSIAN_ACES,
    Rules::FIRING_SQUAD,
    Rules::FORTUNES,
];
