//! What splits the cells of a text: the mark that sets its deals apart from what stands beside
//! them.

use super::content::{Content, whole};
use super::header::Kind;
use super::in_order::split_label;
use super::record::Place;
use crate::format::csv::Splitter;

const DELIMITERS: [u8; 4] = *b"|\t;,";

/// The first lines of a text that are neither blank nor comments.
#[derive(Default)]
pub(super) struct Opening {
    pub lines: Vec<(Place, String)>,
    /// The comment just above them.
    pub remark: Option<(Place, String)>,
}

fn split(line: &str, delimiter: u8) -> Vec<String> {
    let (mut splitter, record) = (Splitter::new(delimiter), format!("{line}\n"));
    let cells = splitter.cells(&record).unwrap_or_default();
    cells.into_iter().map(str::to_owned).collect()
}

impl Opening {
    /// The delimiter, or `Some(None)` for a deal a line, if the lines so far are enough to tell.
    pub fn delimiter(&mut self, is_all: bool) -> Option<Option<u8>> {
        let lines: Vec<_> = self.lines.iter().map(|(_, line)| line.as_str()).collect();
        let is_deal = |line: &&str| {
            let is_row = |&mark: &u8| Kind::of(&split(line, mark), None) == Kind::Deal;
            let is_header = |&mark: &u8| Kind::of(&split(line, mark), None) == Kind::Names;
            (DELIMITERS.iter().any(is_row) || is_listed(line)) && !DELIMITERS.iter().any(is_header)
        };
        let first_deal = lines.iter().position(is_deal);
        let has_marks = |line: &&str| line.bytes().any(|byte| DELIMITERS.contains(&byte));
        let last = lines.iter().rposition(has_marks).filter(|&at| at > 0);
        let at = first_deal.or(last).or(lines.len().checked_sub(1))?;
        let (above, row) = (&lines[..at], without_comment(lines[at]));

        if let Some((header, delimiter)) = shared(above, row) {
            self.name_row_names(header, delimiter);
            return Some(Some(delimiter));
        }
        if first_deal.is_none() && !is_all {
            return None;
        }
        let own = own(row);
        // NumPy writes its header as a comment.
        if let (Some(delimiter), Some(remark), 0) = (own, self.remark.take(), at)
            && let names = split(&remark.1, delimiter)
            && names.len() == split(row, delimiter).len()
            && Kind::of(&names, None) >= Kind::Words
        {
            self.lines.insert(0, remark);
        }
        Some(own)
    }

    /// R writes a name before each row, and none above those. So does a printed frame.
    fn name_row_names(&mut self, header: usize, delimiter: u8) {
        let [(_, names), (_, row), ..] = &mut self.lines[header..] else { return };
        let cells = split(row, delimiter);
        let is_quoted = names.starts_with('"') && row.starts_with('"');
        let is_counted = delimiter.is_ascii_whitespace()
            && cells.first().and_then(|it| whole(it)).is_some_and(|it| it <= 1);
        if (is_quoted || is_counted) && cells.len() == split(names, delimiter).len() + 1 {
            *names = format!("\"\"{}{names}", char::from(delimiter));
        }
    }
}

/// The line `above` that is the header of `row`, and the delimiter that they have in common.
fn shared(above: &[&str], row: &str) -> Option<(usize, u8)> {
    let pairs = (0..above.len()).flat_map(|at| DELIMITERS.map(|mark| (at, mark)));
    let merit = |(at, mark): (usize, u8)| {
        let (names, is_shared) = (split(above[at], mark), row.contains(char::from(mark)));
        let is_named = Kind::of(&names, None) == Kind::Names;
        (names.len() > 1 && (is_named || is_shared)).then_some((is_shared, is_named, names.len()))
    };
    let best = pairs.rev().filter_map(|pair| Some((merit(pair)?, pair))).max_by_key(|it| it.0);
    // Any title has spaces, so they split only a header that is quoted, or names the deals.
    let is_spaced = |names: &&str| {
        let (cells, count) = (split(names, b' '), split(row, b' ').len());
        let is_named =
            cells.iter().any(|it| matches!(&*it.to_lowercase(), "seed" | "deal" | "deck"));
        let is_table = names.starts_with('"') || (is_named && !Content::of(row).has_cards());
        is_table && count > 1 && (cells.len()..=cells.len() + 1).contains(&count)
    };
    best.map(|(_, pair)| pair).or_else(|| Some((above.iter().position(is_spaced)?, b' ')))
}

/// Without a header, a line has cells if it is more than a deal and its label.
fn own(line: &str) -> Option<u8> {
    let contents =
        |mark| split(line, mark).iter().map(|cell| Content::of(cell)).collect::<Vec<_>>();
    let has_others = |&mark: &u8| {
        let filled: Vec<_> =
            contents(mark).into_iter().filter(|&it| it != Content::Blank).collect();
        filled.len() > 1 && filled.iter().any(|it| !matches!(it, Content::Cards(_)))
    };
    match Content::of(line) {
        _ if is_one_number(line) => None,
        Content::Deck => None,
        Content::Cards(_) | Content::Game if split_label(line).is_some() => None,
        _ => DELIMITERS.into_iter().find(has_others).or(is_listed(line).then_some(b' ')),
    }
}

/// Whether a line is several numbers and nothing else.
fn is_listed(line: &str) -> bool {
    let words = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    words.clone().nth(1).is_some() && words.into_iter().all(|it| Content::of(it) == Content::Number)
}

/// `12,345`, `12 345` and `7,0` may each be one number.
fn is_one_number(line: &str) -> bool {
    let is_digits = |part: &str, sizes: &[usize]| {
        sizes.contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit())
    };
    let Some((first, rest)) = line.trim().split_once([',', ' ']) else { return false };
    let is_grouped =
        is_digits(first, &[1, 2, 3]) && rest.split([',', ' ']).all(|it| is_digits(it, &[3]));
    let is_decimal = line.contains(',') && Content::of(line) == Content::Number;
    is_grouped
        || (is_decimal && (rest.bytes().all(|byte| byte == b'0') || rest.contains(['e', 'E'])))
}

/// A line without the comment that follows its deal. The # of "Deal #3" starts none.
pub(super) fn without_comment(line: &str) -> &str {
    let before = line.match_indices('#').map(|(at, _)| &line[..at]);
    let mut before = before.filter(|it| it.ends_with(char::is_whitespace)).take(2);
    before
        .find(|it| {
            it.contains(|letter: char| letter.is_ascii_digit()) || Content::of(it).has_cards()
        })
        .unwrap_or(line)
}
