//! JSON Lines and JSON documents, as the records of a table.

mod claim;
mod document;
mod record;
mod value;

use super::delimited::LINE_LIMIT;
use super::intake::Place;
use super::one_a_row::Mark;
use super::table::Table;
use crate::files::Fault;
use document::{Records, UNNAMED};
use value::{Malformed, Value};

const SIZE_LIMIT: usize = 32_000_000;

#[derive(Default)]
pub(super) enum Json {
    #[default]
    Starting,
    /// The first line may be a record, or the start of a document.
    Undecided(Place, String),
    Lines,
    Document(Place, String),
}

/// Whether a file that starts so is JSON: not a title like `[draft] deals`, nor `[2C, 3D, ...]`.
pub(super) fn opens(line: &str) -> bool {
    let line = line.trim_start();
    let inside = line.get(1..).unwrap_or("").trim_start();
    let after_number = inside.trim_start_matches(|l: char| l.is_ascii_digit() || "-.".contains(l));
    let is_number = after_number.len() < inside.len()
        && after_number.trim_start().chars().next().is_none_or(|next| "eE,]".contains(next));
    match line.chars().next() {
        Some('{') => inside.is_empty() || inside.starts_with(['"', '}']),
        // Python prints a list of lists with single quotes.
        Some('[') if inside.trim_start_matches('[').starts_with('\'') => false,
        Some('[') => {
            inside.is_empty()
                || inside.starts_with(['"', '[', ']', '{'])
                || inside.starts_with("null")
                || is_number
        }
        _ => false,
    }
}

pub(super) fn check_size(size: usize) -> Result<(), Fault> {
    match size {
        ..=SIZE_LIMIT => Ok(()),
        _ => Err("a JSON document has a limit of 32 MB: use JSON Lines".into()),
    }
}

impl Json {
    pub fn is_lines(&self) -> bool {
        matches!(self, Self::Lines)
    }

    pub fn line(&mut self, place: Place, line: &str, table: &mut Table) -> Result<(), Fault> {
        // Neither a comment nor the fence of a copied block is part of the JSON.
        let line = if line.trim_start().starts_with(['#', '`', '/']) { "" } else { line };
        match self {
            Self::Starting if is_one_record(line) => *self = Self::Lines,
            Self::Starting => {
                *self = Self::Undecided(place, line.to_owned());
                return Ok(());
            }
            Self::Undecided(..) if line.trim().is_empty() => {}
            // The first row may be a bad one. In a document, no whole value could follow it.
            Self::Undecided(start, first) if is_followed_by_another(first, line) => {
                read_line(*start, first, table)?;
                *self = Self::Lines;
            }
            Self::Undecided(start, first) => *self = Self::Document(*start, std::mem::take(first)),
            Self::Lines | Self::Document(..) => {}
        }
        match self {
            Self::Undecided(_, text) | Self::Document(_, text) => {
                text.extend(["\n", line]);
                check_size(text.len())
            }
            _ => read_line(place, line, table),
        }
    }

    pub fn finish(&mut self, table: &mut Table) -> Result<(), Fault> {
        let (Self::Undecided(start, text) | Self::Document(start, text)) = self else {
            return Ok(());
        };
        let document = Value::parse(text)
            .map_err(|error| Fault::from(error.cause).at(Place::line(start.number + error.line)))?;
        let records = Records::of(document, table.intake.options.column.as_deref())?;
        if records.has_ids() {
            table.add_column("id");
        }
        let mut count = 0;
        records.each(|values, name| {
            count += 1;
            record::push(Place::item(count), values, name, table)
        })
    }
}

/// Whether the first line is sure to be a record, so that it can be answered at once.
fn is_one_record(line: &str) -> bool {
    line.len() <= LINE_LIMIT && Value::parse(&mut line.to_owned()).is_ok_and(claim::is_one_deal)
}

fn is_followed_by_another(first: &str, next: &str) -> bool {
    let first = first.trim();
    !first.ends_with(['[', '{', ':', ',']) && next.trim_start().starts_with(&first[..1])
}

fn read_line(place: Place, line: &str, table: &mut Table) -> Result<(), Fault> {
    if line.trim().is_empty() {
        return Ok(());
    }
    match Value::parse(&mut line.to_owned()) {
        Ok(item) => record::push(place, &[(UNNAMED.into(), item)], None, table),
        Err(Malformed { cause, .. }) => {
            table.push(place, &[], Some(Mark::Broken { text: line.to_owned(), cause }))
        }
    }
}
