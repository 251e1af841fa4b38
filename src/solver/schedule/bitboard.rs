//! The cards of one game as bits of a word, in dealt order from the highest bit down.
//!
//! Only a deal lays a card on another, so a column's set of cards fixes their order.

use super::Schedule;
use crate::bits::ones;
use crate::game::{Card, DECK_SIZE, RANKS, SUITS};

/// A set of cards. In a column, the lowest bit is the top card.
pub type Bitboard = u64;

#[inline(always)]
pub fn top(column: Bitboard) -> Bitboard {
    column & column.wrapping_neg()
}

/// The cards that could lie on this column.
#[inline(always)]
pub fn above(column: Bitboard) -> Bitboard {
    top(column).wrapping_sub(1)
}

/// All the cards of this column but its bottom one.
#[inline(always)]
pub fn stacked(column: Bitboard) -> Bitboard {
    column & !(1 << (column | 1).ilog2())
}

/// `cards` or none, without a branch that could not be predicted.
#[inline(always)]
pub fn only_if(condition: bool, cards: Bitboard) -> Bitboard {
    cards & Bitboard::from(condition).wrapping_neg()
}

/// Each card of a set, as a set of its own.
#[inline(always)]
pub fn single_cards(cards: Bitboard) -> impl Iterator<Item = Bitboard> {
    ones(cards).map(|bit| 1 << bit)
}

/// The bit of each card of one game, and sets of cards that the search looks up.
pub struct BitLayout {
    pub schedule: Schedule,
    pub aces: Bitboard,
    pub suits: [Bitboard; SUITS],
    /// By card index; 0 for one that has been discarded.
    pub bits: [Bitboard; DECK_SIZE],
    /// By bit: the card, and the lower and the higher cards of its suit. Bit 64 is a gap.
    cards: [Card; 65],
    lower: [Bitboard; 65],
    higher: [Bitboard; 65],
    /// By round: what it lays on each pile, what is dealt after it, and what those cards beat.
    pub laid: [[Bitboard; 8]; DECK_SIZE + 1],
    pub stocks: [Bitboard; DECK_SIZE + 1],
    pub beaten_by_stock: [Bitboard; DECK_SIZE + 1],
}

impl BitLayout {
    /// A card in the `cell` is laid in round 0, on the pile after the columns.
    pub fn new(schedule: Schedule, cell: Option<Card>) -> Self {
        let (mut bits, mut cards) = ([0; _], [Card::new(0, 0); _]);
        let (mut laid, mut stocks) = ([[0; _]; _], [0; _]);
        let columns = 0..schedule.rules.columns;
        let mut bit: usize = columns.clone().map(|column| schedule.pile(column).len()).sum();
        if let Some(card) = cell {
            (bits[card.index()], cards[bit], laid[0][columns.end]) = (1 << bit, card, 1 << bit);
        }
        for (at, round) in schedule.rounds.iter().enumerate() {
            for column in columns.clone() {
                for &card in &schedule.pile(column)[round.places(column)] {
                    bit -= 1;
                    (bits[card.index()], cards[bit]) = (1 << bit, card);
                    laid[at][column] |= 1 << bit;
                }
            }
            stocks[at] = (1 << bit) - 1;
        }
        let (mut lower, mut higher, mut suits, mut aces) = ([0; _], [0; _], [0; _], 0);
        for (ranks, suit) in bits.chunks(RANKS).zip(&mut suits) {
            let all: Bitboard = ranks.iter().sum();
            for &card in ranks.iter().filter(|&&card| card != 0) {
                let bit = card.trailing_zeros() as usize;
                (lower[bit], higher[bit]) = (*suit, all & !*suit & !card);
                *suit |= card;
            }
            aces |= ranks[RANKS - 1];
        }
        let mut beaten_by_stock = [0; _];
        for round in (0..schedule.last_round()).rev() {
            let dealt = ones(stocks[round] ^ stocks[round + 1]);
            beaten_by_stock[round] =
                dealt.fold(beaten_by_stock[round + 1], |cards, bit| cards | lower[bit]);
        }
        Self { schedule, aces, suits, bits, cards, lower, higher, laid, stocks, beaten_by_stock }
    }

    /// The cards that are in play at the start.
    pub fn deck(&self) -> Bitboard {
        self.suits.iter().sum()
    }

    /// The cards that the top of this column beats.
    #[inline(always)]
    pub fn lower(&self, column: Bitboard) -> Bitboard {
        self.lower[column.trailing_zeros() as usize]
    }

    /// The cards that beat the top of this column.
    #[inline(always)]
    pub fn higher(&self, column: Bitboard) -> Bitboard {
        self.higher[column.trailing_zeros() as usize]
    }

    /// The top of this column, which is no gap.
    #[inline(always)]
    pub fn card(&self, column: Bitboard) -> Card {
        self.cards[column.trailing_zeros() as usize]
    }
}
