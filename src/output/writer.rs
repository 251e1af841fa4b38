//! Results as CSV or JSON Lines. Each row is one line, which resuming relies on.

use std::fmt::Write;
use std::thread;

use strum::{EnumString, VariantNames};

use super::{Answers, Column, status_names};

/// Fewer rows are not worth a thread.
const SMALLEST_SHARE: usize = 2048;
pub(super) const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Csv,
    Jsonl,
}

pub struct Writer {
    pub format: Format,
    pub columns: Vec<Column>,
    /// Whether a player played the deals.
    pub played: bool,
    pub threads: usize,
}

impl Writer {
    pub fn header(&self) -> String {
        let names: Vec<_> = self.columns.iter().map(<&str>::from).collect();
        if self.format == Format::Csv { names.join(",") + "\n" } else { String::new() }
    }

    pub fn rows(&self, answers: &Answers) -> Vec<String> {
        let count = answers.rows.len();
        let size = count.div_ceil(self.threads.max(1)).max(SMALLEST_SHARE);
        let share = move |start: usize| {
            let mut text = String::new();
            (start..count.min(start + size)).for_each(|index| self.row(answers, index, &mut text));
            text
        };
        thread::scope(|scope| {
            let start = |at| (at, thread::Builder::new().spawn_scoped(scope, move || share(at)));
            let later = Vec::from_iter((size..count).step_by(size).map(start));
            // A share for which the system refuses a thread is written here.
            let later = later
                .into_iter()
                .map(|(at, it)| it.ok().and_then(|it| it.join().ok()).unwrap_or_else(|| share(at)));
            [share(0)].into_iter().chain(later).collect()
        })
    }

    fn row(&self, answers: &Answers, index: usize, text: &mut String) {
        let (row, answer) = (answers.chunk.row(index), answers.rows[index]);
        let status = status_names(self.played)[usize::from(answer.status)];
        let mut digits = itoa::Buffer::new();
        text.push_str(self.pick("", "{"));
        for column in &self.columns {
            if self.format == Format::Jsonl {
                text.extend(["\"", column.into(), "\":"]);
            }
            match (column, &row.game) {
                (Column::Id, _) => self.copied(row.id.as_deref().unwrap_or(""), text),
                (Column::Deal, Ok(game)) => match (game.seed(), self.pick("", "\"")) {
                    (Some(seed), _) => self.word(digits.format(seed), text),
                    (None, quote) => {
                        write!(text, "{quote}{game}{quote}").expect("a string takes any text")
                    }
                },
                (Column::Deal, Err(invalid)) => self.copied(&invalid.text, text),
                (Column::Status, _) => self.word(status, text),
                (Column::Left, _) if answer.left().is_none() => *text += self.pick("", "null"),
                (Column::Left | Column::LeftMax, _) => *text += digits.format(answer.left_max),
                (Column::LeftMin, _) => *text += digits.format(answer.left_min),
                (Column::Nodes, _) => *text += digits.format(answer.nodes),
                (Column::Shortest, _) => *text += ["false", "true"][usize::from(answer.shortest)],
                (Column::Moves, _) => self.line(&answers.lines[index], text),
            }
            text.push(',');
        }
        text.pop();
        text.push_str(self.pick("\n", "}\n"));
    }

    fn pick(&self, csv: &'static str, json: &'static str) -> &'static str {
        if self.format == Format::Csv { csv } else { json }
    }

    /// Appends text of our own, which needs no escapes.
    fn word(&self, word: &str, text: &mut String) {
        let quote = self.pick("", "\"");
        text.extend([quote, word, quote]);
    }

    fn line(&self, moves: &str, text: &mut String) {
        match self.format {
            Format::Csv => text.push_str(moves),
            Format::Jsonl if moves.is_empty() => text.push_str("[]"),
            Format::Jsonl => text.extend(["[\"", &moves.replace(' ', "\",\""), "\"]"]),
        }
    }

    /// Appends a user's text, made safe for the format.
    fn copied(&self, cell: &str, text: &mut String) {
        let is_plain = cell.starts_with(|first: char| first.is_ascii_alphanumeric())
            && cell.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" :_.-".contains(&byte));
        match self.format {
            _ if is_plain => self.word(cell, text),
            Format::Csv => harmless_cell(cell, text),
            Format::Jsonl => ascii_string(cell, text),
        }
    }
}

/// A cell that neither a spreadsheet nor a terminal will act on.
fn harmless_cell(cell: &str, text: &mut String) {
    // Line separators, and the marks that make a terminal reorder text.
    let is_unsafe =
        |l: char| l.is_control() || matches!(l, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let cell = cell.replace(is_unsafe, " ");
    let cell = cell.trim();
    if !cell.is_empty() {
        let guard = if cell.starts_with(FORMULA_STARTS) { "'" } else { "" };
        // Quotes also keep it whole where cells are split at semicolons, and from being a comment.
        text.extend(["\"", guard, &cell.replace('"', "\"\""), "\""]);
    }
}

/// A JSON string that reads the same in any encoding.
fn ascii_string(cell: &str, text: &mut String) {
    for unit in serde_json::Value::from(cell).to_string().encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ ..0x7F) => text.push(byte.into()),
            _ => write!(text, "\\u{unit:04x}").expect("a string takes any text"),
        }
    }
}
