//! The text of any system, with a line feed at the end of each line.

use std::borrow::Cow;

use memchr::{memchr, memmem};

use super::delimited::split_at_each;

/// Byte order marks turn up wherever files were joined, and DOS ends a file with Ctrl-Z.
const MARKS: [&str; 2] = ["\u{FEFF}", "\u{1A}"];

#[derive(Default)]
pub(super) struct LineEnds {
    /// The last piece ended in a carriage return, whose line feed may come next.
    had_return: bool,
}

impl LineEnds {
    pub fn tidy<'a>(&mut self, piece: &'a str) -> Cow<'a, str> {
        let rest = piece.strip_prefix('\n').filter(|_| self.had_return).unwrap_or(piece);
        self.had_return = piece.chars().next_back().map_or(self.had_return, |last| last == '\r');
        let mut text = with_line_feeds(rest);
        for mark in MARKS {
            if memmem::find(text.as_bytes(), mark.as_bytes()).is_some() {
                text = text.replace(mark, "").into();
            }
        }
        text
    }
}

fn with_line_feeds(piece: &str) -> Cow<'_, str> {
    if memchr(b'\r', piece.as_bytes()).is_none() {
        return piece.into();
    }
    let (mut lines, mut text) = (split_at_each(piece, b'\r'), String::with_capacity(piece.len()));
    text.extend(lines.next());
    lines.for_each(|line| text.extend(["\n", line.strip_prefix('\n').unwrap_or(line)]));
    text.into()
}
