//! Column names, and finding the row that holds them.

use std::cmp::Reverse;

use super::content::{Content, SMALLEST_DECK, is_blank};
use super::in_order::split_label;

/// Names that say "this is the deal", the most literal first. They only settle what the content
/// leaves open.
const DEAL_NAMES: [&str; 3] = ["deck", "deal", "seed"];

/// A name as names are compared.
pub(super) fn key(name: &str) -> String {
    bare(name).to_lowercase()
}

fn bare(name: &str) -> &str {
    name.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '"' | '\''))
}

/// Whether a key is "deck", "deal" or "seed", or the plural of one.
pub(super) fn names_deals(key: &str) -> bool {
    DEAL_NAMES.contains(&key.strip_suffix('s').unwrap_or(key))
}

/// The names of a table's columns. It has none if it has no header.
#[derive(Clone, Default)]
pub(super) struct Names {
    written: Vec<String>,
    keys: Vec<String>,
}

impl Names {
    pub fn push(&mut self, name: &str) {
        self.written.push(bare(name).to_owned());
        self.keys.push(key(name));
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn key(&self, column: usize) -> &str {
        self.keys.get(column).map_or("", String::as_str)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        let as_written = self.written.iter().position(|known| known == name);
        as_written.or_else(|| {
            let key = key(name);
            self.keys.iter().position(|known| *known == key)
        })
    }

    /// A column as a message names it.
    pub fn shown(&self, column: usize) -> String {
        match self.written.get(column) {
            Some(name) if !name.is_empty() => crate::Excerpt::from(name.as_str()).to_string(),
            _ => format!("column {}", column + 1),
        }
    }

    /// The columns that are named as deals. Beside a "deck", a plural like "deals" is only a count.
    pub fn deal_columns(&self) -> Vec<usize> {
        let ending_in = |ending: &str| -> Vec<usize> {
            let named = |name| {
                (0..self.len()).filter(move |&at| self.key(at).strip_suffix(ending) == Some(name))
            };
            DEAL_NAMES.into_iter().flat_map(named).collect()
        };
        Some(ending_in("")).filter(|found| !found.is_empty()).unwrap_or_else(|| ending_in("s"))
    }

    pub fn is_seed(&self, column: usize) -> bool {
        matches!(self.key(column), "seed" | "seeds")
    }

    /// Whether pandas or a person numbered the rows here.
    pub fn is_row_number(&self, column: usize) -> bool {
        matches!(self.key(column), "" | "#" | "index" | "unnamed: 0" | "__index_level_0__")
    }

    /// Each family of columns like card1, card2, ... or 0, 1, ..., in the order of their numbers.
    pub fn numbered(&self) -> Vec<Vec<usize>> {
        let split = |column: usize| {
            let stem = self.key(column).trim_end_matches(|letter: char| letter.is_ascii_digit());
            Some((stem, self.key(column)[stem.len()..].parse::<u8>().ok()?, column))
        };
        let mut numbered: Vec<_> = (0..self.len()).filter_map(split).collect();
        numbered.sort_unstable();
        let families = numbered.chunk_by(|one, next| one.0 == next.0 && next.1 - one.1 == 1);
        let long = families.filter(|family| family.len() >= 3 && family[0].1 <= 1);
        long.map(|family| family.iter().map(|&(.., column)| column).collect()).collect()
    }

    /// Whether `cells` are this header again, as where files were joined.
    pub fn is_repeated_by(&self, cells: &[&str]) -> bool {
        let is_same = |(cell, name): (&&str, &String)| bare(cell).eq_ignore_ascii_case(name);
        !cells.is_empty()
            && cells.len() == self.len()
            && cells.iter().zip(&self.written).all(is_same)
    }
}

impl<S: AsRef<str>> FromIterator<S> for Names {
    fn from_iter<I: IntoIterator<Item = S>>(cells: I) -> Self {
        let mut names = Self::default();
        cells.into_iter().for_each(|name| names.push(name.as_ref()));
        names
    }
}

/// What a row near the top of a file looks like.
#[derive(Clone, Copy)]
pub(super) struct Look {
    /// It has a deal's name, or numbered columns.
    is_named: bool,
    /// It has cards or a game number, or is one number alone.
    pub is_deal: bool,
    /// It has words and no number.
    is_wordy: bool,
    filled: usize,
}

impl Look {
    /// Whether it is a header by its names alone.
    pub fn is_header(self) -> bool {
        self.is_named && self.is_wordy
    }

    pub fn of(cells: &[impl AsRef<str>]) -> Self {
        let names: Names = cells.iter().collect();
        let contents: Vec<_> = cells.iter().map(|cell| Content::of(cell.as_ref())).collect();
        let has = |wanted| contents.contains(&wanted);
        // C2 is a card, and 0 a seed, unless they are counted off.
        let is_numbered = names.numbered().iter().any(|family| {
            let is_bare = Content::of(names.key(family[0])) == Content::Number;
            let is_in_order = family.is_sorted() || family.iter().rev().is_sorted();
            !is_bare || (family.len() >= SMALLEST_DECK && is_in_order)
        });
        let has_cards = contents.iter().any(|content| content.has_cards());
        let is_named = !has(Content::Deck)
            && !has(Content::GameNumber)
            && (is_numbered || !names.deal_columns().is_empty());
        let is_title = |cell: &str| {
            let letters = cell.trim_start_matches(|letter: char| !letter.is_alphanumeric());
            letters.chars().take_while(|letter| letter.is_alphabetic()).nth(1).is_some()
                && split_label(cell).is_none()
        };
        let has_words = cells.iter().any(|cell| is_title(cell.as_ref())) || cells.len() > 1;
        Self {
            is_named,
            is_deal: !is_named
                && (has_cards || has(Content::GameNumber) || contents == [Content::Number]),
            is_wordy: is_numbered || (has_words && !has(Content::Number)),
            filled: contents.iter().filter(|&&content| content != Content::Blank).count(),
        }
    }
}

/// Whether this is the `,0` that pandas writes above a series without a name.
pub(super) fn is_series(cells: &[String]) -> bool {
    matches!(cells, [index, name, rest @ ..]
        if is_blank(index) && name.trim() == "0" && rest.iter().all(|cell| is_blank(cell)))
}

/// Which of a file's first rows is its header. Those above it are a title.
pub(super) fn find(rows: &[&[String]]) -> Option<usize> {
    let looks: Vec<_> = rows.iter().map(|cells| Look::of(cells)).collect();
    let above = &looks[..looks.iter().position(|look| look.is_deal).unwrap_or(looks.len())];
    // The title "Deals" is no header if a wider row of words follows it.
    let is_title = |row: usize| {
        above[row].filled == 1
            && above[row..].iter().any(|later| later.is_wordy && later.filled > 1)
    };
    let by_name = (0..above.len()).find(|&r| above[r].is_header() && !is_title(r));
    let mut pairs = rows.windows(2).take(above.len());
    let mut series = || pairs.position(|pair| is_series(pair[0]) && !is_blank(&pair[1][0]));
    let is_first_number = |&row: &usize| above[..row].iter().all(|look| look.is_wordy);
    if let Some(row) = by_name.or_else(|| series().filter(is_first_number)) {
        return Some(row);
    }
    if rows.iter().all(|cells| cells.len() == 1) {
        return over_one_column(rows, above);
    }
    // The widest row of words above the first row of data.
    let mut best: Option<usize> = None;
    let merit = |row: usize| (above[row].filled, above[row].is_wordy, Reverse(row));
    for (row, look) in above.iter().enumerate() {
        if look.is_wordy || look.is_named {
            best = best.into_iter().chain([row]).max_by_key(|&row| merit(row));
        } else if best.is_some_and(|best| above[best].filled > 1) && above.len() == looks.len() {
            break;
        }
    }
    best
}

/// A line with a digit in it may be a seed with a slip, so above seeds only plain words will do.
fn over_one_column(rows: &[&[String]], above: &[Look]) -> Option<usize> {
    let first_deal = rows.get(above.len())?;
    if Content::of(&first_deal[0]).has_cards() {
        return above.iter().take_while(|look| look.is_wordy).count().checked_sub(1);
    }
    let has_digits = rows[0][0].contains(|letter: char| letter.is_numeric());
    (above.first()?.is_wordy && !has_digits).then_some(0)
}
