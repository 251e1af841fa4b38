//! Text as lines, and telling from the first of them what form it has.

use super::content::Content;
use super::delimited::{Delimited, LINE_LIMIT, split, split_at_each};
use super::header::{Look, is_series};
use super::intake::Place;
use super::json::{self, Json};
use super::table::Table;
use crate::DECK_SIZE;
use crate::files::Fault;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// A header comes within so many lines, or there is none.
const MOST_TITLE_LINES: usize = 51;

#[derive(Default)]
pub(super) struct Text {
    unfinished: String,
    count: u64,
    /// The first lines, until they show the form.
    opening: Vec<(Place, String)>,
    form: Option<Form>,
}

enum Form {
    Plain,
    Delimited(Box<Delimited>),
    Json(Json),
}

impl Text {
    pub fn push(&mut self, piece: &str, table: &mut Table) -> Result<(), Fault> {
        let (lines, rest) = piece.rsplit_once('\n').map_or((None, piece), |(a, b)| (Some(a), b));
        for line in lines.into_iter().flat_map(|lines| split_at_each(lines, b'\n')) {
            if self.unfinished.is_empty() {
                self.line(line, table)?;
            } else {
                let whole = std::mem::take(&mut self.unfinished) + line;
                self.line(&whole, table)?;
            }
        }
        self.unfinished.push_str(rest);
        self.check_length(&self.unfinished, self.count + 1)
    }

    pub fn finish(&mut self, table: &mut Table) -> Result<(), Fault> {
        let last = std::mem::take(&mut self.unfinished);
        self.line(&last, table)?;
        self.settle(true, table)?;
        match &mut self.form {
            Some(Form::Delimited(delimited)) => delimited.finish(table),
            Some(Form::Json(json)) => json.finish(table),
            _ => Ok(()),
        }
    }

    fn line(&mut self, line: &str, table: &mut Table) -> Result<(), Fault> {
        self.count += 1;
        self.check_length(line, self.count)?;
        if self.starts_json(line) {
            self.opening.clear();
            self.form = Some(Form::Json(Json::default()));
        }
        let place = Place::line(self.count);
        if let Some(form) = &mut self.form {
            return form.line(place, line, table);
        }
        let is_prose =
            is_comment(line) && !line.trim_start()[1..].starts_with(|l: char| !l.is_whitespace());
        if !(self.opening.is_empty() && (is_empty(line) || is_prose)) {
            self.opening.push((place, line.to_owned()));
        }
        let count =
            self.opening.iter().filter(|(_, line)| !is_empty(line) && !is_comment(line)).count();
        let is_full = count > MOST_TITLE_LINES || self.opening.len() > 10 * MOST_TITLE_LINES;
        if is_full { self.settle(true, table) } else { Ok(()) }
    }

    fn starts_json(&self, line: &str) -> bool {
        self.form.is_none()
            && json::opens(line)
            && self
                .opening
                .iter()
                .all(|(_, line)| is_comment(line) || is_empty(line) || line.starts_with("//"))
    }

    fn check_length(&self, line: &str, number: u64) -> Result<(), Fault> {
        if line.len() <= LINE_LIMIT {
            return Ok(());
        }
        match &self.form {
            Some(Form::Json(json)) if !json.is_lines() => json::check_size(line.len()),
            None if self.starts_json(line) => json::check_size(line.len()),
            _ if line.chars().count() <= LINE_LIMIT => Ok(()),
            _ => Err(format!("line {number} is longer than the limit of 1 MB").into()),
        }
    }

    /// Chooses the form if the first lines show it, or if `is_all` says that no more will come.
    pub fn settle(&mut self, is_all: bool, table: &mut Table) -> Result<(), Fault> {
        if self.form.is_some() {
            return Ok(());
        }
        let lines = self.opening.iter().map(|(_, line)| line.as_str());
        let lines: Vec<_> = lines.filter(|line| !is_empty(line)).collect();
        let Some(form) = form_of(&lines).or(is_all.then_some(Form::Plain)) else { return Ok(()) };
        let form = self.form.insert(form);
        self.opening.drain(..).try_for_each(|(place, line)| form.line(place, &line, table))
    }
}

impl Form {
    fn split_by(delimiter: u8) -> Self {
        Self::Delimited(Box::new(Delimited::new(delimiter)))
    }

    fn line(&mut self, place: Place, line: &str, table: &mut Table) -> Result<(), Fault> {
        match self {
            Self::Json(json) => json.line(place, line, table),
            Self::Delimited(delimited) if delimited.is_in_a_cell() || !is_empty(line) => {
                delimited.line(place, line, table)
            }
            Self::Plain if !is_empty(line) && !is_comment(line) => {
                table.push(place, &[without_comment(line)], None)
            }
            _ => Ok(()),
        }
    }
}

/// Plain or delimited, if these first lines are enough to tell.
fn form_of(lines: &[&str]) -> Option<Form> {
    let count = |line: &str, delimiter: u8| line.bytes().filter(|&byte| byte == delimiter).count();
    let mut above: Vec<&str> = Vec::new();
    let mut first_deal = None;
    for &line in lines {
        let mut used: Vec<_> = DELIMITERS.into_iter().filter(|&d| count(line, d) > 0).collect();
        used.sort_by_key(|&delimiter| std::cmp::Reverse(count(line, delimiter)));
        let splits = used.into_iter().map(|delimiter| (delimiter, split(line, delimiter)));
        // "#,deck" is a header, and "# id,deck" a comment.
        let mut splits = splits.filter(|(_, cells)| !is_comment(line) || cells[0].trim() == "#");
        if let Some((delimiter, _)) = splits.clone().find(|(_, cells)| Look::of(cells).is_header())
        {
            return Some(Form::split_by(delimiter));
        }
        if is_comment(line) {
            continue;
        }
        if splits.clone().any(|(_, cells)| is_series(&cells)) {
            above.push(line);
            continue;
        }
        if Look::of(&[without_comment(line)]).is_deal
            || splits.any(|(_, cells)| Look::of(&cells).is_deal)
        {
            first_deal = Some(line);
            break;
        }
        above.push(line);
    }
    // A header that names no deal shares its delimiter with the rows.
    let row = first_deal.or_else(|| above.pop())?;
    let shared = DELIMITERS.into_iter().filter(|&delimiter| count(row, delimiter) > 0);
    let counts = shared.flat_map(|d| above.iter().map(move |line| (count(line, d), d)));
    if let Some((1.., delimiter)) = counts.max() {
        return Some(Form::split_by(delimiter));
    }
    // Without a header, a line is a table's row if it has a cell besides its cards.
    let line = without_comment(first_deal?);
    let is_a_row = |&delimiter: &u8| {
        let contents: Vec<_> = split(line, delimiter).iter().map(|it| Content::of(it)).collect();
        let count = |wanted| contents.iter().filter(|&&content| content == wanted).count();
        let decks = count(Content::Deck) + count(Content::Cards(1)) / DECK_SIZE;
        decks > 0 && decks + count(Content::Number) + count(Content::Words) > 1
    };
    Some(DELIMITERS.into_iter().find(is_a_row).map_or(Form::Plain, Form::split_by))
}

/// Nothing but delimiters, or the rule or fence of a table that was copied as Markdown.
fn is_empty(line: &str) -> bool {
    let rest = line.trim_start_matches(|l: char| l.is_whitespace() || ",;|\"'".contains(l));
    rest.is_empty()
        || rest.starts_with("```")
        || (rest.starts_with(['-', ':'])
            && rest.contains("---")
            && rest.trim_matches(['-', ':', '|', ' ']).is_empty())
}

/// A spreadsheet quotes a comment that holds a comma.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('#') || line.starts_with("\"#")
}

/// The # of "pysol: #ms24" or "Deal #3" starts no comment.
fn without_comment(line: &str) -> &str {
    let starts = line.match_indices('#').map(|(at, _)| &line[..at]);
    let mut starts = starts.filter(|before| before.ends_with(char::is_whitespace));
    let is_numbered = |before: &str| {
        before.ends_with(':') || before.trim_start().chars().all(char::is_alphabetic)
    };
    starts.find(|before| !is_numbered(before.trim_end())).unwrap_or(line)
}
