//! Results as CSV or JSON Lines. Each row is one line, which resuming relies on.

use std::borrow::Cow;
use std::fmt::Write;

use strum::{EnumString, VariantNames};

use super::columns::{Cells, Column, Source, UNPROVEN, status_names};
use crate::input::Row;
use crate::output::threads::ahead;

/// Fewer rows are not worth a thread.
const SMALLEST_SHARE: usize = 2048;
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A form of text output.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    /// With a header.
    Csv,
    /// An object a line.
    Jsonl,
}

/// Writes rows with some of the columns.
pub struct Writer {
    /// The text format.
    pub format: Format,
    /// The input's columns, and then those of the answers.
    pub columns: Vec<&'static Column>,
    /// Whether a player played the deals.
    pub played: bool,
    /// How many threads may write at once.
    pub threads: usize,
}

impl Writer {
    /// What comes before the first row.
    pub fn header(&self) -> String {
        let names: Vec<_> = self.columns.iter().map(|column| column.name).collect();
        if self.format == Format::Csv { names.join(",") + "\n" } else { String::new() }
    }

    /// The columns that hold answers.
    pub fn answers(&self) -> &[&'static Column] {
        &self.columns[self.lead_width()..]
    }

    /// A line for each of `rows`, in some pieces. `answers` has the cells of [`Self::answers`].
    pub fn rows(&self, rows: &[Cow<Row>], answers: &[&Cells]) -> Vec<String> {
        let size = rows.len().div_ceil(self.threads.max(1)).max(SMALLEST_SHARE);
        let share = |start: usize| {
            let mut text = String::new();
            let numbered = rows[start..].iter().zip(start..start + size);
            numbered.for_each(|(row, index)| self.row(row, answers, index, &mut text));
            text
        };
        let starts = (size..rows.len()).step_by(size);
        let (first, later) = ahead(starts.clone().map(|start| move || share(start)), || share(0));
        let later =
            later.into_iter().zip(starts).map(|(done, at)| done.unwrap_or_else(|| share(at)));
        [first].into_iter().chain(later).collect()
    }

    /// Appends `row`, whose answers are at `index` in each of `answers`.
    pub(super) fn row(&self, row: &Row, answers: &[&Cells], index: usize, text: &mut String) {
        self.lead(row, text);
        for (column, cells) in self.answers().iter().zip(answers) {
            self.key(column, text);
            match (column.source, cells) {
                (Source::Status, Cells::Small(codes)) => {
                    self.word(status_names(self.played)[usize::from(codes[index])], text);
                }
                (Source::Proof(_), Cells::Small(proofs)) => {
                    text.push_str(if proofs[index] == 0 { "false" } else { "true" });
                }
                (_, Cells::Small(scores)) if scores[index] == UNPROVEN => {
                    text.push_str(self.pick("", "null"));
                }
                (_, Cells::Small(scores)) => {
                    text.push_str(itoa::Buffer::new().format(scores[index]))
                }
                (_, Cells::Large(counts)) => {
                    text.push_str(itoa::Buffer::new().format(counts[index]))
                }
                (_, Cells::Text(lines)) => self.line(&lines[index], text),
            }
            text.push(',');
        }
        text.pop();
        text.push_str(self.pick("\n", "}\n"));
    }

    /// Appends how a row starts, whatever its answer.
    fn lead(&self, row: &Row, text: &mut String) {
        text.push_str(self.pick("", "{"));
        for column in &self.columns[..self.lead_width()] {
            self.key(column, text);
            match (column.source, &row.game) {
                (Source::Id, _) => self.copied(row.id.as_deref().unwrap_or(""), text),
                (_, Ok(game)) if let Some(seed) = game.seed() => {
                    self.word(itoa::Buffer::new().format(seed), text)
                }
                (_, Ok(game)) => {
                    let quote = self.pick("", "\"");
                    write!(text, "{quote}{game}{quote}").expect("a string takes any text");
                }
                (_, Err(invalid)) => self.copied(&invalid.text, text),
            }
            text.push(',');
        }
    }

    fn lead_width(&self) -> usize {
        self.columns.iter().take_while(|c| matches!(c.source, Source::Id | Source::Deal)).count()
    }

    fn pick(&self, csv: &'static str, json: &'static str) -> &'static str {
        if self.format == Format::Csv { csv } else { json }
    }

    fn key(&self, column: &Column, text: &mut String) {
        if self.format == Format::Jsonl {
            text.extend(["\"", column.name, "\":"]);
        }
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
