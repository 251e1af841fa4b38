//! JSON values, by jiter. They stay text until they are looked at, so that a document costs little
//! more than its size, and no number is rounded.

use std::borrow::Cow;
use std::iter::from_fn;

use jiter::{Jiter, JiterError, JiterErrorType, JsonErrorType};

/// A value nested deeper than this is treated as plain text.
const DEEPEST: u8 = 20;

#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub raw: &'a str,
    depth: u8,
}

/// A key and its value. An item of a list has an empty key.
pub type Field<'a> = (String, Value<'a>);

pub struct Malformed {
    /// Counted from 0.
    pub line: u64,
    pub cause: String,
    /// Whether more text could put it right.
    pub is_cut_short: bool,
}

/// A parser that also takes `NaN` and `Infinity`, which Python writes.
fn reader(text: &str) -> Jiter<'_> {
    Jiter::new(text.as_bytes()).with_allow_inf_nan()
}

impl<'a> Value<'a> {
    pub fn all_of(text: &'a str) -> Result<Vec<Self>, Malformed> {
        let (mut reader, mut values) = (reader(text), Vec::new());
        let malformed = |error: JiterError| {
            let at = jiter::LinePosition::find(text.as_bytes(), error.index);
            let cause = match error.error_type {
                JiterErrorType::JsonError(JsonErrorType::RecursionLimitExceeded) => {
                    "the JSON is nested deeper than the limit of 200 levels".into()
                }
                other => format!("bad JSON at column {}: {other}", at.column),
            };
            let is_cut_short = error.index >= text.trim_end().len();
            Malformed { line: at.line as u64 - 1, cause, is_cut_short }
        };
        loop {
            values.push(Self::next(text, &mut reader, 0).map_err(malformed)?);
            match text[reader.current_index()..].trim_start_matches([' ', '\t']) {
                rest if rest.starts_with('\n') && !rest.trim_start().is_empty() => {}
                _ => return reader.finish().map(|()| values).map_err(malformed),
            }
        }
    }

    pub fn of(line: &'a str) -> Result<Self, Malformed> {
        Self::all_of(line).map(|values| values[0])
    }

    fn next(text: &'a str, reader: &mut Jiter, depth: u8) -> Result<Self, JiterError> {
        let (kind, start) = (reader.peek()?, reader.current_index());
        reader.known_skip(kind)?;
        Ok(Self { raw: &text[start..reader.current_index()], depth })
    }

    pub fn is_object(self) -> bool {
        self.raw.starts_with('{') && self.depth < DEEPEST
    }

    pub fn is_list(self) -> bool {
        self.raw.starts_with('[') && self.depth < DEEPEST
    }

    pub fn has_parts(self) -> bool {
        self.is_object() || self.is_list()
    }

    pub fn parts(self) -> impl Iterator<Item = Field<'a>> {
        let mut reader = reader(self.raw);
        let parts = from_fn(move || {
            let key = match (self.is_object(), reader.current_index()) {
                _ if !self.has_parts() => return None,
                (true, 0) => reader.next_object().ok()??.to_owned(),
                (true, _) => reader.next_key().ok()??.to_owned(),
                (false, 0) => reader.next_array().ok()?.map(|_| String::new())?,
                (false, _) => reader.array_step().ok()?.map(|_| String::new())?,
            };
            Some((key, Self::next(self.raw, &mut reader, self.depth + 1).ok()?))
        });
        parts.fuse()
    }

    /// Its content, if it is a string.
    pub fn string(self) -> Option<String> {
        self.raw.starts_with('"').then(|| self.text().into())
    }

    /// A string's content, nothing for a null, and otherwise the JSON itself.
    pub fn text(self) -> Cow<'a, str> {
        match self.raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inside) if !inside.contains('\\') => inside.into(),
            Some(inside) => reader(self.raw).next_str().unwrap_or(inside).to_owned().into(),
            None if matches!(self.raw, "null" | "NaN") => "".into(),
            None => self.raw.into(),
        }
    }
}
