//! CSV and its kin: lines as records. A stray quote must not swallow the rows below it.

use super::cell::{LINE_LIMIT, Place, comment};
use super::table::Table;
use super::{Cell, Invalid};
use crate::format::csv::Splitter;
use crate::game::InputError;

/// Of one cell.
const MOST_LINES: u64 = 1000;

pub(super) struct Delimited {
    splitter: Splitter,
    /// The lines of a record whose quote is still open, and where they began.
    record: String,
    first: Place,
}

impl Delimited {
    pub fn new(delimiter: u8) -> Self {
        Self { splitter: Splitter::new(delimiter), record: String::new(), first: Place::default() }
    }

    /// Takes a line, unless it is blank or a comment.
    pub fn push(&mut self, place: Place, line: &str, table: &mut Table) -> Result<(), InputError> {
        let is_first = self.record.is_empty();
        if is_first && is_skipped(line) {
            return Ok(());
        }
        self.first = if is_first { place } else { self.first };
        self.record.extend([line, "\n"]);
        let (record, delimiter) = (&mut self.record, char::from(self.splitter.delimiter));
        let may_end = is_first || line.replace("\"\"", "").contains('"');
        // Ditto marks open and close a cell where a delimiter stands, and other strays in a word.
        let is_stray = |cell: &Cell| {
            let Cell::Text(cell) = cell else { return false };
            let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
            let inside = cell.trim_matches(|letter| letter == ' ' && delimiter != ' ');
            let is_ditto = inside.starts_with(delimiter) || inside.ends_with(delimiter);
            cell.contains('\n') && (is_ditto || !record.contains(&quoted))
        };
        match may_end.then(|| self.splitter.cells(record)).flatten() {
            Some(cells) if is_first || !cells.iter().any(is_stray) => {
                let outcome = table.push(self.first, &cells);
                record.clear();
                outcome
            }
            None if record.len() <= LINE_LIMIT && place.1 - self.first.1 < MOST_LINES => Ok(()),
            _ => self.give_up(table),
        }
    }

    pub fn finish(&mut self, table: &mut Table) -> Result<(), InputError> {
        while !self.record.is_empty() {
            self.give_up(table)?;
        }
        Ok(())
    }

    /// The open record's first line is a bad row, and the others are read afresh.
    fn give_up(&mut self, table: &mut Table) -> Result<(), InputError> {
        let (record, first) = (std::mem::take(&mut self.record), self.first);
        let mut lines = record.lines();
        let cause = "a quoted cell is never closed: a ditto mark must be written out";
        table.reject(first, Invalid::new(lines.next().unwrap_or(""), cause))?;
        lines
            .zip(first.1 + 1..)
            .try_for_each(|(line, at)| self.push(Place("line", at), line, table))
    }
}

/// Whether a line is blank, a comment, or the rule or fence of a table in Markdown.
pub(super) fn is_skipped(line: &str) -> bool {
    let rest =
        line.trim_start_matches(|letter: char| letter.is_whitespace() || ",;|".contains(letter));
    let is_rule = rest.starts_with(['-', ':'])
        && rest.contains("---")
        && rest.trim_matches(['-', ':', '|', ' ']).is_empty();
    matches!(rest, "" | "\"\"") || is_rule || rest.starts_with("```") || comment(line).is_some()
}
