//! What is fixed for a whole game: a bit for each card, and what each deal lays down.
//!
//! A card reaches a column in two ways: it is dealt there, or it moves there while the column is
//! empty. So a column is a bottom card, which may be any card, under some of the cards dealt to
//! that column, in dealt order. Each column numbers its own cards backwards from bit 1:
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

use super::face::face;
use super::lanes::Lane;
use crate::{Card, DECK_SIZE, Game, Rules, SUITS};

/// The cards that one deal lays on one column.
#[derive(Clone, Copy)]
pub struct Laid {
    pub bits: i64,
    /// The first of them, which becomes the bottom card if the column is empty.
    pub first_bit: i64,
    pub first_face: u8,
}

/// A deal, and the play until the next.
#[derive(Clone, Copy)]
pub struct Round<const N: usize> {
    pub laid: [Laid; N],
    /// One bit for each suit that the deal puts on top of some column.
    pub suits_shown: u8,
}

/// The cards that one column is ever dealt.
#[derive(Clone, Copy)]
pub struct Column {
    pub faces: [u8; 64],
    pub suits: [i64; SUITS],
    pub aces: i64,
    /// The bit of the next card to be numbered.
    next_bit: usize,
}

/// A game in the solver's terms. Round 0 "deals" the starting position on an empty table.
pub struct Layout<const N: usize> {
    pub rules: Rules,
    pub columns: [Column; N],
    pub rounds: ArrayVec<Round<N>, { DECK_SIZE + 1 }>,
}

impl<const N: usize> Layout<N> {
    pub fn new(game: &Game) -> Self {
        let rules = game.table().rules();
        let empty = Column { faces: [0; 64], suits: [0; SUITS], aces: 0, next_bit: 1 };
        let mut layout = Self { rules, columns: [empty; N], rounds: ArrayVec::new() };

        // The bits count backwards, so list the cards first and number them from the last.
        let mut cards = ArrayVec::<(u8, u8, Card), DECK_SIZE>::new();
        for column in 0..N {
            let stack = game.table().position().column(column);
            cards.extend(stack.into_iter().map(|card| (0, column as u8, card)));
        }
        layout.rounds.push(Round::EMPTY);
        let mut stock = game.stock();
        while !stock.is_empty() {
            let (round, deal) = (layout.rounds.len() as u8, rules.next_deal(stock.len()));
            let dealt;
            (dealt, stock) = stock.split_at(deal.len());
            deal.zip(dealt).for_each(|(column, &card)| cards.push((round, column as u8, card)));
            layout.rounds.push(Round::EMPTY);
        }
        for &(round, column, card) in cards.iter().rev() {
            let bit = layout.columns[usize::from(column)].number(card);
            layout.rounds[usize::from(round)].lay_under(column.into(), card, bit);
        }
        layout
    }

    /// Whether lanes of this kind have a bit for every card.
    pub fn fits<T: Lane>(&self) -> bool {
        self.columns.iter().all(|column| 1 << column.next_bit <= T::BOTTOM)
    }

    pub fn last_round(&self) -> usize {
        self.rounds.len() - 1
    }
}

impl Column {
    /// The faces of the cards with these bits.
    pub fn faces_of(&self, bits: i64) -> impl Iterator<Item = u8> {
        (1..self.next_bit).filter(move |bit| bits >> bit & 1 == 1).map(|bit| self.faces[bit])
    }

    fn number(&mut self, card: Card) -> i64 {
        let bit = 1 << self.next_bit;
        self.faces[self.next_bit] = face(card);
        self.suits[card.suit()] |= bit;
        self.aces |= bit * i64::from(card.is_ace());
        self.next_bit += 1;
        bit
    }
}

impl<const N: usize> Round<N> {
    const EMPTY: Self =
        Self { laid: [Laid { bits: 0, first_bit: 0, first_face: 0 }; N], suits_shown: 0 };

    fn lay_under(&mut self, column: usize, card: Card, bit: i64) {
        let above = self.laid[column].bits;
        self.suits_shown |= u8::from(above == 0) << card.suit();
        self.laid[column] = Laid { bits: above | bit, first_bit: bit, first_face: face(card) };
    }
}
