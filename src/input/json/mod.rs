//! JSON Lines and JSON documents, as the records of a table.

mod cells;
mod shape;
mod walk;

use super::Invalid;
use super::cell::{LINE_LIMIT, Place};
use super::table::Table;
use crate::format::json::Value;
use crate::game::InputError;
use cells::is_many;
use walk::Walk;

const SIZE_LIMIT: usize = 32_000_000;

#[derive(Default)]
pub(super) struct Json {
    pub is_lines: bool,
    /// What may be a document, with the place and the count of its lines.
    text: String,
    first: Place,
    filled: usize,
    /// The key that the user chose.
    chosen: Option<String>,
}

/// Whether a file that starts so is JSON: not a title like `[draft] deals`, nor `[2C, 3D, ...]`.
pub(super) fn opens(line: &str) -> bool {
    let is_json = || {
        line.contains("\":")
            || line.starts_with("[[[")
            || Value::of(line).map_or_else(|it| it.is_cut_short, |_| true)
    };
    line.trim_start_matches([' ', '\t', '\u{FEFF}']).starts_with(['[', '{'])
        && (line.len() > LINE_LIMIT || is_json())
}

/// Neither a comment nor the fence of a copied block is part of the JSON.
pub(super) fn is_remark(line: &str) -> bool {
    ["#", "```", "//"].iter().any(|mark| line.trim_start().starts_with(mark))
}

pub(super) fn check_size(size: usize) -> Result<(), InputError> {
    let cause = "a JSON document has a limit of 32 MB: use JSON Lines";
    if size <= SIZE_LIMIT { Ok(()) } else { Err(cause.into()) }
}

impl Json {
    pub fn new(table: &Table) -> Self {
        Self { chosen: table.chunker.options.column.clone(), ..Self::default() }
    }

    pub fn line(&mut self, place: Place, line: &str, table: &mut Table) -> Result<(), InputError> {
        let line =
            if is_remark(line) && !line.trim_start().starts_with("#N") { "" } else { line.trim() };
        self.filled += usize::from(!line.is_empty());
        let value = || Value::of(line).ok().filter(|_| line.len() <= LINE_LIMIT);
        match self.filled {
            _ if self.is_lines || line.is_empty() => {}
            // A line that is one record is answered at once. Any other may be a document.
            1 => {
                self.first = place;
                self.is_lines = value().is_some_and(|it| is_one_row(it, self.chosen.as_deref()));
            }
            // The first row may be a bad one. In a document, no whole value could follow it.
            2 if value().is_some()
                && line[..1] == self.text[..1]
                && !self.text.trim_end().ends_with(['[', '{', ':', ',']) =>
            {
                let first = std::mem::take(&mut self.text);
                self.is_lines = true;
                self.row(self.first, &first, table)?;
            }
            _ => {}
        }
        if !self.is_lines {
            self.text.extend([line, "\n"]);
            return check_size(self.text.len());
        }
        if line.is_empty() { Ok(()) } else { self.row(place, line, table) }
    }

    fn row(&self, place: Place, line: &str, table: &mut Table) -> Result<(), InputError> {
        match Value::of(line) {
            Ok(value) => Walk { table, place, chosen: self.chosen.as_deref() }.item("", value, &[]),
            Err(malformed) => table.reject(place, Invalid::new(line, malformed.cause)),
        }
    }

    pub fn finish(&mut self, table: &mut Table) -> Result<(), InputError> {
        let mut walk = Walk { table, place: Place("item", 0), chosen: self.chosen.as_deref() };
        match Value::all_of(&self.text).as_deref() {
            _ if self.is_lines => Ok(()),
            Ok(&[document]) => walk.document(document),
            Ok(values) => values.iter().try_for_each(|&value| walk.item("", value, &[])),
            Err(bad) => Err(format!("line {}: {}", self.first.1 + bad.line, bad.cause).into()),
        }
    }
}

fn is_one_row(value: Value, chosen: Option<&str>) -> bool {
    let fields = shape::fields(value, chosen);
    let is_flat = shape::columns(&fields, chosen).is_ok_and(|columns| columns.is_empty());
    !is_many(value) || (value.is_object() && is_flat && !shape::is_keyed("", value, chosen))
}
