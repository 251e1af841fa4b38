//! A deck in dealt order, and the deck of each seed.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::rng::{SplitMix64, mix, shuffle};
use super::rules::check_ranks;
use crate::game::{Card, CardSet, DECK_SIZE, InputError, RANKS, SUITS};

pub type CardList = ArrayVec<Card, DECK_SIZE>;

/// A whole deck, full or short, in dealt order. It carries no rules.
#[derive(Clone, PartialEq, Eq, Hash, derive_more::Debug)]
#[debug("{self}")]
pub struct Deal {
    /// A plain array, so that a deal is copied in one step. A short deck is padded.
    cards: [Card; DECK_SIZE],
    size: u8,
}

/// By its number of ranks, each deck in index order.
static ORDERED: LazyLock<[Deal; RANKS + 1]> =
    LazyLock::new(|| std::array::from_fn(|ranks| Deal::ending_in(&[], ranks)));

impl Deal {
    /// The deal of these cards, which must be exactly the deck with `ranks` ranks. Without
    /// `ranks`, the lowest card decides.
    pub fn new(cards: &[Card], ranks: Option<usize>) -> Result<Self, InputError> {
        let present: CardSet = cards.iter().copied().collect();
        let holds_them = |&ranks: &usize| (present - CardSet::deck(ranks)).is_empty();
        let own_ranks = (2..=RANKS).rev().take_while(holds_them).last().unwrap_or(RANKS);
        let ranks = check_ranks(ranks.unwrap_or(own_ranks))?;
        let missing = CardSet::deck(ranks) - present;
        if present.len() < cards.len() {
            distinct(cards.iter().copied()).map_err(|error| match error {
                InputError::Doubled(doubled) if !missing.is_empty() => {
                    InputError::DoubledAndMissing { doubled, missing }
                }
                other => other,
            })?;
        }
        if own_ranks != ranks && present == CardSet::deck(own_ranks) {
            return Err(InputError::RanksDiffer { deck: own_ranks, rules: ranks });
        }
        check_in_deck(present, ranks)?;
        if !missing.is_empty() {
            return Err(InputError::Missing { count: cards.len(), missing });
        }
        Ok(Self::of(cards))
    }

    /// Some deck that ends in `stock`.
    pub(crate) fn ending_in(stock: &[Card], ranks: usize) -> Self {
        let others = CardSet::deck(ranks) - stock.iter().copied().collect();
        Self::of(&others.iter().chain(stock.iter().copied()).collect::<CardList>())
    }

    fn of(deck: &[Card]) -> Self {
        let mut cards = [Card::new(0, 0); DECK_SIZE];
        cards[..deck.len()].copy_from_slice(deck);
        Self { cards, size: deck.len() as u8 }
    }

    /// The deck of a seed. This shuffle is a promise, so it rests on no library: Fisher-Yates
    /// from the last card down, over the deck in index order, with draws from SplitMix64.
    pub fn from_seed(seed: u64, ranks: usize) -> Result<Self, InputError> {
        let mut deal = ORDERED[check_ranks(ranks)?].clone();
        // Mixed first, so that seeds one step apart do not share their draws.
        let mut rng = SplitMix64(mix(seed));
        shuffle(&mut deal.cards[..deal.size.into()], |bound| rng.below(bound));
        Ok(deal)
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.size.into()]
    }

    /// The last `count` cards: the stock when that many are undealt.
    #[inline]
    pub fn last(&self, count: usize) -> &[Card] {
        &self.cards()[self.cards().len() - count..]
    }

    #[must_use]
    pub fn reversed(mut self) -> Self {
        self.cards[..self.size.into()].reverse();
        self
    }

    pub fn ranks(&self) -> usize {
        self.cards().len() / SUITS
    }
}

/// The cards as a set, unless one appears twice.
pub(crate) fn distinct(cards: impl IntoIterator<Item = Card>) -> Result<CardSet, InputError> {
    let mut seen = CardSet::EMPTY;
    match cards.into_iter().find(|&card| !seen.insert(card)) {
        Some(card) => Err(InputError::Doubled(card)),
        None => Ok(seen),
    }
}

pub(crate) fn check_in_deck(cards: CardSet, ranks: usize) -> Result<(), InputError> {
    match (cards - CardSet::deck(ranks)).iter().next() {
        Some(card) => Err(InputError::OutsideDeck { card, ranks }),
        None => Ok(()),
    }
}
