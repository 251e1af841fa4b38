//! The cards of one game as bits of a word, in dealt order from the highest bit down.

use std::num::Wrapping;

use crate::solver::Pruning;
use crate::solver::cuts::{dead_weight, frozen_suits, spent_cards};
use crate::solver::face::card_of;
use crate::solver::layout::Layout;
use crate::solver::tables::Tables;
use crate::{Card, DECK_SIZE, Fill, Game, RANKS};

/// A set of cards. In a column, the lowest bit is the top card.
pub type Cards = u64;

#[inline(always)]
pub fn top(column: Cards) -> Cards {
    column & column.wrapping_neg()
}

/// The cards that could lie on this column.
#[inline(always)]
pub fn above(column: Cards) -> Cards {
    top(column).wrapping_sub(1)
}

/// `cards` or none, without a branch that could not be predicted.
#[inline(always)]
pub fn only_if(condition: bool, cards: Cards) -> Cards {
    cards & Cards::from(condition).wrapping_neg()
}

/// All that a search of one table at a time needs to know of the game.
pub struct Deck<const N: usize> {
    pub layout: Layout<N>,
    /// By card index; 0 for one that has been discarded.
    bits: [Cards; DECK_SIZE],
    pub aces: Cards,
    /// By bit, the lower and the higher cards of the same suit. Bit 64 is a gap.
    lower: [Cards; 65],
    higher: [Cards; 65],
    stocks: [Cards; DECK_SIZE + 1],
    /// The cards that may fill a gap.
    pub movers: Cards,
    /// The cards whose discard is a real choice.
    pub branched: Cards,
    pub sheds_dead_weight: bool,
    pub forgets_spent_cards: bool,
    first_floored_round: usize,
}

impl<const N: usize> Deck<N> {
    pub fn new(game: &Game, pruning: Pruning) -> Self {
        let layout = Layout::<N>::numbered_by_deck(game, pruning);
        let (rules, cards) = (layout.rules, layout.columns[0]);
        let (mut bits, mut lower, mut higher) = ([Cards::MIN; _], [0; _], [0; _]);
        for (bit, &face) in cards.faces.iter().enumerate().filter(|&(_, &face)| face != 0) {
            bits[card_of(face).index()] = 1 << bit;
        }
        for (ranks, suit) in bits.chunks(RANKS).zip(cards.suits) {
            let mut below: Cards = 0;
            for &card in ranks.iter().filter(|&&card| card != 0) {
                let bit = card.trailing_zeros() as usize;
                (lower[bit], higher[bit]) = (below, suit as Cards & !below & !card);
                below |= card;
            }
        }
        let mut stocks = [0; _];
        for round in (1..layout.rounds.len()).rev() {
            let laid = layout.rounds[round].laid.iter().fold(0, |all, cards| all | cards);
            stocks[round - 1] = stocks[round] | laid as Cards;
        }
        let floored = pruning.frozen_suits && frozen_suits::holds(rules);
        Self {
            bits,
            aces: cards.aces as Cards,
            lower,
            higher,
            stocks,
            movers: match rules.fill {
                Fill::Any => Cards::MAX,
                Fill::Aces => cards.aces as Cards,
                Fill::None => 0,
            },
            branched: 0,
            sheds_dead_weight: pruning.dead_weight && dead_weight::holds(rules),
            forgets_spent_cards: pruning.spent_cards && spent_cards::holds(rules),
            first_floored_round: if floored {
                frozen_suits::first_useful_round(&layout)
            } else {
                usize::MAX
            },
            layout,
        }
    }

    /// The cards that the top of this column beats.
    #[inline(always)]
    pub fn lower(&self, column: Cards) -> Cards {
        self.lower[column.trailing_zeros() as usize]
    }

    /// The cards that beat the top of this column.
    #[inline(always)]
    pub fn higher(&self, column: Cards) -> Cards {
        self.higher[column.trailing_zeros() as usize]
    }

    pub fn bit(&self, card: Card) -> Cards {
        self.bits[card.index()]
    }

    /// The cards that are dealt after `round`.
    #[inline(always)]
    pub fn stock(&self, round: usize) -> Cards {
        self.stocks[round]
    }

    /// No real table with these cards, just before the deal of `round`, leaves fewer than this.
    #[inline(always)]
    pub fn floor(&self, columns: &[Cards; N], round: usize) -> u8 {
        if round <= self.first_floored_round {
            return 0;
        }
        let stacks = columns.map(|cards| Wrapping(cards as i64));
        frozen_suits::floor(&self.layout, &Tables { stacks, ..Tables::empty(()) }, round).0 as u8
    }
}
