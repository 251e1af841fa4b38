//! The cells of a record of CSV, by csv-core.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// Splits one record after another in the same memory.
pub struct Splitter {
    parser: csv_core::Reader,
    delimiter: char,
    bytes: Vec<u8>,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        Self { parser, delimiter: delimiter.into(), bytes: Vec::new() }
    }

    /// The cells of a record that has its line end, or `None` if that is inside quotes.
    pub fn cells<'a, T: From<&'a str>>(&'a mut self, record: &'a str) -> Option<Vec<T>> {
        // Without quotes there is nothing to parse, and a deck is split far sooner.
        if !record.contains('"') && self.delimiter != ' ' {
            return Some(record.strip_suffix('\n')?.split(self.delimiter).map(T::from).collect());
        }
        self.parser.reset();
        self.bytes.resize(record.len(), 0);
        let (mut rest, mut room, mut cells) = (record, &mut self.bytes[..], Vec::new());
        loop {
            // People put a space between a delimiter and a quote.
            rest = rest.trim_start_matches(' ');
            let (result, read, written) = self.parser.read_field(rest.as_bytes(), room);
            let ReadFieldResult::Field { record_end } = result else { return None };
            let cell;
            ((cell, room), rest) = (room.split_at_mut(written), &rest[read..]);
            cells.push(str::from_utf8(cell).ok()?.into());
            if record_end {
                return Some(cells);
            }
        }
    }
}
