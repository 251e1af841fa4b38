//! The cards on the table.

use std::hash::{Hash, Hasher};
use std::hint::select_unpredictable;
use std::iter::successors;

use super::column_set::ColumnSet;
use super::deal::distinct;
use super::rules::COLUMN_COUNTS;
use super::top_card::TopCard;
use crate::game::{Card, CardList, CardSet, DECK_SIZE, InputError, MAX_COLUMNS};

pub const CELL: usize = MAX_COLUMNS;

/// The cards on the table, column by column, and the one in the cell. It need not be reachable.
///
/// Each column is a chain from its top card down, so a position is small and cheap to copy however
/// tall its columns are. Cards off the table lie on nothing, so equal positions compare equal.
#[derive(Clone, Copy, Eq, derive_more::Debug)]
#[debug("{self}")]
pub struct Position {
    tops: [TopCard; MAX_COLUMNS + 1],
    under: [TopCard; DECK_SIZE],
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

    pub fn with_cell(mut self, card: Card) -> Result<Self, InputError> {
        if self.cell().is_some() {
            return Err(InputError::CellCount(2));
        }
        distinct(self.cards().iter().chain([card]))?;
        self.push(CELL, card);
        Ok(self)
    }

    pub(crate) fn empty(width: usize) -> Self {
        Self { tops: [TopCard::GAP; _], under: [TopCard::GAP; _], width: width as u8 }
    }

    /// How many columns there are, gaps included.
    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn top(&self, column: usize) -> Option<Card> {
        self.tops[column].card()
    }

    pub fn cell(&self) -> Option<Card> {
        self.top(CELL)
    }

    pub fn under(&self, card: Card) -> Option<Card> {
        self.under[card.index()].card()
    }

    /// The top that lifting this one would leave, without a branch. A gap stays a gap.
    #[inline(always)]
    pub(crate) fn uncovered_by(&self, top: TopCard) -> TopCard {
        let is_gap = top == TopCard::GAP;
        select_unpredictable(is_gap, top, self.under[select_unpredictable(is_gap, 0, top.index())])
    }

    pub fn tops(&self) -> impl Iterator<Item = Card> + Clone {
        (0..self.width()).filter_map(|column| self.top(column))
    }

    /// The top cards of some `columns`, among which may be the [`CELL`].
    #[inline(always)]
    pub(crate) fn tops_of(&self, columns: ColumnSet) -> impl Iterator<Item = Card> {
        columns.iter().filter_map(|column| self.top(column))
    }

    pub fn gaps(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.width()).filter(|&column| self.top(column).is_none())
    }

    /// The column that `card` is on top of, or [`CELL`] if it is in the cell.
    #[inline]
    pub fn source_of(&self, card: Card) -> Option<usize> {
        self.tops.iter().position(|top| top.index() == card.index())
    }

    /// The column that `card` lies in at any depth, or [`CELL`] if it is in the cell.
    #[inline]
    pub fn pile_of(&self, card: Card) -> Option<usize> {
        let holds_it = |&column: &usize| self.top_down(column).any(|other| other == card);
        self.source_of(card).or_else(|| (0..self.width()).find(holds_it))
    }

    pub fn top_down(&self, column: usize) -> impl Iterator<Item = Card> + Clone {
        successors(self.top(column), |&card| self.under(card))
    }

    /// A column's cards, bottom card first.
    pub fn column(&self, column: usize) -> CardList {
        let mut cards: CardList = self.top_down(column).collect();
        cards.reverse();
        cards
    }

    /// Every card on the table, and that in the cell.
    pub fn cards(&self) -> CardSet {
        (0..self.width()).flat_map(|column| self.top_down(column)).chain(self.cell()).collect()
    }

    /// How many [cards](Self::cards) there are. One link leads to each, so no column is walked.
    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        let links = self.tops.iter().chain(&self.under);
        links.fold(0_u8, |count, link| count + u8::from(*link != TopCard::GAP)).into()
    }

    /// This position with its columns sorted, so that all orders of the same columns compare equal.
    #[inline]
    #[must_use]
    pub(crate) fn sorted(mut self) -> Self {
        self.tops[..usize::from(self.width)].sort_unstable_by_key(|top| top.0);
        self
    }

    /// The columns whose top card lies on a higher one of its suit.
    #[inline]
    pub(crate) fn beaten_from_beneath(&self) -> ColumnSet {
        ColumnSet::of(self.top_cards(), |top| {
            top.card().is_some_and(|card| self.under[card.index()].beats().contains(card))
        })
    }

    /// The top card of each column, packed for the move generator.
    #[inline]
    pub(crate) fn top_cards(&self) -> &[TopCard; MAX_COLUMNS] {
        self.tops.first_chunk().expect("the cell is last")
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, column: usize, card: Card) {
        let under = self.tops[column];
        self.under[card.index()] = under;
        self.tops[column] = TopCard::of(card.index() as u8, 1 + u8::from(under != TopCard::GAP));
    }

    #[inline]
    pub(crate) fn remove_top(&mut self, card: Card) {
        self.pop(self.source_of(card).expect("only a top card is lifted"));
    }

    /// Moves `card`, and any that lie on it, into an empty column.
    #[inline]
    pub(crate) fn move_stack(&mut self, card: Card, gap: usize) {
        let source = self.pile_of(card).expect("only a card on the table moves");
        let uncovered = std::mem::replace(&mut self.under[card.index()], TopCard::GAP);
        self.tops[gap] = std::mem::replace(&mut self.tops[source], uncovered);
        // The link that leads to the card must say that it covers none now.
        let mut link = &mut self.tops[gap];
        while link.index() != card.index() {
            let above = link.index();
            link = &mut self.under[above];
        }
        *link = TopCard::of(card.index() as u8, 1);
    }

    /// Takes the top card off `column`, which is no gap.
    #[inline]
    pub(crate) fn pop(&mut self, column: usize) -> Card {
        let card = self.top(column).expect("a gap has no card to lift");
        self.tops[column] = std::mem::replace(&mut self.under[card.index()], TopCard::GAP);
        card
    }
}

impl Hash for Position {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let mut bytes = [0_u8; 64];
        bytes[..DECK_SIZE].copy_from_slice(bytemuck::cast_slice(&self.under));
        bytes[56..63].copy_from_slice(bytemuck::cast_slice(&self.tops));
        let words: [u64; 8] = bytemuck::cast(bytes);
        words.iter().for_each(|&word| state.write_u64(word ^ word >> 29));
    }
}

impl PartialEq for Position {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        let bytes = bytemuck::cast_slice::<TopCard, u8>;
        bytes(&self.tops) == bytes(&other.tops)
            && bytes(&self.under) == bytes(&other.under)
            && self.width == other.width
    }
}
