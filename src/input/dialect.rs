//! What splits the cells of a text: the mark that sets its deals apart from what stands beside
//! them.

use super::Cell;
use super::aligned::Aligned;
use super::cell::{Content, whole};
use super::header::{Kind, split_label};
use super::names::{Role, key};
use crate::format::csv::Splitter;

const DELIMITERS: [u8; 4] = *b"|\t;,";
/// The widest header that is lined up with its rows.
const WIDEST: usize = 2000;

/// How the lines of a text fall into cells. The index of its header is among its first lines.
pub(super) enum Dialect {
    /// Each line is one cell.
    Plain,
    /// R writes a name before each row, and none above those: `short_header` is then its header.
    Delimited {
        mark: u8,
        short_header: Option<usize>,
    },
    Aligned {
        header: usize,
        headings: Aligned,
    },
}

fn split(line: &str, mark: u8) -> Vec<Cell<'static>> {
    let (mut splitter, record) = (Splitter::new(mark), format!("{}\n", line.trim_end_matches(' ')));
    splitter.cells(&record).unwrap_or_default().iter().map(Cell::owned).collect()
}

impl Dialect {
    /// The dialect of a text that starts with these `lines`, or `None` if it takes more to tell.
    /// `chosen` is the name of the column of deals, if the user gave it.
    pub fn of(lines: &[&str], chosen: Option<&str>, is_all: bool) -> Option<Self> {
        let is_deal = |line: &&str| {
            let is =
                |kind| DELIMITERS.iter().any(|&mark| Kind::of(&split(line, mark), None) == kind);
            (is(Kind::Deal) || is_listed(line)) && !is(Kind::Names)
        };
        let first_deal = lines.iter().position(is_deal);
        let has_marks = |line: &&str| line.bytes().any(|byte| DELIMITERS.contains(&byte));
        let last = lines.iter().rposition(has_marks).filter(|&at| at > 0);
        let at = first_deal.or(last).or(lines.len().checked_sub(1))?;
        let (above, row) = (&lines[..at], without_comment(lines[at]));
        let delimited = |header: usize, mark: u8| {
            let (names, first) = (lines[header], lines[header + 1]);
            let (is_quoted, cells) =
                (names.starts_with('"') && first.starts_with('"'), split(first, mark));
            let is_counted = mark.is_ascii_whitespace()
                && cells.first().and_then(|it| whole(&it.text())).is_some_and(|it| it <= 1);
            let is_short = (is_quoted || is_counted) && cells.len() == split(names, mark).len() + 1;
            Self::Delimited { mark, short_header: is_short.then_some(header) }
        };
        if let Some((header, mark)) = shared_mark(above, row) {
            return Some(delimited(header, mark));
        }
        let spaced = (0..at).filter_map(|header| {
            let rows = Vec::from_iter(lines[header + 1..].iter().map(|it| without_comment(it)));
            let (names, count) = (lines[header], split(row, b' ').len());
            if is_padded(names, &rows) {
                let headings = Aligned::new(names, &rows);
                let merit =
                    merit(&Vec::from_iter(headings.0.iter().map(|it| &*it.1)), names, chosen)?;
                let is_table = headings.0.len() > 1
                    && (merit || (names.contains("  ") && !Content::of(row).speaks()));
                return is_table.then_some((merit, Self::Aligned { header, headings }));
            }
            let merit = merit(&Vec::from_iter(names.split(' ')), names, chosen)?;
            let has_cells = names.starts_with('"')
                || is_listed(row)
                || (merit && !Content::of(row).has_cards());
            let fits =
                count > 1 && matches!(count.checked_sub(split(names, b' ').len()), Some(0 | 1));
            (has_cells && fits).then(|| (merit, delimited(header, b' ')))
        });
        if let Some((_, dialect)) = spaced.min_by_key(|it| !it.0) {
            return Some(dialect);
        }
        // Spaces would split a title too, and make a header of it.
        let own = own_mark(row).filter(|&mark| mark != b' ' || above.is_empty());
        let own = own.map(|mark| Self::Delimited { mark, short_header: None });
        (first_deal.is_some() || is_all).then(|| own.unwrap_or(Self::Plain))
    }

    /// Whether a comment is the header of the `row` below it, as NumPy writes one.
    pub fn has_header_in(&self, comment: &str, row: &str) -> bool {
        let &Self::Delimited { mark, .. } = self else { return false };
        let names = split(comment, mark);
        names.len() == split(row, mark).len()
            && Kind::of(&names, None) >= Kind::Words
            && Kind::of(&split(row, mark), None) < Kind::Words
    }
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

/// Whether the `headings` of a `line` name the deals, or `None` if it is rather a title, as "My
/// seeds" and "Week 2" are.
fn merit(headings: &[&str], line: &str, chosen: Option<&str>) -> Option<bool> {
    let is_named = |name: &&&str| {
        let role = Role::of(name);
        role.names_deals() || role == Role::Cards || chosen.is_some_and(|it| key(it) == key(name))
    };
    match headings.iter().find(is_named) {
        Some(name) => (!name.ends_with('s') || line.contains("  ")).then_some(true),
        None => (!line.contains(char::is_numeric) || line.starts_with('"')).then_some(false),
    }
}

/// Whether spaces line the `rows` up under a `header`, and are not just the same between all cells.
fn is_padded(header: &str, rows: &[&str]) -> bool {
    let gaps = |line: &str| Vec::from_iter(line.trim_end().split(' ').map(str::is_empty));
    let is_padded = |row: &&str| gaps(row).contains(&true) && gaps(row) != gaps(header);
    header.len() < WIDEST && !header.starts_with('"') && rows.iter().any(is_padded)
}

/// Without a header, a line has cells if it is more than a deal and its label.
fn own_mark(line: &str) -> Option<u8> {
    let contents =
        |mark| split(line, mark).iter().map(|cell| Content::of(&cell.text())).collect::<Vec<_>>();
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
