//! Which of a file's first rows is its header. Those above it are a title.

use std::cmp::Reverse;

use super::content::{Content, SMALLEST_DECK, is_missing};
use super::in_order::split_label;
use super::names::{Names, Role};
use super::record::cell;

/// What a row near the top of a file is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// It has cards or a game number, or is one number alone.
    Deal,
    /// It has a number beside something else, or nothing that could be a name.
    Values,
    Words,
    /// Words, of which one names the deals.
    Names,
}

impl Kind {
    pub fn of(cells: &[impl AsRef<str>], chosen: Option<&str>) -> Self {
        let names: Names = cells.iter().collect();
        let contents: Vec<_> = cells.iter().map(|cell| Content::of(cell.as_ref())).collect();
        let has = |wanted| contents.contains(&wanted);
        // C2 is a card, and 0 a seed, unless they are counted off.
        let is_numbered = names.numbered().iter().any(|family| {
            let is_in_order = family.is_sorted() || family.iter().rev().is_sorted();
            let is_long = family.len() >= SMALLEST_DECK && is_in_order;
            contents[family[0]] != Content::Number || is_long
        });
        let is_named = |at| matches!(names.role(at), Role::Seed | Role::Deal | Role::Cards);
        let is_named =
            (0..names.len()).any(is_named) || chosen.and_then(|it| names.find(it)).is_some();
        let filled: Vec<_> =
            (0..cells.len()).map(|at| cell(cells, at)).filter(|it| !it.is_empty()).collect();
        match filled[..] {
            _ if has(Content::Deck) || has(Content::Game) => Self::Deal,
            // pandas writes `,0` above a series without a name.
            ["0"] if cell(cells, 1) == "0" => Self::Names,
            _ if is_numbered || (is_named && !has(Content::Number)) => Self::Names,
            _ if contents.iter().any(|content| content.speaks()) => Self::Deal,
            [_] if has(Content::Number) => Self::Deal,
            [only]
                if !(is_title(only)
                    || cells.len() > 1 && only.chars().all(char::is_alphabetic)) =>
            {
                Self::Values
            }
            _ if has(Content::Number) => Self::Values,
            _ => Self::Words,
        }
    }
}

/// R names a lone column "x", in quotes. Any other single letter may be a slip.
fn is_title(cell: &str) -> bool {
    let letters = cell.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    let is_word = letters.chars().take_while(|letter| letter.is_alphabetic()).nth(1).is_some();
    (is_word || cell == "\"x\"") && !is_missing(cell) && split_label(cell).is_none()
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}

/// The header's place among `rows`, if they have one.
pub(super) fn find(rows: &[&[String]], chosen: Option<&str>) -> Option<usize> {
    // The seed 0 beside an empty column is no header.
    let is_indented = rows.len() > 1 && rows.iter().all(|cells| cell(cells, 0).is_empty());
    let kinds = rows.iter().map(|cells| Kind::of(&cells[usize::from(is_indented)..], chosen));
    let above: Vec<_> = kinds.take_while(|&kind| kind != Kind::Deal).collect();
    // The title "Deals" is no header if a wider row of words follows it.
    let is_wide = |row: usize| above[row] >= Kind::Words && filled(rows[row]) > 1;
    let is_title = |row: usize| !is_wide(row) && (row..above.len()).any(is_wide);
    if let Some(row) = (0..above.len()).find(|&row| above[row] == Kind::Names && !is_title(row)) {
        return Some(row);
    }
    // Words below the first row of values are a bad row. Above cards, they may be more of a title.
    let has_cards =
        rows.get(above.len()).is_some_and(|it| it.iter().any(|it| Content::of(it).speaks()));
    let first_wide = (0..above.len()).find(|&row| is_wide(row));
    if let Some(first) = first_wide {
        let run = (first..above.len()).take_while(|&row| has_cards || above[row] >= Kind::Words);
        return run
            .filter(|&row| is_wide(row))
            .max_by_key(|&row| (filled(rows[row]), Reverse(row)));
    }
    let words = above.iter().take_while(|&&kind| kind == Kind::Words).count();
    // A line with a digit in it may be a seed with a slip.
    let has_digits = |cells: &[String]| cells.iter().any(|cell| cell.contains(char::is_numeric));
    if has_cards {
        words.checked_sub(1)
    } else {
        (words > 0 && words < rows.len() && !has_digits(rows[0])).then_some(0)
    }
}
