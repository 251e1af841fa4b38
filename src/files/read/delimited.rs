//! CSV and its kin: lines as records.

use csv_core::{ReadFieldResult, ReaderBuilder};
use memchr::{memchr, memchr_iter};

use super::intake::Place;
use super::one_a_row::Mark;
use super::table::Table;
use crate::files::Fault;

pub(super) const LINE_LIMIT: usize = 1_000_000;
const MOST_LINES_IN_A_CELL: usize = 1000;

pub(super) struct Delimited {
    delimiter: u8,
    parser: csv_core::Reader,
    /// The lines of a record whose quote is still open.
    open: Vec<(Place, String)>,
    open_size: usize,
}

enum Quotes {
    Closed(Vec<String>),
    Open,
    /// Two stray quotes, which would swallow the rows between them.
    Stray,
}

impl Delimited {
    pub fn new(delimiter: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        Self { delimiter, parser, open: Vec::new(), open_size: 0 }
    }

    /// A twin for later lines, unless a cell is open.
    pub fn fork(&self) -> Option<Self> {
        (!self.is_in_a_cell()).then(|| Self::new(self.delimiter))
    }

    pub fn is_in_a_cell(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn line(&mut self, place: Place, line: &str, table: &mut Table) -> Result<(), Fault> {
        if self.is_in_a_cell() {
            return self.continue_cell(place, line, table);
        }
        let comment = line.trim_start().strip_prefix('#');
        let is_first_cell = |rest: &str| rest.trim_start().starts_with(char::from(self.delimiter));
        if comment.is_some_and(|rest| rest.starts_with(char::is_whitespace) && !is_first_cell(rest))
        {
            return Ok(());
        }
        let mark = comment.map(|_| Mark::Comment);
        if memchr(b'"', line.as_bytes()).is_none() {
            return table.push(place, &self.plain_cells(line), mark);
        }
        match self.unquote(line) {
            Quotes::Closed(cells) => push(place, &cells, mark, table),
            _ if mark.is_some() => Ok(()),
            _ => {
                (self.open, self.open_size) = (vec![(place, line.to_owned())], line.len());
                Ok(())
            }
        }
    }

    pub fn finish(&mut self, table: &mut Table) -> Result<(), Fault> {
        while self.is_in_a_cell() {
            self.give_up(table)?;
        }
        Ok(())
    }

    fn continue_cell(&mut self, place: Place, line: &str, table: &mut Table) -> Result<(), Fault> {
        self.open.push((place, line.to_owned()));
        self.open_size += line.len();
        if self.open_size > LINE_LIMIT || self.open.len() > MOST_LINES_IN_A_CELL {
            return self.give_up(table);
        }
        if !line.replace("\"\"", "").contains('"') {
            return Ok(());
        }
        let lines: Vec<_> = self.open.iter().map(|(_, line)| line.as_str()).collect();
        match self.unquote(&lines.join("\n")) {
            Quotes::Closed(cells) => push(std::mem::take(&mut self.open)[0].0, &cells, None, table),
            Quotes::Open => Ok(()),
            Quotes::Stray => self.give_up(table),
        }
    }

    /// The open record is its first line alone, and the others are records of their own.
    fn give_up(&mut self, table: &mut Table) -> Result<(), Fault> {
        let mut lines = std::mem::take(&mut self.open).into_iter();
        let Some((place, text)) = lines.next() else { return Ok(()) };
        let mark =
            Mark::Broken { text: text.clone(), cause: "a quoted cell is never closed".into() };
        table.push(place, &self.plain_cells(&text), Some(mark))?;
        lines.try_for_each(|(place, line)| self.line(place, &line, table))
    }

    fn plain_cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        split_at_each(line, self.delimiter).collect()
    }

    fn unquote(&mut self, record: &str) -> Quotes {
        let (record, mut cells) = (format!("{record}\n"), Vec::new());
        let (mut rest, mut cell) = (record.as_str(), vec![0; record.len()]);
        self.parser.reset();
        loop {
            // People put a space between a delimiter and a quote.
            rest = rest.trim_start_matches(' ');
            let (result, read, written) = self.parser.read_field(rest.as_bytes(), &mut cell);
            let ReadFieldResult::Field { record_end } = result else { return Quotes::Open };
            let source = &rest[..read - 1];
            if source.contains('\n') && !source.trim_end().ends_with('"') {
                return Quotes::Stray;
            }
            cells.push(String::from_utf8_lossy(&cell[..written]).into_owned());
            rest = &rest[read..];
            if record_end {
                return if rest.is_empty() { Quotes::Closed(cells) } else { Quotes::Stray };
            }
        }
    }
}

fn push(
    place: Place,
    cells: &[String],
    mark: Option<Mark>,
    table: &mut Table,
) -> Result<(), Fault> {
    table.push(place, &cells.iter().map(String::as_str).collect::<Vec<_>>(), mark)
}

/// `str::split` for an ASCII byte, but several times as fast on long pieces.
pub(super) fn split_at_each(text: &str, byte: u8) -> impl Iterator<Item = &str> {
    let ends = memchr_iter(byte, text.as_bytes()).chain([text.len()]);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end]))
}

/// The cells of one line by itself.
pub(super) fn split(line: &str, delimiter: u8) -> Vec<String> {
    if line.contains('"')
        && let Quotes::Closed(cells) = Delimited::new(delimiter).unquote(line)
    {
        return cells;
    }
    split_at_each(line, delimiter).map(str::to_owned).collect()
}
