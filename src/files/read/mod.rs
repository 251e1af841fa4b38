//! Deals from files, as people and programs save them.
//!
//! Every format becomes records of cells: `text` by way of `delimited` or `json`, and `workbook`
//! directly. A `table` looks at its first records to find the `header` and, by the `content` of
//! each column, the `layout`. That is `one_a_row`, or else, where a deck may take several
//! records, `in_order` or `by_key`. It makes the rows, which go by the `intake` to the `outlet`.
//!
//! Input is pushed in as it arrives, so that a pipe is answered line by line. A large piece of text
//! is cut into `shares` for the threads.

mod by_key;
mod content;
mod decoding;
mod delimited;
mod header;
mod in_order;
mod intake;
mod json;
mod layout;
mod line_ends;
mod numbered_cards;
mod one_a_row;
mod opening;
mod outlet;
mod sample;
mod shares;
mod table;
mod text;
mod totals;
mod workbook;

use super::Fault;
use intake::{Intake, Place};
use line_ends::LineEnds;
use outlet::Outlet;
use table::Table;
use text::Text;

pub use content::{float_cell, is_numbered_deck};
pub use decoding::Decoder;
pub use intake::Options;
pub use outlet::Arrival;

/// Reads one input: text, a workbook, or cells that someone else has unpacked.
pub struct Reader {
    table: Table,
    text: Text,
    line_ends: LineEnds,
}

impl Reader {
    /// Rows go to `send`, which says whether more are wanted.
    pub fn new(options: Options, send: impl FnMut(Arrival) -> bool + Send + 'static) -> Self {
        let table = Table::new(Intake::new(options, Some(Outlet::new(Box::new(send)))));
        Self { table, text: Text::default(), line_ends: LineEnds::default() }
    }

    /// Takes the next piece of a text.
    pub fn text(&mut self, piece: &str) -> Result<(), Fault> {
        let outcome = shares::read(&self.line_ends.tidy(piece), &mut self.text, &mut self.table);
        self.table.intake.flush().and(outcome)
    }

    /// The next piece may be long in coming, so the rows so far go on if their form is clear.
    pub fn pause(&mut self) -> Result<(), Fault> {
        let outcome = self.text.settle(false, &mut self.table).and_then(|()| self.table.pause());
        self.table.intake.flush().and(outcome)
    }

    /// Takes a whole `.xlsx` file.
    pub fn workbook(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let outcome = workbook::read(bytes, &mut self.table);
        self.table.intake.flush().and(outcome)
    }

    /// Takes the next rows of a table, given as columns. The first row's number is `first`.
    pub fn columns(&mut self, first: u64, columns: &[(String, Vec<String>)]) -> Result<(), Fault> {
        for (name, _) in columns.iter().skip(self.table.names().len()) {
            self.table.add_column(name);
        }
        let height = columns.iter().map(|(_, cells)| cells.len()).min().unwrap_or(0);
        let outcome = (0..height).try_for_each(|row| {
            let cells: Vec<&str> = columns.iter().map(|(_, cells)| cells[row].as_str()).collect();
            self.table.push(Place::row(first + row as u64), &cells, None)
        });
        self.table.intake.flush().and(outcome)
    }

    /// The input has ended.
    pub fn finish(&mut self) -> Result<(), Fault> {
        let outcome = self.text.finish(&mut self.table).and_then(|()| self.table.finish());
        self.table.intake.flush().and(outcome)
    }
}
