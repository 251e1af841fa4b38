//! Deals from files, as people and programs save them.
//!
//! Every format becomes records of cells: `text` by way of `delimited` or `json`, and `workbook`
//! directly. A `table` looks at its first records to find the `header` and, by the `content` of
//! each column, the `layout`. That is `one_a_row`, or else, where a deck may take several
//! records, `in_order` or `by_key`. It makes the rows, which go to the `intake`.
//!
//! Input is pushed in as it arrives, so that a pipe is answered line by line.

mod by_key;
mod content;
mod delimited;
mod header;
mod in_order;
mod intake;
mod json;
mod layout;
mod numbered_cards;
mod one_a_row;
mod opening;
mod sample;
mod table;
mod text;
mod totals;
mod workbook;

use super::Fault;
use intake::{Intake, Place};
use table::Table;
use text::Text;

pub use content::{float_cell, is_numbered_deck};
pub use intake::{Arrival, Options};

/// Reads one input: text, a workbook, or cells that someone else has unpacked.
pub struct Reader {
    table: Table,
    text: Text,
}

impl Reader {
    /// Rows go to `send`, which says whether more are wanted.
    pub fn new(options: Options, send: impl FnMut(Arrival) -> bool + Send + 'static) -> Self {
        Self { table: Table::new(Intake::new(options, Box::new(send))), text: Text::default() }
    }

    /// Takes the next piece of a text whose lines end in `\n`.
    pub fn text(&mut self, piece: &str) -> Result<(), Fault> {
        let outcome = self.text.push(piece, &mut self.table);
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

/// The name of the likeliest encoding of `bytes`, of those that agree with ASCII.
pub fn guess_encoding(bytes: &[u8]) -> &'static str {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    // A few accents are little to go on. This hint makes Windows-1252 win a close call.
    detector.guess(Some(b"uk"), Utf8Detection::Allow).name()
}
