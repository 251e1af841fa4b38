//! The cells of a record of CSV, by csv-core.

use std::mem::replace;

use csv_core::{ReadFieldResult, ReaderBuilder};
use memchr::{memchr, memchr2_iter};

pub struct Splitter {
    /// Built when it is first needed, since that is slow.
    parser: Option<csv_core::Reader>,
    pub delimiter: u8,
    bytes: Vec<u8>,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self { parser: None, delimiter, bytes: Vec::new() }
    }

    /// The cells of a record that has its line end, or `None` if that is inside quotes.
    pub fn cells<'a, T: From<&'a str>>(&'a mut self, record: &'a str) -> Option<Vec<T>> {
        // Without quotes there is nothing to parse, and a deck is split far sooner.
        if memchr(b'"', record.as_bytes()).is_none() && self.delimiter != b' ' {
            let (mut next, ends) = (0, memchr2_iter(self.delimiter, b'\n', record.as_bytes()));
            return Some(ends.map(|end| record[replace(&mut next, end + 1)..end].into()).collect());
        }
        let build = || ReaderBuilder::new().delimiter(self.delimiter).build();
        let parser = self.parser.get_or_insert_with(build);
        parser.reset();
        self.bytes.resize(record.len(), 0);
        let (mut rest, mut room, mut cells) = (record, &mut self.bytes[..], Vec::new());
        loop {
            // People put a space between a delimiter and a quote.
            rest = rest.trim_start_matches(' ');
            let (result, read, written) = parser.read_field(rest.as_bytes(), room);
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
