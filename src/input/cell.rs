//! A cell of a table, and what it was meant to hold, even if it has a slip in it.

use std::borrow::Cow;

use derive_more::{Display, From};
use rustc_hash::FxHashSet;

use crate::format::{DealSpec, GameSpec, Reading, parse_moves, scan_cards};
use crate::game::{DECK_SIZE, InputError, NamedRules, Position, SUITS};

/// The most bytes of a line, or of a cell that is copied to the output.
pub(super) const LINE_LIMIT: usize = 1_000_000;
/// The fewest cards that a deck has.
pub(super) const SMALLEST_DECK: usize = 2 * SUITS;
/// A longer cell is judged by its start.
const LONGEST_LOOK: usize = 1 << 13;

#[derive(Clone, Debug, PartialEq, From)]
pub enum Cell<'a> {
    /// Text, which may be blank.
    #[from(&'a str, String)]
    Text(Cow<'a, str>),
    Int(u64),
    /// A deal or a game that came as an object.
    Game(Box<GameSpec>),
}

/// A whole number that is too long to be trusted keeps its decimal point, and is no seed.
impl From<f64> for Cell<'_> {
    fn from(number: f64) -> Self {
        match number.fract() {
            _ if number.is_nan() => "".into(),
            0.0 if (0.0..1e15).contains(&number) => Self::Int(number as u64),
            0.0 if number > 0.0 => format!("{number:.1}").into(),
            _ => number.to_string().into(),
        }
    }
}

impl Cell<'_> {
    /// As a file would hold it, without the space around it.
    pub(super) fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => text.trim().into(),
            Self::Int(number) => number.to_string().into(),
            Self::Game(game) => format!("{game:#}").into(),
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if text.trim().is_empty())
    }

    pub(super) fn game(&self, reading: &Reading) -> Result<GameSpec, InputError> {
        match self {
            Self::Text(text) => reading.parse(text.trim()),
            Self::Int(seed) => reading.apply(DealSpec::Seed(*seed).into()),
            Self::Game(game) => Ok((**game).clone()),
        }
    }

    pub(super) fn owned(&self) -> Cell<'static> {
        match self {
            Self::Text(text) => text.to_string().into(),
            Self::Int(number) => Cell::Int(*number),
            Self::Game(game) => Cell::Game(game.clone()),
        }
    }
}

/// The cells of a record in these `columns` as one. A record that ends early is blank there.
pub(super) fn joined<'a>(record: &'a [Cell<'a>], columns: &[usize]) -> Cow<'a, Cell<'a>> {
    let filled = columns.iter().filter_map(|&at| record.get(at)).filter(|it| !it.is_blank());
    match columns {
        &[only] if only < record.len() => Cow::Borrowed(&record[only]),
        _ => Cow::Owned(Vec::from_iter(filled.map(Cell::text)).join(" ").into()),
    }
}

pub(super) fn text_at<'a>(record: &'a [Cell], column: usize) -> Cow<'a, str> {
    record.get(column).map_or("".into(), Cell::text)
}

/// Where a record is in its file: a line, row or item, and its number.
#[derive(Clone, Copy, Debug, Default, Display)]
#[display("{_0} {_1}")]
pub(super) struct Place(pub &'static str, pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Blank,
    Number,
    /// A game number, or a game in progress.
    Game,
    /// A whole deck of any size.
    Deck,
    /// This many cards, which make no deck.
    Cards(usize),
    Position,
    /// A deck in a notation that we do not know.
    Foreign,
    Words,
}

impl Content {
    pub fn of(cell: &str) -> Self {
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
            // The fault is in a game's number, moves or rules.
            Err(InputError::Other { .. }) => Self::Game,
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
    const WORDS: [&str; 6] = ["NA", "N/A", "#N/A", "NaN", "null", "None"];
    let is_error = cell.starts_with('#') && cell.ends_with(['!', '?']);
    is_error || WORDS.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether a text reads as rules, as moves or as a position.
pub(super) fn describes_a_game(text: &str) -> bool {
    let reads = text.parse::<NamedRules>().is_ok() || text.parse::<Position>().is_ok();
    text.contains(char::is_alphanumeric) && (reads || parse_moves(text).is_ok())
}

/// Whether lists of these many cards each are piles. Dealt rows are many, and short.
pub fn lie_in_piles(sizes: &[usize]) -> bool {
    sizes.len() > 1 && sizes.iter().any(|&size| size >= sizes.len())
}

/// The words of a comment. A column may be named #, and PySolFC shows # and 20 digits.
pub(super) fn comment(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix('#')?;
    let digits = rest.trim_start().bytes().take_while(u8::is_ascii_digit).count();
    let is_cell = digits == 20 || rest.trim_start().starts_with([',', ';', '|']);
    (rest.is_empty() || (rest.starts_with(' ') && !is_cell)).then(|| rest.trim())
}
