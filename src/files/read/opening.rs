//! The first lines of a text, which show whether it is a table, and what splits its cells.

use std::cmp::Reverse;

use super::content::Content;
use super::delimited::split;
use super::header::{Look, is_series};
use super::intake::Place;
use crate::DECK_SIZE;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// A header comes after at most so many lines of title, or there is none.
const MOST_TITLE_LINES: usize = 50;

#[derive(Default)]
pub(super) struct Opening {
    pub lines: Vec<(Place, String)>,
    /// How many of them are neither empty nor comments.
    filled: usize,
}

impl Opening {
    pub fn push(&mut self, place: Place, line: &str) {
        let is_remark = is_empty(line) || line.trim_start().starts_with("# ");
        if !(self.lines.is_empty() && is_remark) {
            self.lines.push((place, line.to_owned()));
            self.filled += usize::from(!is_empty(line) && !is_comment(line));
        }
    }

    /// Whether more lines would tell no more.
    pub fn is_full(&self) -> bool {
        self.filled > MOST_TITLE_LINES + 1 || self.lines.len() > 10 * MOST_TITLE_LINES
    }

    pub fn has_only_comments(&self) -> bool {
        self.lines
            .iter()
            .all(|(_, line)| is_comment(line) || is_empty(line) || line.starts_with("//"))
    }

    /// The delimiter, or `Some(None)` for plain lines, if the lines so far are enough to tell.
    pub fn delimiter(&self) -> Option<Option<u8>> {
        let mut above = Vec::new();
        for line in self.lines.iter().map(|(_, line)| line.as_str()).filter(|line| !is_empty(line))
        {
            let splits = splits(line);
            if let Some(&(delimiter, _)) = splits.iter().find(|(_, it)| Look::of(it).is_header()) {
                return Some(Some(delimiter));
            }
            if is_comment(line) {
                continue;
            }
            let text = without_comment(line);
            let is_deal =
                Look::of(&[text]).is_deal || splits.iter().any(|(_, it)| Look::of(it).is_deal);
            if is_deal && !splits.iter().any(|(_, cells)| is_series(cells)) {
                return Some(shared_delimiter(&above, line).or_else(|| own_delimiter(text)));
            }
            above.push(line);
        }
        let (row, above) = above.split_last()?;
        shared_delimiter(above, row).map(Some)
    }
}

fn count(line: &str, delimiter: u8) -> usize {
    line.bytes().filter(|&byte| byte == delimiter).count()
}

/// A line's cells by each delimiter that it has, the most frequent first.
fn splits(line: &str) -> Vec<(u8, Vec<String>)> {
    let mut used: Vec<_> = DELIMITERS.into_iter().filter(|&mark| count(line, mark) > 0).collect();
    used.sort_by_key(|&delimiter| Reverse(count(line, delimiter)));
    let splits = used.into_iter().map(|delimiter| (delimiter, split(line, delimiter)));
    // "#,deck" is a header, and "# id,deck" a comment.
    splits.filter(|(_, cells)| !is_comment(line) || cells[0].trim() == "#").collect()
}

/// A header that names no deal is known by sharing its delimiter with the rows.
fn shared_delimiter(above: &[&str], row: &str) -> Option<u8> {
    let used = DELIMITERS.into_iter().filter(|&delimiter| count(row, delimiter) > 0);
    let counts = used.flat_map(|mark| above.iter().map(move |line| (count(line, mark), mark)));
    counts.max().filter(|&(count, _)| count > 0).map(|(_, delimiter)| delimiter)
}

/// Without a header, a line is a table's row if it has a cell besides its deck.
fn own_delimiter(line: &str) -> Option<u8> {
    DELIMITERS.into_iter().find(|&delimiter| {
        let contents: Vec<_> = split(line, delimiter).iter().map(|it| Content::of(it)).collect();
        let count = |wanted| contents.iter().filter(|&&content| content == wanted).count();
        let decks = count(Content::Deck) + count(Content::Cards(1)) / DECK_SIZE;
        decks > 0 && decks + count(Content::Number) + count(Content::Words) > 1
    })
}

/// Nothing but delimiters, or the rule or fence of a table that was copied as Markdown.
pub(super) fn is_empty(line: &str) -> bool {
    let rest = line.trim_start_matches(|l: char| l.is_whitespace() || ",;|\"'".contains(l));
    rest.is_empty()
        || rest.starts_with("```")
        || (rest.starts_with(['-', ':'])
            && rest.contains("---")
            && rest.trim_matches(['-', ':', '|', ' ']).is_empty())
}

/// A spreadsheet quotes a comment that holds a comma.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('#') || line.starts_with("\"#")
}

/// The # of "pysol: #ms24" or "Deal #3" starts no comment.
pub(super) fn without_comment(line: &str) -> &str {
    let starts = line.match_indices('#').map(|(at, _)| &line[..at]);
    let mut starts = starts.filter(|before| before.ends_with(char::is_whitespace));
    let is_numbered = |before: &str| {
        before.ends_with(':') || before.trim_start().chars().all(char::is_alphabetic)
    };
    starts.find(|before| !is_numbered(before.trim_end())).unwrap_or(line)
}
