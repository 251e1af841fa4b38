//! What is known of a deal before the search: which cards each deal lays on which column.
//!
//! Under `dealing=gaps` the columns depend on the play, so each card is a round of its own, and is
//! listed in the first column.

mod bitboard;

use std::ops::Range;

use arrayvec::ArrayVec;

pub use self::bitboard::{BitLayout, Bitboard, above, only_if, single_cards, stacked, top};
use crate::game::column_set::ColumnSet;
use crate::game::{Card, DECK_SIZE, Dealing, Game, MAX_COLUMNS, Rules};

/// A deal, and the play until the next. Round 0 "deals" the starting position on empty columns.
#[derive(Clone, Copy, Default)]
pub struct Round {
    /// A byte for each column: how many cards it has been dealt before this round, and after.
    before: u64,
    after: u64,
    /// One bit for each suit that the deal leaves on top of some column.
    pub suits_shown: u8,
    /// The column that is dealt to last.
    pub last_column: u8,
    /// How many of the game's deals it stands for.
    pub deals: u8,
}

impl Round {
    /// The indexes of this round's cards in the [`Schedule::pile`] of `column`.
    #[inline(always)]
    pub fn places(&self, column: usize) -> Range<usize> {
        let count = |counts: u64| usize::from((counts >> (8 * column)) as u8);
        count(self.before)..count(self.after)
    }
}

/// The rounds of one game, and the cards that each column is dealt.
pub struct Schedule {
    pub rules: Rules,
    piles: [[Card; 64]; MAX_COLUMNS],
    pub rounds: ArrayVec<Round, { DECK_SIZE + 1 }>,
}

impl Schedule {
    /// The schedule of `game`, played by `rules`. A round that `is_idle` is joined to the next.
    #[inline(always)]
    pub fn new(game: &Game, rules: Rules, is_idle: impl Fn(&Round) -> bool) -> Self {
        let (mut piles, mut rounds) = ([[Card::new(0, 0); _]; _], ArrayVec::new());
        // `suits` has a byte for each column, with the bit of the suit that this round put on top.
        let mut lay = |round: &mut Round, suits: &mut u64, column: usize, card: Card| {
            piles[column][round.places(column).end % 64] = card;
            *suits = *suits & !(0xFF << (8 * column)) | 1 << (8 * column + card.suit());
            (round.after, round.last_column) = (round.after + (1 << (8 * column)), column as u8);
        };
        let (mut round, mut suits, mut stock) = (Round::default(), 0, game.stock());
        for column in 0..rules.columns {
            let cards = game.view().position().column(column);
            cards.iter().for_each(|&card| lay(&mut round, &mut suits, column, card));
        }
        loop {
            let shown = [32, 16, 8].iter().fold(suits, |suits, shift| suits | suits >> shift);
            round.suits_shown = shown as u8;
            if stock.is_empty() || !is_idle(&round) {
                rounds.push(round);
                (round.before, round.deals, suits) = (round.after, 0, 0);
            }
            if stock.is_empty() {
                return Self { rules, piles, rounds };
            }
            let deal = rules.next_deal(stock.len(), ColumnSet::all(1));
            let dealt;
            (dealt, stock) = stock.split_at(deal.len());
            // Where the rules are constants, a whole row unrolls.
            if rules.dealing == Dealing::Row && dealt.len() == rules.columns {
                (0..rules.columns)
                    .for_each(|column| lay(&mut round, &mut suits, column, dealt[column]));
            } else {
                deal.zip(dealt)
                    .for_each(|(column, &card)| lay(&mut round, &mut suits, column, card));
            }
            round.deals += 1;
        }
    }

    #[inline(always)]
    pub fn last_round(&self) -> usize {
        self.rounds.len() - 1
    }

    /// All the cards that `column` is dealt, the first one first.
    #[inline(always)]
    pub fn pile(&self, column: usize) -> &[Card] {
        &self.piles[column][..self.rounds[self.last_round()].places(column).end]
    }
}
