//! Moves by their columns, numbered alike in every game.

use thiserror::Error;

use crate::game::movegen::MoveMask;
use crate::game::{
    CELL, Card, DECK_SIZE, FillRule, Game, IllegalMove, MAX_COLUMNS, Move, Rules, View,
};

/// A move that names columns in place of a card. Stacks have no such form, only numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Deal,
    Discard(usize),
    /// Move the top card of the first column, or the card in the [`CELL`], into the second.
    Fill(usize, usize),
    ToCell(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ActionError {
    #[error("{number} is not an action: they run from 0 to {last}")]
    NotAnAction { number: i64, last: usize },
    #[error("action {number} is illegal: there is no card where it takes one from")]
    NoCard { number: i64 },
    #[error("action {number} is illegal: it moves a stack, but no card lies on {card}")]
    NoStack { number: i64, card: Card },
    #[error("action {number} ({}) is illegal: {}", illegal.attempt, illegal.reason)]
    Illegal { number: i64, illegal: IllegalMove },
}

impl Action {
    /// In place of a number, for a game that does not move.
    pub(super) const NONE: u16 = u16::MAX;

    /// How many actions there are. A fill of a column from itself has a number, but is never legal.
    pub const fn count(rules: Rules) -> usize {
        let cards = if matches!(rules.fill, FillRule::Stacks) { DECK_SIZE } else { 0 };
        Self::first_stack(rules) + cards * rules.columns
    }

    /// Stacks come last, by their lowest card and then by gap. By place, their numbers would depend
    /// on how tall a column can grow.
    const fn first_stack(rules: Rules) -> usize {
        1 + rules.columns * (1 + rules.columns + 2 * rules.cell as usize)
    }

    /// The deal is 0. Then come the discards by column, and the fills by source and then by gap.
    /// A cell is the last source, and the moves to it follow.
    pub const fn number(self, columns: usize) -> u16 {
        let (row, column) = match self {
            Self::Deal => return 0,
            Self::Discard(column) => (0, column),
            Self::Fill(CELL, gap) => (1 + columns, gap),
            Self::Fill(source, gap) => (1 + source, gap),
            Self::ToCell(column) => (2 + columns, column),
        };
        (1 + row * columns + column) as u16
    }

    /// The number of a move that is legal at `view`.
    pub fn number_of(legal: Move, view: &View) -> u16 {
        let rules = view.rules();
        let action = match (legal, legal.card().and_then(|card| view.position().source_of(card))) {
            (Move::Fill(card, gap), None) => {
                let first = Self::first_stack(rules) + card.index() * rules.columns;
                return first as u16 + u16::from(gap);
            }
            (Move::Fill(_, gap), Some(source)) => Self::Fill(source, gap.into()),
            (Move::ToCell(_), Some(column)) => Self::ToCell(column),
            (_, Some(column)) => Self::Discard(column),
            (_, None) => Self::Deal,
        };
        action.number(rules.columns)
    }

    /// The numbers of a line that is legal in `game`.
    pub(super) fn numbers(game: &Game, line: &[Move]) -> Vec<u16> {
        let mut ahead = game.clone();
        let number = |&step: &Move| {
            let number = Self::number_of(step, ahead.view());
            ahead.play(step).expect("the line is legal");
            number
        };
        line.iter().map(number).collect()
    }

    /// The move that a number below [`Action::count`] stands for at `view`, unless it takes a card
    /// from a gap.
    pub fn move_at(number: u16, view: &View) -> Option<Move> {
        let (columns, position) = (view.rules().columns, view.position());
        if let Some(stack) = usize::from(number).checked_sub(Self::first_stack(view.rules())) {
            return Some(Move::Fill(Card::from_index(stack / columns)?, (stack % columns) as u8));
        }
        let Some(number) = usize::from(number).checked_sub(1) else { return Some(Move::Deal) };
        Some(match (number / columns, number % columns) {
            (0, column) => Move::Discard(position.top(column)?),
            (row, gap) if row <= columns => Move::Fill(position.top(row - 1)?, gap as u8),
            (row, gap) if row == columns + 1 => Move::Fill(position.cell()?, gap as u8),
            (_, column) => Move::ToCell(position.top(column)?),
        })
    }

    /// Says why the action of this number cannot be played at `view`, if it cannot.
    pub fn check(number: i64, view: &View) -> Result<Move, ActionError> {
        let last = Self::count(view.rules()) - 1;
        let known = u16::try_from(number).ok().filter(|&known| usize::from(known) <= last);
        let known = known.ok_or(ActionError::NotAnAction { number, last })?;
        let attempt = Self::move_at(known, view).ok_or(ActionError::NoCard { number })?;
        view.check(attempt).map_err(|illegal| ActionError::Illegal { number, illegal })?;
        match attempt.card() {
            // A top card has its own number.
            Some(card) if Self::number_of(attempt, view) != known => {
                Err(ActionError::NoStack { number, card })
            }
            _ => Ok(attempt),
        }
    }
}

/// The legal actions of a game, one bit for each number but those of stacks. The top bit says that
/// the game is over.
#[derive(Clone, Copy)]
pub struct ActionSet(pub u64);

impl ActionSet {
    /// The set for the moves of a `mask`, without a branch.
    #[inline(always)]
    pub fn new(mask: MoveMask, columns: usize, is_over: bool) -> Self {
        /// How many sets of sources there are, with the cell or without.
        const SETS: usize = 2 << CELL;
        /// For each count of columns and each set of sources, the bit of each one's first fill.
        static FIRST_FILLS: [[u64; SETS]; MAX_COLUMNS + 1] = {
            let (mut first_fills, mut at) = ([[0; SETS]; MAX_COLUMNS + 1], 0);
            while at < (MAX_COLUMNS + 1) * SETS {
                let (columns, sources) = (at / SETS, at % SETS);
                if sources > 0 {
                    let first = Action::Fill(sources.trailing_zeros() as usize, 0).number(columns);
                    first_fills[columns][sources] =
                        first_fills[columns][sources & (sources - 1)] | 1 << first;
                }
                at += 1;
            }
            first_fills
        };
        let MoveMask { discards, movers, gaps, to_cell, may_deal } = mask;
        let fills = FIRST_FILLS[columns][usize::from(movers.0)] * u64::from(gaps.0);
        let others = u64::from(may_deal) | u64::from(discards.0) << 1;
        let to_cell = u64::from(to_cell.0) << Action::ToCell(0).number(columns);
        Self(others | fills | to_cell | u64::from(is_over) << 63)
    }

    #[inline(always)]
    pub fn is_over(self) -> bool {
        self.0 >> 63 == 1
    }

    /// Whether the game goes on, and allows the action of this number.
    #[inline(always)]
    pub fn plays(self, number: i64) -> bool {
        !self.is_over() & (0..64).contains(&number) & (self.0.wrapping_shr(number as u32) & 1 == 1)
    }
}
