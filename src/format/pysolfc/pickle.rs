//! Python's pickles, of protocols 1 to 5, as inert data.
//!
//! A pickle is a program for a stack machine. Here a class and a call yield an empty value, so
//! nothing is imported or run. An opcode makes at most one value and nothing recurses, so time and
//! memory are linear in the size of the file.

use std::collections::HashMap;

use num_bigint::BigInt;

use crate::game::InputError;

/// A value, by its index. Values refer to each other, also in cycles, and are never copied.
pub type Id = usize;

enum Value<'a> {
    Int(usize),
    /// A number in two's complement, from the lowest byte.
    Long(&'a [u8]),
    Decimal(&'a str),
    Text(&'a [u8]),
    /// The items of a list or tuple, or the keys and values of a dict in turn. Any other object has
    /// its state as its only item, once that is set.
    Items(Vec<Id>),
}

const EMPTY: Value = Value::Items(Vec::new());
/// No object that we read has more attributes, and no number more bytes.
const MAX_FIELDS: usize = 16;
const MAX_DIGITS: usize = 400;

/// The error for a file that PySolFC could not have written.
pub fn damaged(cause: impl Into<InputError>) -> InputError {
    cause.into().at("PySolFC's binary data is damaged")
}

/// Pickles that lie back to back and share one memo.
#[derive(Default)]
pub struct Pickles<'a> {
    bytes: &'a [u8],
    offset: usize,
    values: Vec<Value<'a>>,
    memo: HashMap<usize, Id>,
    stack: Vec<Id>,
    marks: Vec<usize>,
}

impl<'a> Pickles<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, ..Self::default() }
    }

    pub fn next(&mut self) -> Result<Id, InputError> {
        while self.bytes.get(self.offset) != Some(&b'.') {
            let start = self.offset;
            self.run_opcode().ok_or_else(|| self.fault(start))?;
        }
        self.offset += 1;
        self.stack.pop().filter(|_| self.stack.is_empty()).ok_or_else(|| self.fault(self.offset))
    }

    pub fn is_at_end(&self) -> bool {
        self.bytes[self.offset..].trim_ascii().is_empty()
    }

    fn fault(&self, offset: usize) -> InputError {
        if self.offset > self.bytes.len() {
            return damaged(format!("it breaks off after {} bytes", self.bytes.len()));
        }
        damaged(format!("it goes wrong at byte {offset}"))
    }

    /// The names in the comments are those of Python's `pickletools`.
    fn run_opcode(&mut self) -> Option<()> {
        let value = match self.take(1)?[0] {
            0x80 => return self.take(1).map(drop),       // PROTO
            0x95 => return self.take(8).map(drop),       // FRAME
            b'(' => return self.mark(),                  // MARK
            0x94 => return self.remember(None),          // MEMOIZE
            b'q' => return self.remember(Some(1)),       // BINPUT
            b'r' => return self.remember(Some(4)),       // LONG_BINPUT
            b'h' => return self.recall(1),               // BINGET
            b'j' => return self.recall(4),               // LONG_BINGET
            b'a' | b'b' => return self.add(Some(1)),     // APPEND, BUILD
            b's' => return self.add(Some(2)),            // SETITEM
            b'e' | b'u' | 0x90 => return self.add(None), // APPENDS, SETITEMS, ADDITEMS
            b'K' => Value::Int(self.size(1)?),           // BININT1
            b'M' => Value::Int(self.size(2)?),           // BININT2
            b'J' => Value::Long(self.take(4)?),          // BININT
            0x8a => Value::Long(self.sized(1)?),         // LONG1
            0x8b => Value::Long(self.sized(4)?),         // LONG4
            0x88 | 0x89 => EMPTY,                        // NEWTRUE, NEWFALSE
            b'I' | b'L' => Value::Decimal(self.line()?.trim_end_matches('L')), // INT, LONG
            b'U' | b'C' | 0x8c => Value::Text(self.sized(1)?), // SHORT_BIN: STRING, BYTES, UNICODE
            b'T' | b'B' | b'X' => Value::Text(self.sized(4)?), // BIN: STRING, BYTES, UNICODE
            b'N' | b']' | b')' | b'}' | 0x8f => EMPTY,   // NONE; EMPTY_ LIST, TUPLE, DICT, SET
            b't' => Value::Items(self.pop(None)?),       // TUPLE
            0x85 => Value::Items(self.pop(Some(1))?),    // TUPLE1
            0x86 => Value::Items(self.pop(Some(2))?),    // TUPLE2
            0x87 => Value::Items(self.pop(Some(3))?),    // TUPLE3
            b'G' => self.take(8).and(Some(EMPTY))?,      // BINFLOAT
            b'c' => self.line().and(self.line()).and(Some(EMPTY))?, // GLOBAL
            0x93 | 0x81 | b'R' => self.pop(Some(2)).and(Some(EMPTY))?, // STACK_GLOBAL, NEWOBJ, REDUCE
            b'o' | 0x91 => self.pop(None).and(Some(EMPTY))?,           // OBJ, FROZENSET
            _ => return None,
        };
        self.stack.push(self.values.len());
        self.values.push(value);
        Some(())
    }

    /// The next bytes. If there are too few, `offset` is left past the end.
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        let start = self.offset;
        self.offset = start.saturating_add(count);
        self.bytes.get(start..self.offset)
    }

    fn size(&mut self, width: usize) -> Option<usize> {
        Some(self.take(width)?.iter().rfold(0, |size, &byte| size << 8 | usize::from(byte)))
    }

    fn sized(&mut self, width: usize) -> Option<&'a [u8]> {
        self.size(width).and_then(|size| self.take(size))
    }

    fn line(&mut self) -> Option<&'a str> {
        let end = memchr::memchr(b'\n', self.bytes.get(self.offset..)?);
        Some(str::from_utf8(self.take(end.unwrap_or(self.bytes.len()) + 1)?).ok()?.trim_end())
    }

    fn mark(&mut self) -> Option<()> {
        self.marks.push(self.stack.len());
        Some(())
    }

    fn remember(&mut self, key_width: Option<usize>) -> Option<()> {
        let key = key_width.map_or(Some(self.memo.len()), |width| self.size(width))?;
        self.memo.insert(key, *self.stack.last()?);
        Some(())
    }

    fn recall(&mut self, key_width: usize) -> Option<()> {
        let key = self.size(key_width)?;
        self.stack.push(*self.memo.get(&key)?);
        Some(())
    }

    /// Takes `count` values off the stack, or else all since the last mark.
    fn pop(&mut self, count: Option<usize>) -> Option<Vec<Id>> {
        let start =
            count.map_or_else(|| self.marks.pop(), |it| self.stack.len().checked_sub(it))?;
        (start <= self.stack.len()).then(|| self.stack.split_off(start))
    }

    /// Moves values from the stack into the one below them.
    fn add(&mut self, count: Option<usize>) -> Option<()> {
        let more = self.pop(count)?;
        let Value::Items(items) = &mut self.values[*self.stack.last()?] else { return None };
        items.extend(more);
        Some(())
    }

    pub fn int<T: TryFrom<BigInt>>(&self, id: Id) -> Option<T> {
        let number = match self.values[id] {
            Value::Int(number) => number.into(),
            Value::Long(bytes) if bytes.len() <= MAX_DIGITS => BigInt::from_signed_bytes_le(bytes),
            Value::Decimal(text) if text.len() <= MAX_DIGITS => text.parse().ok()?,
            _ => return None,
        };
        number.try_into().ok()
    }

    pub fn is_text(&self, id: Id, text: &str) -> bool {
        matches!(self.values[id], Value::Text(bytes) if bytes == text.as_bytes())
    }

    pub fn items(&self, id: Id) -> Option<&[Id]> {
        if let Value::Items(items) = &self.values[id] { Some(items) } else { None }
    }

    pub fn field(&self, object: Id, name: &str) -> Option<Id> {
        let pairs = self.items(*self.items(object)?.first()?)?.as_chunks().0;
        pairs.iter().take(MAX_FIELDS).find(|[key, _]| self.is_text(*key, name)).map(|[_, it]| *it)
    }
}
