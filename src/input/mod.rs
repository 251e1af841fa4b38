//! Deals and games from files, as people and programs save them. Four rules hold for every format:
//!
//! 1. Cards and game numbers speak for themselves. A number is a seed only where the input says so.
//! 2. What looks like the deal is the deal, or an error.
//! 3. Every row is accounted for.
//! 4. What a row says about its game counts.
//!
//! `text` (by way of `dialect`, `delimited` or `json`) and `workbook` make records of cells. The
//! `intake` holds back the first ones, finds their `header`, and gives that `sample` to `layout`,
//! which applies the first two rules once. In the `body`, `games` and `deals` then read each
//! record, after `in_order` or `by_key` has joined those of one deck. The rows leave by the
//! `outlet`.
//!
//! Input is pushed in as it arrives, so that a pipe is answered line by line.

mod body;
mod by_key;
mod content;
mod deals;
mod delimited;
mod dialect;
mod games;
mod header;
mod in_order;
mod intake;
mod json;
mod layout;
mod names;
mod outlet;
mod record;
mod row;
mod sample;
mod speaking;
mod text;
mod totals;
mod workbook;

use intake::Intake;
use outlet::Outlet;
use record::Place;
use text::Text;

pub use content::{float_cell, is_numbered_deck};
pub use record::Options;
pub use row::{Fault, Invalid, Row};

/// Reads one input: text, a workbook, or cells that someone else has unpacked.
pub struct Reader {
    intake: Intake,
    text: Text,
}

impl Reader {
    /// Rows go to `send`, which says whether more are wanted.
    pub fn new(options: Options, send: impl FnMut(Vec<Row>) -> bool + Send + 'static) -> Self {
        Self { intake: Intake::new(Outlet::new(options, Box::new(send))), text: Text::default() }
    }

    /// Takes the next piece of a text, whose lines end in line feeds.
    pub fn text(&mut self, piece: &str) -> Result<(), Fault> {
        let outcome = self.text.push(piece, &mut self.intake);
        self.flushed(outcome)
    }

    /// The next piece may be long in coming, so the rows so far go on if their form is clear.
    pub fn pause(&mut self) -> Result<(), Fault> {
        let outcome = self.text.settle(false, &mut self.intake);
        let outcome = outcome.and_then(|()| self.intake.settle(false));
        self.flushed(outcome)
    }

    /// Takes a whole `.xlsx` file.
    pub fn workbook(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let outcome = workbook::read(bytes, &mut self.intake);
        self.flushed(outcome)
    }

    /// Takes the next rows of a table, given as columns. The first row's number is `first`.
    pub fn columns(&mut self, first: u64, columns: &[(String, Vec<&str>)]) -> Result<(), Fault> {
        for (name, _) in columns.iter().skip(self.intake.names.len()) {
            self.intake.add_column(name);
        }
        let height = columns.iter().map(|(_, cells)| cells.len()).min().unwrap_or(0);
        let outcome = (0..height).try_for_each(|row| {
            let cells: Vec<_> = columns.iter().map(|(_, cells)| cells[row]).collect();
            self.intake.push(Place("row", first + row as u64), &cells)
        });
        self.flushed(outcome)
    }

    /// The input has ended.
    pub fn finish(&mut self) -> Result<(), Fault> {
        let outcome = self.text.finish(&mut self.intake).and_then(|()| self.intake.finish());
        self.flushed(outcome)
    }

    /// The rows above a fault are still sent.
    fn flushed(&mut self, outcome: Result<(), Fault>) -> Result<(), Fault> {
        self.intake.outlet.flush().and(outcome)
    }
}
