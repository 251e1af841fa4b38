//! Which of a file's first rows is its header. Those above it are a title.

use std::cmp::Reverse;

use super::Cell;
use super::cell::{Content, SMALLEST_DECK, is_missing, text_at};
use super::names::{Names, Role};
use crate::format::scan_cards;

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
    pub fn of(cells: &[Cell], chosen: Option<&str>) -> Self {
        let (names, mut filled) = (Names::of(cells), Vec::from_iter(cells.iter().map(Cell::text)));
        let contents = Vec::from_iter(filled.iter().map(|text| Content::of(text)));
        let has = |wanted| contents.contains(&wanted);
        // C2 is a card, and 0 a seed, unless they are counted off.
        let is_numbered = names.numbered().iter().any(|family| {
            let is_in_order = family.is_sorted() || family.iter().rev().is_sorted();
            let is_long = family.len() >= SMALLEST_DECK && is_in_order;
            contents[family[0]] != Content::Number || is_long
        });
        let is_named = |at| matches!(names.role(at), Role::Seed | Role::Deal | Role::Cards);
        let is_named =
            (0..names.count()).any(is_named) || chosen.and_then(|it| names.find(it)).is_some();
        let is_name =
            |it: &str| is_title(it) || (cells.len() > 1 && it.chars().all(char::is_alphabetic));
        filled.retain(|text| !text.is_empty());
        match &filled[..] {
            _ if has(Content::Deck) || has(Content::Game) => Self::Deal,
            // pandas writes `,0` above a series without a name.
            [_] if text_at(cells, 1) == "0" => Self::Names,
            _ if is_numbered || (is_named && !has(Content::Number)) => Self::Names,
            _ if contents.iter().any(|content| content.speaks()) => Self::Deal,
            [_] if has(Content::Number) => Self::Deal,
            [only] if !is_name(only) => Self::Values,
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

/// The header's place among `rows`, if they have one.
pub(super) fn find(rows: &[&[Cell]], chosen: Option<&str>) -> Option<usize> {
    let filled = |cells: &[Cell]| cells.iter().filter(|cell| !cell.is_blank()).count();
    // The seed 0 beside an empty column is no header.
    let is_indented = rows.len() > 1 && rows.iter().all(|cells| text_at(cells, 0).is_empty());
    let kinds = rows.iter().map(|cells| Kind::of(&cells[usize::from(is_indented)..], chosen));
    let above: Vec<_> = kinds.take_while(|&kind| kind != Kind::Deal).collect();
    // The title "Deals" is no header if a wider row of words follows it.
    let is_wide = |row: usize| above[row] >= Kind::Words && filled(rows[row]) > 1;
    let is_title = |row: usize| !is_wide(row) && (row..above.len()).any(is_wide);
    if let Some(row) = (0..above.len()).find(|&row| above[row] == Kind::Names && !is_title(row)) {
        return Some(row);
    }
    // Words below the first row of values are a bad row. Above cards, they may be more of a title.
    let speaks = |cell: &Cell| Content::of(&cell.text()).speaks();
    let has_cards = rows.get(above.len()).is_some_and(|cells| cells.iter().any(speaks));
    if let Some(first) = (0..above.len()).find(|&row| is_wide(row)) {
        let run = (first..above.len()).take_while(|&row| has_cards || above[row] >= Kind::Words);
        return run.filter(|&at| is_wide(at)).max_by_key(|&at| (filled(rows[at]), Reverse(at)));
    }
    let words = above.iter().take_while(|&&kind| kind == Kind::Words).count();
    // A line with a digit in it may be a seed with a slip.
    let has_digits = || rows[0].iter().any(|cell| cell.text().contains(char::is_numeric));
    let last = words.checked_sub(1)?;
    if has_cards { Some(last) } else { (words < rows.len() && !has_digits()).then_some(0) }
}

/// The label and the rest of `1. 9D 7S ...`, `Monday: 9D 7S ...`, or a heading like `Deal 1`.
pub(super) fn split_label(line: &str) -> Option<(&str, &str)> {
    const HEADINGS: [&str; 5] = ["deal", "deck", "game", "hand", "shuffle"];
    let line = line.trim();
    let after_word = line.trim_start_matches(char::is_alphabetic);
    let word = &line[..line.len() - after_word.len()];
    let is_heading = HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(word));
    let numbered = if is_heading { after_word } else { line }.trim_start_matches([' ', '#']);
    let after_number = numbered.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = &numbered[..numbered.len() - after_number.len()];
    let rest = after_number.trim_start_matches([':', '.', ')', ',', ';', ' ', '\t']);
    // "9 of Diamonds" and "10 H" start with a number too.
    let is_card = !is_heading && scan_cards(line).next().is_some_and(|card| card.is_ok());
    let is_deal = |text| matches!(Content::of(text), Content::Deck | Content::Game);
    if !number.is_empty() && !is_card && (rest.len() < after_number.len() || is_heading) {
        let may_go_on = is_heading && (rest.is_empty() || Content::of(rest).has_cards());
        return (is_deal(rest) || may_go_on).then_some((number, rest));
    }
    line.split_once(':').filter(|(_, rest)| is_deal(rest))
}
