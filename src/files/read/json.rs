//! JSON Lines and JSON documents, as the records of a table.

use std::borrow::Cow;

use super::content::Content;
use super::delimited::LINE_LIMIT;
use super::header::{key, names_deals};
use super::intake::Place;
use super::json_document;
use super::json_value::{Malformed, Value, prepare};
use super::one_a_row::Mark;
use super::table::Table;
use crate::files::Fault;

const SIZE_LIMIT: usize = 32_000_000;
/// Keys beyond so many are passed over.
const MOST_COLUMNS: usize = 1000;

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
        let document = prepare(text)
            .and_then(|()| Value::parse(text))
            .map_err(|error| Fault::from(error.cause).at(Place::line(start.number + error.line)))?;
        let column = table.intake.options.column.clone();
        json_document::find(document, column.as_deref())?.read(table, push)
    }
}

/// Whether the first line is sure to be a record, so that it can be answered at once.
fn is_one_record(line: &str) -> bool {
    let mut text = if line.len() <= LINE_LIMIT { line.to_owned() } else { String::new() };
    prepare(&mut text).and_then(|()| Value::parse(&text)).is_ok_and(json_document::is_one_deal)
}

fn is_followed_by_another(first: &str, next: &str) -> bool {
    let first = first.trim();
    !first.ends_with(['[', '{', ':', ',']) && next.trim_start().starts_with(&first[..1])
}

fn read_line(place: Place, line: &str, table: &mut Table) -> Result<(), Fault> {
    if line.trim().is_empty() {
        return Ok(());
    }
    let mut text = line.to_owned();
    match prepare(&mut text).and_then(|()| Value::parse(&text)) {
        Ok(item) => push(place, &[("deck".into(), item)], table),
        Err(Malformed { cause, .. }) => {
            table.push(place, &[], Some(Mark::Broken { text: line.to_owned(), cause }))
        }
    }
}

/// Pushes the record that is made of these values. Objects bring their own columns.
fn push(place: Place, values: &[(Cow<str>, Value)], table: &mut Table) -> Result<(), Fault> {
    let mut fields = Vec::new();
    for (name, value) in values {
        spread(name, *value, true, &mut fields);
    }
    let mut cells: Vec<Option<&str>> = vec![None; table.names().len()];
    for (name, cell) in &fields {
        let known = table.names().find(name);
        let room = table.names().len() < MOST_COLUMNS;
        let Some(column) = known.or_else(|| room.then(|| table.add_column(name))) else { continue };
        cells.resize(table.names().len(), None);
        if cells[column].replace(cell).is_some() && names_deals(&key(name)) {
            let cause = format!("a JSON object has the key {:?} twice", key(name));
            return table.push(place, &[], Some(Mark::Broken { text: cell.to_string(), cause }));
        }
    }
    table.push(place, &cells.into_iter().map(|cell| cell.unwrap_or("")).collect::<Vec<_>>(), None)
}

/// A value as named cells. A field of an inner object is named like `game.deck`.
fn spread<'a>(
    name: &str,
    value: Value<'a>,
    is_item: bool,
    fields: &mut Vec<(String, Cow<'a, str>)>,
) {
    let is_row = |parts: &[(_, Value)]| {
        parts.iter().any(|(_, part)| Content::of(&part.cell()) == Content::Deck)
    };
    if value.is_object() && (is_item || value.cards().is_none()) {
        for (inner, value) in value.parts() {
            let name = if is_item { inner } else { format!("{name}.{inner}").into() };
            spread(&name, value, false, fields);
        }
    } else if let Some(cards) = value.is_list().then(|| value.cards()).flatten() {
        fields.push((name.to_owned(), cards.into()));
    } else if is_item && value.is_list() && is_row(&value.parts()) {
        // As in [1, "9D 7S ..."].
        let cells = value.parts().into_iter().zip(1..);
        fields.extend(
            cells.map(|((_, part), number)| (format!("item {number} of each"), part.cell())),
        );
    } else {
        fields.push((name.to_owned(), value.cell()));
    }
}
