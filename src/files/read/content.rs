//! What a cell holds. This, and not a column's name, decides where the deals are.

use rustc_hash::FxHashSet;

use crate::{DECK_SIZE, InputError, NamedDeal, SUITS, scan_cards};

/// The fewest cards that a deck has.
pub(super) const SMALLEST_DECK: usize = 2 * SUITS;

/// What a cell was meant to hold, even if it has a slip in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Blank,
    /// A whole number.
    Number,
    GameNumber,
    /// A whole deck of any size.
    Deck,
    /// This many cards, which make no deck.
    Cards(usize),
    /// A deck's worth of different words: cards in a notation that we do not know.
    ForeignDeck,
    Words,
}

impl Content {
    pub fn of(cell: &str) -> Self {
        use InputError::{LongFloat, NotAGameNumber, NotASeed, Rounded};
        let cell = cell.trim();
        match NamedDeal::parse(cell, None) {
            Ok(NamedDeal::Seed(_)) | Err(LongFloat(_) | Rounded(_)) => Self::Number,
            Ok(NamedDeal::GameNumber(_)) | Err(NotAGameNumber { .. }) => Self::GameNumber,
            Ok(NamedDeal::Deck(_)) => Self::Deck,
            Err(NotASeed(_)) if cell.bytes().all(|byte| byte.is_ascii_digit()) => Self::Number,
            _ if cell.is_empty() => Self::Blank,
            _ => {
                let words = scan_cards(cell).count();
                if 2 * scan_cards(cell).flatten().count() > words {
                    Self::Cards(words)
                } else if is_foreign_deck(cell) {
                    Self::ForeignDeck
                } else {
                    Self::Words
                }
            }
        }
    }

    pub fn has_cards(self) -> bool {
        matches!(self, Self::Deck | Self::Cards(_) | Self::ForeignDeck)
    }
}

fn is_foreign_deck(cell: &str) -> bool {
    let is_a_deck_of = |parts: Vec<&str>| {
        parts.len() == DECK_SIZE && parts.iter().collect::<FxHashSet<_>>().len() == DECK_SIZE
    };
    [',', ';', ' ', '|', '-', '/'].into_iter().any(|mark| {
        is_a_deck_of(cell.split(mark).filter(|part| !part.is_empty()).take(DECK_SIZE + 1).collect())
    })
}

/// Whether these are the numbers of a deck's cards, from 0 or from 1, and shuffled.
pub fn is_numbered_deck(numbers: &[u64]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    let is_counted = sorted.windows(2).all(|pair| pair[1] - pair[0] == 1);
    let is_shuffled = !numbers.is_sorted() && !numbers.iter().rev().is_sorted();
    numbers.len() == DECK_SIZE && sorted[0] <= 1 && is_counted && is_shuffled
}

/// A cell that was stored as a float, as text. A whole number that is too long to be trusted keeps
/// its decimal point, so that it is refused as a seed.
pub fn float_cell(number: f64) -> String {
    match NamedDeal::from_float(number) {
        _ if number.is_nan() => String::new(),
        Err(InputError::LongFloat(_)) => format!("{number:.1}"),
        _ => number.to_string(),
    }
}

pub(super) fn is_blank(cell: &str) -> bool {
    cell.trim_start().is_empty()
}

/// A record's cell; blank if the record ends before it.
pub(super) fn cell(cells: &[impl AsRef<str>], column: usize) -> &str {
    cells.get(column).map_or("", AsRef::as_ref)
}
