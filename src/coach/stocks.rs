//! Sampled orders of the unseen cards, spread more evenly than shuffles would be.
//!
//! Each sample is a point of an Owen-scrambled Sobol sequence, whose coordinates pick one card
//! after another. So each is as random as a shuffle, but a mean over them errs much less.

use crate::game::{CardList, CardSet, View};

/// One order of the stock. A card is picked only once it is dealt, as most never are.
pub struct SampledStock {
    /// The picked cards in order, and then the others.
    cards: CardList,
    picked: usize,
    index: u32,
    seed: u32,
}

impl SampledStock {
    /// The sample with this `number`, of those that `seed` gives.
    pub fn new(unseen: CardSet, number: u64, seed: u32) -> Self {
        // The gain comes from neighbours in this list being alike, and aces are like no other card.
        let cards =
            (unseen - CardSet::ACES).iter().chain((unseen & CardSet::ACES).iter()).collect();
        // One seed has 2^16 points.
        let (index, seed) = (u32::from(number as u16), seed.wrapping_add((number >> 16) as u32));
        Self { cards, picked: 0, index, seed }
    }

    /// How many cards it had at first.
    pub fn size(&self) -> usize {
        self.cards.len()
    }

    /// Makes the next deal of `view`, which has had only this stock's cards so far.
    pub fn deal(&mut self, view: &mut View) {
        let dealt = self.cards.len() - view.unseen().len();
        while self.picked < dealt + view.next_deal().len() {
            let rest = &mut self.cards[self.picked..];
            let share = sobol_burley::sample(self.index, self.picked as u32, self.seed);
            let pick = (f64::from(share) * rest.len() as f64) as usize;
            rest[..=pick].rotate_right(1);
            self.picked += 1;
        }
        view.deal(&self.cards[dealt..]);
    }
}
