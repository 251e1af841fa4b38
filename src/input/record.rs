//! What every part of the reader speaks of: the user's options, and a record's place and cells.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use crate::format::{Reading, Ruling};
use crate::game::{RANKS, SUITS};

/// The most bytes of a line, or of a cell that is copied to the output.
pub(super) const LINE_LIMIT: usize = 1_000_000;

/// What the user said about an input.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// How its deals are written.
    pub reading: Reading,
    /// The column that holds the deals, by its name or its number from 1.
    pub column: Option<String>,
    /// The sheet of a workbook that holds them.
    pub sheet: Option<String>,
    /// A bad row is passed on as invalid, and does not end the reading.
    pub keep_going: bool,
    /// The rules.
    pub ruling: Arc<Ruling>,
    /// Whether all rows are played by the same rules.
    pub is_batch: bool,
}

impl Options {
    pub(super) fn deck_size(&self) -> usize {
        SUITS * self.reading.ranks.unwrap_or(RANKS)
    }
}

/// Where a record is in its file: a line, row or item, and its number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place(pub &'static str, pub u64);

impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0, self.1)
    }
}

/// A record's cell without the space around it; blank if the record ends before it.
pub(super) fn cell(cells: &[impl AsRef<str>], column: usize) -> &str {
    cells.get(column).map_or("", |cell| cell.as_ref().trim())
}

pub(super) fn borrowed(cells: &[String]) -> Vec<&str> {
    cells.iter().map(String::as_str).collect()
}

/// The cells of a record that make up its deal, or its share of one.
#[derive(Clone, PartialEq)]
pub(super) struct DealCells(pub Vec<usize>);

impl DealCells {
    pub fn one(column: usize) -> Self {
        Self(vec![column])
    }

    pub fn first(&self) -> usize {
        self.0[0]
    }

    pub fn text<'a>(&self, cells: &'a [impl AsRef<str>]) -> Cow<'a, str> {
        if let [only] = self.0[..] {
            return cell(cells, only).into();
        }
        let filled = self.0.iter().map(|&at| cell(cells, at)).filter(|cell| !cell.is_empty());
        filled.collect::<Vec<_>>().join(" ").into()
    }
}
