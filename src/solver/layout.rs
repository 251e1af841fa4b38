//! What is fixed for a whole game: a bit for each card, and what each deal lays down.
//!
//! A card reaches a column in two ways: it is dealt there, or it moves there while the column is
//! empty. So a column is a bottom card, which may be any card, under some of the cards dealt to
//! that column, in dealt order. Each column numbers its own cards downwards from the bottom bit:
//!
//! ```text
//! stack    0 1 . . 1 . 1 . . . . 1 . . . 0        bottom   the face of the bottom card
//!            ^     ^   ^         ^
//!       bottom     dealt early   the top card is the lowest set bit
//! ```
//!
//! A card at the bottom always has the bottom bit and never its own, and a gap is all zeros. So
//! each position has exactly one form, and two are equal just when their numbers are.

use arrayvec::ArrayVec;

use super::Pruning;
use super::cuts::idle_rounds::{self, is_idle};
use super::face::{face, is_ace_face, suit_bit, suit_of};
use super::lanes::Lane;
use crate::{Card, DECK_SIZE, Game, Rules, SUITS};

/// A deal, and the play until the next.
#[derive(Clone, Copy)]
pub struct Round<const N: usize> {
    /// The cards that the deal lays on each column.
    pub laid: [i64; N],
    /// The first of them, which becomes the bottom card if the column is empty.
    pub first_bits: [i64; N],
    pub first_faces: [u8; N],
    /// The face of the last of them, or 0.
    pub tops: [u8; N],
    /// One bit for each suit among the `tops`.
    pub suits_shown: u8,
    /// The column that is dealt to last.
    pub last_column: u8,
    /// How many of the game's deals it stands for.
    pub deals: u8,
}

/// The cards that one column has bits for.
#[derive(Clone, Copy)]
pub struct Column {
    pub faces: [u8; 64],
    pub suits: [i64; SUITS],
    pub aces: i64,
}

/// A game in the solver's terms. Round 0 "deals" the starting position on an empty table.
pub struct Layout<const N: usize> {
    pub rules: Rules,
    pub columns: [Column; N],
    pub rounds: ArrayVec<Round<N>, { DECK_SIZE + 1 }>,
}

impl<const N: usize> Layout<N> {
    pub fn empty(rules: Rules) -> Self {
        Self { rules, columns: [Column::EMPTY; N], rounds: ArrayVec::new() }
    }

    /// Lays out `game` for lanes of this kind, and tells whether they have a bit for every card.
    pub fn number_by_column<T: Lane>(&mut self, game: &Game, pruning: Pruning) -> bool {
        let mut bits = [T::BOTTOM.ilog2(); N];
        self.number(game, pruning, |column| {
            bits[column] = bits[column].saturating_sub(1);
            bits[column]
        });
        !bits.contains(&0)
    }

    /// A layout in which a card has the same bit in every column, and keeps it at the bottom.
    pub fn numbered_by_deck(game: &Game, pruning: Pruning) -> Self {
        let (mut layout, mut bit) = (Self::empty(game.table().rules()), i64::BOTTOM.ilog2());
        layout.number(game, pruning, |_| {
            bit -= 1;
            bit
        });
        let mut deck = Column::EMPTY;
        for column in &layout.columns {
            let cards = (0..).zip(column.faces).filter(|&(_, face)| face != 0);
            cards.for_each(|(bit, face)| deck.add(face, bit));
        }
        layout.columns = [deck; N];
        layout
    }

    #[inline(always)]
    fn number(&mut self, game: &Game, pruning: Pruning, mut next_bit: impl FnMut(usize) -> u32) {
        let joins_idle_rounds = pruning.idle_rounds && idle_rounds::holds(self.rules);
        let mut lay = |round: &mut Round<N>, column: usize, card: Card| {
            let (face, bit) = (face(card), next_bit(column));
            self.columns[column].add(face, bit);
            round.lay(column, face, bit);
        };
        let mut round = Round::push_onto(&mut self.rounds);
        for column in 0..N {
            for card in game.table().position().column(column) {
                lay(round, column, card);
            }
        }
        round.show_suits();
        let mut stock = game.stock();
        while !stock.is_empty() {
            if !(joins_idle_rounds && is_idle(round)) {
                round = Round::push_onto(&mut self.rounds);
            }
            // A constant number of columns spares a division for each card.
            let deal = Rules { columns: N, ..self.rules }.next_deal(stock.len());
            let dealt;
            (dealt, stock) = stock.split_at(deal.len());
            deal.zip(dealt).for_each(|(column, &card)| lay(round, column, card));
            round.deals += 1;
            round.show_suits();
        }
    }

    pub fn last_round(&self) -> usize {
        self.rounds.len() - 1
    }
}

impl Column {
    const EMPTY: Self = Self { faces: [0; 64], suits: [0; SUITS], aces: 0 };

    #[inline(always)]
    fn add(&mut self, face: u8, bit: u32) {
        self.faces[bit as usize % 64] = face;
        self.suits[suit_of(face)] |= 1 << bit;
        self.aces |= i64::from(is_ace_face(face)) << bit;
    }
}

impl<const N: usize> Round<N> {
    const EMPTY: Self = Self {
        laid: [0; N],
        first_bits: [0; N],
        first_faces: [0; N],
        tops: [0; N],
        suits_shown: 0,
        last_column: 0,
        deals: 0,
    };

    #[inline(always)]
    fn push_onto(rounds: &mut ArrayVec<Self, { DECK_SIZE + 1 }>) -> &mut Self {
        rounds.push(Self::EMPTY);
        rounds.last_mut().expect("it was just pushed")
    }

    #[inline(always)]
    fn lay(&mut self, column: usize, face: u8, bit: u32) {
        if self.laid[column] == 0 {
            (self.first_bits[column], self.first_faces[column]) = (1 << bit, face);
        }
        self.laid[column] |= 1 << bit;
        (self.tops[column], self.last_column) = (face, column as u8);
    }

    #[inline(always)]
    fn show_suits(&mut self) {
        self.suits_shown = self.tops.iter().fold(0, |suits, &face| suits | suit_bit(face));
    }
}
