//! One game's columns, in the slots of the array that shows them.

use crate::game::column_set::ColumnSet;
use crate::game::top_card::TopCard;
use crate::game::{CardSet, Deal, MAX_COLUMNS, Position, Rules};

pub const NO_CARD: i8 = -1;

/// What a move needs to know of a game besides its slots.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Summary {
    pub tops: [TopCard; MAX_COLUMNS],
    pub heights: [u8; MAX_COLUMNS],
    pub stock_size: u8,
    pub left: u8,
}

/// One game's part of the array: for each column, `depth` card indexes from the bottom up. It does
/// not check moves.
pub struct Slots<'a> {
    pub summary: &'a mut Summary,
    pub slots: &'a mut [i8],
    pub depth: usize,
}

impl Slots<'_> {
    pub fn lay_out(&mut self, position: &Position) {
        for column in 0..position.width() {
            position.column(column).iter().for_each(|card| self.push(column, card.index() as u8));
        }
        if let Some(card) = position.cell() {
            self.slots[position.width() * self.depth] = card.index() as i8;
        }
    }

    /// Makes the next deal of `deck`, and returns its cards.
    #[inline(always)]
    pub fn deal(&mut self, deck: &Deal, rules: Rules) -> CardSet {
        let stock = deck.last(self.summary.stock_size.into());
        let (columns, mut dealt) = (rules.next_deal(stock.len(), ColumnSet::NONE), CardSet::EMPTY);
        self.summary.stock_size -= columns.len() as u8;
        for (column, &card) in columns.zip(stock) {
            self.push(column, card.index() as u8);
            dealt.insert(card);
        }
        dealt
    }

    #[inline(always)]
    pub fn push(&mut self, column: usize, index: u8) {
        let height = self.summary.heights[column];
        self.slots[column * self.depth + usize::from(height)] = index as i8;
        self.summary.heights[column] = height + 1;
        self.summary.tops[column] = TopCard::of(index, height + 1);
    }

    /// Takes the top card off a column, and returns its index.
    #[inline(always)]
    pub fn pop(&mut self, column: usize) -> u8 {
        let height = self.summary.heights[column] - 1;
        let at = column * self.depth + usize::from(height);
        let lifted = std::mem::replace(&mut self.slots[at], NO_CARD);
        self.summary.heights[column] = height;
        self.summary.tops[column] = TopCard::of(self.slots[at.saturating_sub(1)] as u8, height);
        lifted as u8
    }
}
