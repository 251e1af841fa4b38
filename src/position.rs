//! The columns of cards.

use std::iter::successors;

use crate::deal::distinct;
use crate::rules::COLUMN_COUNTS;
use crate::tops::Top;
use crate::{Card, CardSet, Cards, DECK_SIZE, InputError, MAX_COLUMNS};

/// The cards on the table, column by column. It need not be reachable.
///
/// Each column is a chain from its top card down, so a position is small and cheap to copy however
/// tall its columns are. Cards off the table lie on nothing, so equal positions compare equal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    tops: [Top; MAX_COLUMNS],
    under: [Top; DECK_SIZE],
    width: u8,
}

impl Position {
    /// The position with these columns, each bottom card first.
    pub fn new(columns: &[impl AsRef<[Card]>]) -> Result<Self, InputError> {
        if !COLUMN_COUNTS.contains(&columns.len()) {
            return Err(InputError::ColumnCount(columns.len()));
        }
        distinct(columns.iter().flat_map(|cards| cards.as_ref().iter().copied()))?;
        let mut position = Self::empty(columns.len());
        for (column, cards) in columns.iter().enumerate() {
            cards.as_ref().iter().for_each(|&card| position.push(column, card));
        }
        Ok(position)
    }

    pub(crate) fn empty(width: usize) -> Self {
        Self { tops: [Top::GAP; MAX_COLUMNS], under: [Top::GAP; DECK_SIZE], width: width as u8 }
    }

    /// How many columns there are, gaps included.
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// The top card of a column, unless it is a gap.
    pub fn top(&self, column: usize) -> Option<Card> {
        self.tops[column].card()
    }

    /// The card that `card` lies on.
    pub fn under(&self, card: Card) -> Option<Card> {
        self.under[card.index()].card()
    }

    /// The cards in play, from left to right.
    pub fn tops(&self) -> impl Iterator<Item = Card> + Clone {
        (0..self.width()).filter_map(|column| self.top(column))
    }

    /// The empty columns, from left to right.
    pub fn gaps(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.width()).filter(|&column| self.top(column).is_none())
    }

    /// The column that `card` is on top of.
    pub fn column_under(&self, card: Card) -> Option<usize> {
        (0..self.width()).find(|&column| self.top(column) == Some(card))
    }

    /// A column's cards from its top down.
    pub fn downwards(&self, column: usize) -> impl Iterator<Item = Card> + Clone {
        successors(self.top(column), |&card| self.under(card))
    }

    /// A column's cards, bottom card first.
    pub fn column(&self, column: usize) -> Cards {
        let mut cards: Cards = self.downwards(column).collect();
        cards.reverse();
        cards
    }

    /// Every card on the table.
    pub fn cards(&self) -> CardSet {
        (0..self.width()).flat_map(|column| self.downwards(column)).collect()
    }

    /// What shows of each column.
    #[inline]
    pub(crate) fn showing(&self) -> &[Top; MAX_COLUMNS] {
        &self.tops
    }

    pub(crate) fn push(&mut self, column: usize, card: Card) {
        self.under[card.index()] = self.tops[column];
        self.tops[column] = self.tops[column].covered_by(card);
    }

    /// Takes a top card off its column.
    pub(crate) fn lift(&mut self, card: Card) {
        let column = self.column_under(card).expect("only a top card is lifted");
        self.tops[column] = std::mem::replace(&mut self.under[card.index()], Top::GAP);
    }
}
