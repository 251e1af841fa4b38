//! What a cell was meant to hold, even if it has a slip in it.

use rustc_hash::FxHashSet;

use crate::format::{DealSpec, GameSpec, scan_cards};
use crate::game::{DECK_SIZE, InputError, SUITS};

/// The fewest cards that a deck has.
pub(super) const SMALLEST_DECK: usize = 2 * SUITS;
/// A longer cell is judged by its start.
const LONGEST_LOOK: usize = 1 << 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Blank,
    /// A number of any kind.
    Number,
    /// A game number, or a game in progress.
    Game,
    /// A whole deck of any size.
    Deck,
    /// This many cards, which make no deck.
    Cards(usize),
    /// Columns of cards.
    Position,
    /// A deck in a notation that we do not know.
    Foreign,
    Words,
}

impl Content {
    pub fn of(cell: &str) -> Self {
        use InputError::{NotAGameNumber, NotAMove, NotASwitch, UnknownChoice};
        let cell = cell[..cell.floor_char_boundary(LONGEST_LOOK)].trim();
        let is_numeric = |letter: char| letter.is_ascii_digit() || "+-.,eE#'\"".contains(letter);
        match GameSpec::parse(cell, None) {
            _ if cell.is_empty() => Self::Blank,
            Err(InputError::NumberedCards) if is_foreign(cell) => Self::Foreign,
            _ if cell.chars().all(is_numeric) && cell.contains(|it: char| it.is_ascii_digit()) => {
                // E2 is a name.
                if cell.starts_with(char::is_alphabetic) { Self::Words } else { Self::Number }
            }
            Ok(game) => match game.fresh() {
                Some(DealSpec::Deck(_)) => Self::Deck,
                Some(DealSpec::Seed(_)) if game.brings().is_none() => Self::Words,
                _ => Self::Game,
            },
            Err(NotAGameNumber { .. } | NotAMove(_) | NotASwitch(_) | UnknownChoice { .. }) => {
                Self::Game
            }
            Err(_) => Self::of_words(cell),
        }
    }

    fn of_words(cell: &str) -> Self {
        let words =
            || cell.split('/').filter(|it| !matches!(it.trim(), "_" | "-")).flat_map(scan_cards);
        let count = words().count();
        match 2 * words().flatten().count() > count {
            true if cell.matches('/').count() >= 2 => Self::Position,
            true => Self::Cards(count),
            false if is_foreign(cell) => Self::Foreign,
            false => Self::Words,
        }
    }

    pub fn has_cards(self) -> bool {
        matches!(self, Self::Deck | Self::Cards(_) | Self::Position | Self::Foreign)
    }

    /// Whether it was meant as a deal: it is one, or has over half of a deck's `size` in cards.
    pub fn is_most_of(self, size: usize) -> bool {
        if let Self::Cards(count) = self { 2 * count > size } else { self.speaks() }
    }

    /// Whether it needs no name to be taken for a deal, or for a part of one.
    pub fn speaks(self) -> bool {
        self.has_cards() || self == Self::Game
    }
}

pub(super) fn words(cell: &str) -> impl Iterator<Item = &str> {
    let is_mark = |letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric();
    cell.split(is_mark).filter(|word| !word.is_empty())
}

/// Whether it lists a deck's worth of different things: a word each, or a few of a small set.
fn is_foreign(cell: &str) -> bool {
    let words: Vec<_> = words(cell).collect();
    let each = words.len() / DECK_SIZE;
    let distinct = |size: usize| words.chunks(size).collect::<FxHashSet<_>>().len();
    each > 0
        && words.len() == each * DECK_SIZE
        && distinct(each) == DECK_SIZE
        && (each == 1 || distinct(1) <= DECK_SIZE / 2)
}

/// The whole number in a cell.
pub(super) fn whole(cell: &str) -> Option<u64> {
    DealSpec::parse(cell, None).ok()?.seed()
}

/// Whether a program wrote this for a value that it lacks.
pub(super) fn is_missing(cell: &str) -> bool {
    let is_error = cell.starts_with('#') && cell.ends_with(['!', '?']);
    is_error
        || ["NA", "N/A", "#N/A", "NaN", "null", "None"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(cell))
}

/// Whether these are the numbers of a deck's cards, from 0 or from 1, and shuffled.
pub fn is_numbered_deck(numbers: &[u64]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    let is_counted = sorted.windows(2).all(|pair| pair[1] - pair[0] == 1);
    let is_shuffled = !numbers.is_sorted() && !numbers.iter().rev().is_sorted();
    // Fewer seeds are in such an order by chance.
    numbers.len() > 2 * SMALLEST_DECK && sorted[0] <= 1 && is_counted && is_shuffled
}

/// A cell that was stored as a float, as text. A whole number that is too long to be trusted keeps
/// its decimal point, so that it is refused as a seed.
pub fn float_cell(number: f64) -> String {
    match DealSpec::from_float(number) {
        _ if number.is_nan() => String::new(),
        Err(InputError::LongFloat(_)) => format!("{number:.1}"),
        _ => number.to_string(),
    }
}
