//! Text forms: cards, moves, positions, deals, game numbers and saves.

mod cards;
pub(crate) mod csv;
mod deal_spec;
mod decoder;
mod game_number;
mod game_spec;
pub(crate) mod json;
mod kpatience;
mod pysolfc;
mod reading;
mod resolve;
mod save;
mod steps;

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use itertools::Itertools;

use crate::game::{Card, CardSet, DECK_SIZE, Deal, InputError, Move, Position};
use cards::spell;

pub use cards::{parse_cards, parse_deck_cards, scan_cards};
pub use deal_spec::DealSpec;
pub use decoder::Decoder;
pub use game_spec::{GameSpec, Start, parse_moves};
pub use pysolfc::is_pysolfc;
pub use reading::{Program, Reading};
pub use resolve::{Brought, Given, resolve_rules};
pub use save::{SAVE_LIMIT, Save};
pub use steps::steps;

impl FromStr for Position {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (text, cell) = split_cell(text);
        let columns = text.split('/').enumerate().map(|(column, cards)| match cards.trim() {
            "_" | "-" => Ok(Vec::new()),
            "" => Err(format!("column {} is blank: write _ for a gap", column + 1).into()),
            cards => parse_cards(cards),
        });
        let position = Self::new(&columns.collect::<Result<Vec<_>, _>>()?)?;
        match *if matches!(cell, "" | "_" | "-") { Vec::new() } else { parse_cards(cell)? } {
            [] => Ok(position),
            [card] => position.with_cell(card),
            ref cards => Err(InputError::CellCount(cards.len())),
        }
    }
}

/// Splits a position's text into its columns and the cell's card, which is in brackets at the end.
/// Brackets around a whole last column are a list of its cards instead.
fn split_cell(text: &str) -> (&str, &str) {
    let split = text.trim_end().strip_suffix(']').and_then(|rest| rest.rsplit_once('['));
    let split =
        split.filter(|(columns, cell)| !columns.trim_end().ends_with('/') && !cell.contains('/'));
    split.map_or((text, ""), |(columns, cell)| (columns, cell.trim()))
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let word = text.trim();
        let parsed = if word.eq_ignore_ascii_case("deal") {
            Some(Self::Deal)
        } else if let Some(card) = word.strip_prefix(['x', 'X']) {
            card.parse().ok().map(Self::Discard)
        } else {
            word.split_once('-').and_then(|(card, place)| match (card.parse().ok()?, place) {
                (card, "c" | "C") => Some(Self::ToCell(card)),
                (card, column) => {
                    Some(Self::Fill(card, column.parse::<u8>().ok()?.checked_sub(1)?))
                }
            })
        };
        let forms = "write x2H to discard, 9D-3 to fill column 3, 9D-c for the cell, or deal";
        parsed.ok_or_else(|| InputError::is_not(text, format_args!("a move: {forms}")))
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_ascii(&spell(*self), f)
    }
}

fn write_ascii(letters: &[u8], f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(str::from_utf8(letters).map_err(|_| fmt::Error)?)
}

impl Display for CardSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.iter().format(" "))
    }
}

impl Display for Deal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Batches write millions of decks, so this is one write in place of three for each card.
        let mut text = [b' '; 3 * DECK_SIZE];
        for (card, letters) in self.cards().iter().zip(text.as_chunks_mut::<3>().0) {
            letters[..2].copy_from_slice(&spell(*card));
        }
        write_ascii(&text[..3 * self.cards().len() - 1], f)
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let columns = (0..self.width()).map(|column| match &self.column(column)[..] {
            [] => "_".into(),
            cards => spaced(cards).to_string(),
        });
        write!(f, "{}", columns.format(" / "))?;
        self.cell().map_or(Ok(()), |card| write!(f, " [{card}]"))
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Discard(card) => write!(f, "x{card}"),
            Self::Fill(card, gap) => write!(f, "{card}-{}", usize::from(gap) + 1),
            Self::ToCell(card) => write!(f, "{card}-c"),
            Self::Deal => f.write_str("deal"),
        }
    }
}

/// Cards or moves, written with a space between them.
pub fn spaced<T: Display>(items: &[T]) -> impl Display {
    items.iter().format(" ")
}
