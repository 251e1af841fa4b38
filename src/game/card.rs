//! Cards and sets of cards.

use std::ops::Sub;

use derive_more::{BitAnd, BitOr, BitOrAssign};

/// Suits in a deck, in the order clubs, diamonds, hearts, spades.
pub const SUITS: usize = 4;
/// Ranks in a full deck: the two is rank 0 and the ace rank 12.
pub const RANKS: usize = 13;
pub const DECK_SIZE: usize = SUITS * RANKS;

/// By a card's index, the lower cards of its suit. Any other six bits stand for no card.
pub(super) static BEATS: [CardSet; 64] = of_each_suit(false);
/// By a card's index, the higher cards of its suit.
static BEATEN_BY: [CardSet; 64] = of_each_suit(true);

const fn of_each_suit(higher: bool) -> [CardSet; 64] {
    let (mut sets, mut index) = ([CardSet::EMPTY; 64], 0);
    while index < DECK_SIZE {
        let side = if higher { !1 << index } else { !(!0 << index) };
        sets[index] = CardSet(CardSet::suit(index / RANKS).0 & side);
        index += 1;
    }
    sets
}

/// A playing card. Its index, 13 × suit + rank, is a promise: users store arrays of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug)]
#[debug("{self}")]
pub struct Card(u8);

impl Card {
    /// The card of this suit (below 4) and rank (below 13).
    pub const fn new(suit: usize, rank: usize) -> Self {
        assert!(suit < SUITS && rank < RANKS);
        Self((RANKS * suit + rank) as u8)
    }

    pub fn from_index(index: usize) -> Option<Self> {
        (index < DECK_SIZE).then_some(Self(index as u8))
    }

    /// 13 × suit + rank.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 0 to 3, in the order CDHS.
    pub const fn suit(self) -> usize {
        self.index() / RANKS
    }

    /// 0 for the two, up to 12 for the ace.
    pub const fn rank(self) -> usize {
        self.index() % RANKS
    }

    /// Aces are high, so nothing discards them.
    pub const fn is_ace(self) -> bool {
        CardSet::ACES.contains(self)
    }

    /// The higher cards of this suit: any of them discards this one.
    pub const fn beaten_by(self) -> CardSet {
        BEATEN_BY[self.index() % 64]
    }

    pub const fn beats(self) -> CardSet {
        BEATS[self.index() % 64]
    }
}

/// A set of cards: one bit for each card index. It iterates in index order.
#[derive(
    Clone, Copy, Default, PartialEq, Eq, Hash, BitAnd, BitOr, BitOrAssign, derive_more::Debug,
)]
#[debug("{self}")]
pub struct CardSet(u64);

impl CardSet {
    pub const EMPTY: Self = Self(0);
    pub const ACES: Self = Self::deck(1);

    /// The deck that keeps the highest `ranks` ranks.
    pub const fn deck(ranks: usize) -> Self {
        let clubs = (1 << RANKS) - (1 << (RANKS - ranks));
        Self(clubs | clubs << RANKS | clubs << (2 * RANKS) | clubs << (3 * RANKS))
    }

    pub const fn suit(suit: usize) -> Self {
        Self(((1 << RANKS) - 1) << (RANKS * suit))
    }

    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The set of the card with this index, which is below 64. It is empty if there is no such card.
    #[inline(always)]
    pub(super) const fn of_index(index: usize) -> Self {
        Self(1 << index & Self::deck(RANKS).0)
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// Adds `card`, and tells whether it was new.
    pub fn insert(&mut self, card: Card) -> bool {
        let new = !self.contains(card);
        self.0 |= 1 << card.0;
        new
    }

    pub fn remove(&mut self, card: Card) {
        self.0 &= !(1 << card.0);
    }

    /// The cards in index order.
    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            let card = (!self.is_empty()).then_some(Card(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(card)
        })
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | 1 << card.0))
    }
}

impl Sub for CardSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
