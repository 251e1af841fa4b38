//! Random numbers that are the same on every machine and in every version.

use super::card::{Card, DECK_SIZE};

/// The SplitMix64 generator (Steele, Lea and Flood, 2014).
pub struct SplitMix64(pub u64);

impl SplitMix64 {
    /// A number below `bound`. For a bound of at most 52, the bias is below 2^-58.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        ((u128::from(mix(self.0)) * bound as u128) >> 64) as usize
    }

    pub fn fraction(&mut self) -> f64 {
        const STEPS: usize = 1 << 30;
        self.below(STEPS) as f64 / STEPS as f64
    }
}

/// The output function of SplitMix64, which also serves as a hash.
#[inline]
pub fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

/// Fisher-Yates from the last card down. `draw` gives a number below its argument.
pub fn shuffle(cards: &mut [Card], mut draw: impl FnMut(usize) -> usize) {
    for last in (1..cards.len()).rev() {
        cards.swap(last, draw(last + 1));
    }
}

pub fn hash_cards(cards: impl IntoIterator<Item = Card>) -> u64 {
    cards.into_iter().fold(0, |seed, card| mix(seed ^ (DECK_SIZE + card.index()) as u64))
}
