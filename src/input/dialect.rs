//! What splits the cells of a text: the mark that sets its deals apart from what stands beside
//! them.

use super::Cell;
use super::aligned::Aligned;
use super::cell::{Content, text_at};
use super::header::{Kind, split_label};
use super::names::{Role, key};
use crate::format::csv::Splitter;

const DELIMITERS: [u8; 4] = *b"|\t;,";

/// How the lines of a text fall into cells.
pub(super) enum Dialect {
    /// Each line is one cell.
    Plain,
    /// A delimiter, and the index of a header that has no name above the names of the rows.
    Delimited(u8, Option<usize>),
    Aligned(Aligned),
}

fn split(line: &str, mark: u8) -> Vec<Cell<'static>> {
    let (mut splitter, record) = (Splitter::new(mark), format!("{}\n", line.trim_end_matches(' ')));
    splitter.cells(&record).unwrap_or_default().iter().map(Cell::owned).collect()
}

impl Dialect {
    /// The dialect of a text that starts with these `lines`, or `None` if it takes more to tell.
    /// `chosen` is the name of the column of deals, if the user gave it.
    pub fn of(lines: &[&str], chosen: Option<&str>, is_all: bool) -> Option<Self> {
        let is = |line, kind| DELIMITERS.iter().any(|&it| Kind::of(&split(line, it), None) == kind);
        let is_deal =
            |&line: &_| (is(line, Kind::Deal) || is_listed(line)) && !is(line, Kind::Names);
        let first_deal = lines.iter().position(is_deal);
        let has_marks = |line: &&str| line.bytes().any(|byte| DELIMITERS.contains(&byte));
        let last = lines.iter().rposition(has_marks).filter(|&at| at > 0);
        let at = first_deal.or(last).or(lines.len().checked_sub(1))?;
        let row = without_comment(lines[at]);
        let marked = shared_mark(&lines[..at], row).map(|(at, mark)| delimited(lines, at, mark));
        let spaced = (0..at).filter_map(|header| spaced(lines, header, row, chosen));
        marked.or_else(|| Some(spaced.min_by_key(|(is_named, _)| !is_named)?.1)).or_else(|| {
            // Spaces would split a title too, and make a header of it.
            let own = own_mark(row).filter(|&mark| mark != b' ' || at == 0);
            let own = own.map_or(Self::Plain, |mark| Self::Delimited(mark, None));
            (first_deal.is_some() || is_all).then_some(own)
        })
    }

    /// Whether a comment is the header of the `row` below it, as NumPy writes one.
    pub fn has_header_in(&self, comment: &str, row: &str) -> bool {
        let &Self::Delimited(mark, _) = self else { return false };
        let (names, cells) = (split(comment, mark), split(row, mark));
        let is_words = |cells| Kind::of(cells, None) >= Kind::Words;
        names.len() == cells.len() && is_words(&names) && !is_words(&cells)
    }
}

/// R writes a name before each row, and none above those. So does a printed frame.
fn delimited(lines: &[&str], header: usize, mark: u8) -> Dialect {
    let (names, row) = (lines[header], lines[header + 1]);
    let (is_quoted, cells) = (names.starts_with('"') && row.starts_with('"'), split(row, mark));
    let is_counted = mark.is_ascii_whitespace() && matches!(&*text_at(&cells, 0), "0" | "1");
    let is_short = (is_quoted || is_counted) && cells.len() == split(names, mark).len() + 1;
    Dialect::Delimited(mark, is_short.then_some(header))
}

/// The table that spaces split, if `row` is in one below this `header`, and whether it names deals.
fn spaced(
    lines: &[&str],
    header: usize,
    row: &str,
    chosen: Option<&str>,
) -> Option<(bool, Dialect)> {
    let (line, is_quoted) = (lines[header], lines[header].starts_with('"'));
    let rows = Vec::from_iter(lines[header + 1..].iter().map(|it| without_comment(it)));
    let aligned = Aligned::new(line, &rows).filter(|_| !is_quoted);
    let names = aligned.as_ref().map_or_else(|| split(line, b' '), Aligned::names);
    let named = names.iter().map(Cell::text).find(|name| {
        let role = Role::of(name);
        role.names_deals() || role == Role::Cards || chosen.is_some_and(|it| key(it) == key(name))
    });
    // "My seeds" and "Week 2" are titles.
    let is_title = match &named {
        Some(name) => name.ends_with('s') && !line.contains("  "),
        None => line.contains(char::is_numeric),
    };
    let (is_named, has_cards) = (named.is_some(), Content::of(row).speaks());
    let count = split(row, b' ').len();
    let is_table = match aligned {
        Some(_) => names.len() > 1 && (is_named || (line.contains("  ") && !has_cards)),
        None if count < names.len().max(2) || count > names.len() + 1 => false,
        None => is_quoted || is_listed(row) || (is_named && !has_cards),
    };
    let dialect = || aligned.map_or_else(|| delimited(lines, header, b' '), Dialect::Aligned);
    (is_table && (is_quoted || !is_title)).then(|| (is_named, dialect()))
}

/// The line `above` that is the header of `row`, and the delimiter that they have in common.
fn shared_mark(above: &[&str], row: &str) -> Option<(usize, u8)> {
    let pairs = (0..above.len()).flat_map(|at| DELIMITERS.map(|mark| (at, mark)));
    let merit = |(at, mark): (usize, u8)| {
        let (names, is_shared) = (split(above[at], mark), row.contains(char::from(mark)));
        let is_named = Kind::of(&names, None) == Kind::Names;
        (names.len() > 1 && (is_named || is_shared)).then_some((is_shared, is_named, names.len()))
    };
    pairs.rev().filter_map(|pair| Some((merit(pair)?, pair))).max_by_key(|it| it.0).map(|it| it.1)
}

/// Without a header, a line has cells if it is more than a deal and its label.
fn own_mark(line: &str) -> Option<u8> {
    let has_others = |&mark: &u8| {
        let mut contents =
            Vec::from_iter(split(line, mark).iter().map(|it| Content::of(&it.text())));
        contents.retain(|&content| content != Content::Blank);
        contents.len() > 1 && contents.iter().any(|it| !matches!(it, Content::Cards(_)))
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
    let before = memchr::memchr_iter(b'#', line.as_bytes()).map(|at| &line[..at]);
    let mut before = before.filter(|it| it.ends_with(char::is_whitespace)).take(2);
    let is_deal = |it: &&str| it.contains(char::is_numeric) || Content::of(it).has_cards();
    before.find(is_deal).unwrap_or(line)
}
