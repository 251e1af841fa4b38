//! The pieces of one input, as records. A text is cut into lines, and read by the form they show.

use super::aligned::Aligned;
use super::cell::{LINE_LIMIT, Place, comment};
use super::delimited::{Delimited, is_skipped};
use super::dialect::{Dialect, without_comment};
use super::json::{self, Json};
use super::table::Table;
use super::{Cell, Chunk, Invalid, Options, Values, workbook};
use crate::format::Save;
use crate::game::{InputError, NamedRules};

/// A header comes after at most so many lines of title, or there is none.
const MOST_TITLE_LINES: usize = 50;

/// Reads one input. After an error, `pause` still sends the rows above it.
#[derive(Default)]
pub struct Reader {
    table: Table,
    unfinished: String,
    lines: u64,
    /// Every line from the first that is no comment, until they show the form.
    held: Vec<(Place, String)>,
    /// The comment just above those.
    comment: Option<(Place, String)>,
    form: Option<Form>,
}

enum Form {
    Plain,
    Delimited(Box<Delimited>),
    Aligned(Aligned),
    Json(Json),
}

impl Reader {
    /// Chunks go to `send`, which says whether more are wanted.
    pub fn new(options: Options, send: impl FnMut(Chunk) -> bool + Send + Sync + 'static) -> Self {
        let mut reader = Self::default();
        reader.table.chunker.options = options;
        reader.table.chunker.receiver = Some(Box::new(send));
        reader
    }

    pub fn count(&self) -> u64 {
        self.table.chunker.count
    }

    /// Takes the rules that these results were found under. They hold unless others are given.
    pub fn recorded(&mut self, rules: NamedRules) {
        self.table.chunker.options.reading.given.preset.get_or_insert(rules);
    }

    /// Takes a whole `.xlsx` file, or a whole save.
    pub fn file(&mut self, bytes: &[u8]) -> Result<(), InputError> {
        if bytes.starts_with(b"PK") {
            return workbook::read(bytes, &mut self.table);
        }
        self.table.push(Place("game", 1), &[Cell::Game(Save::read(bytes)?.spec()?.into())])
    }

    /// Takes more rows of a table, as named columns.
    pub fn columns(&mut self, columns: &[(String, Values)]) -> Result<(), InputError> {
        self.table.push_columns(columns)
    }

    /// Takes more of a text, whose lines end in line feeds.
    pub fn text(&mut self, piece: &str) -> Result<(), InputError> {
        let mut next = 0;
        for end in memchr::memchr_iter(b'\n', piece.as_bytes()) {
            let line = &piece[std::mem::replace(&mut next, end + 1)..end];
            match std::mem::take(&mut self.unfinished) {
                start if start.is_empty() => self.line(line)?,
                start => self.line(&(start + line))?,
            }
        }
        self.unfinished.push_str(&piece[next..]);
        self.check_length(&self.unfinished, self.lines + 1)
    }

    /// Sends the rows so far if their form is clear, since the next may be long in coming.
    pub fn pause(&mut self) -> Result<(), InputError> {
        self.choose_form(false)
            .and_then(|()| self.table.infer(false))
            .and(self.table.chunker.flush())
    }

    pub fn finish(&mut self) -> Result<(), InputError> {
        self.text("\n")?;
        self.choose_form(true)?;
        match &mut self.form {
            Some(Form::Delimited(delimited)) => delimited.finish(&mut self.table)?,
            Some(Form::Json(json)) => json.finish(&mut self.table)?,
            _ => {}
        }
        self.table.finish()
    }

    fn line(&mut self, line: &str) -> Result<(), InputError> {
        self.lines += 1;
        self.check_length(line, self.lines)?;
        // Byte order marks turn up wherever files were joined, and DOS ends a file with Ctrl-Z.
        let (place, line) = (Place("line", self.lines), line.trim_matches(['\u{FEFF}', '\u{1A}']));
        if self.table.chunker.take_rules(line).map_err(|error| error.at(place))? {
            return Ok(());
        } else if self.may_be_json() && json::opens(line) {
            self.form = Some(Form::Json(Json::new(&self.table)));
        }
        if let Some(form) = &mut self.form {
            return form.line(place, line, &mut self.table);
        }
        match comment(line) {
            Some(words) if self.held.is_empty() => self.comment = Some((place, words.into())),
            _ if is_skipped(line) && self.held.is_empty() => {}
            _ => self.held.push((place, line.to_owned())),
        }
        let filled = self.held.iter().filter(|(_, line)| !is_skipped(line)).count();
        let is_full = filled > MOST_TITLE_LINES + 1 || self.held.len() > 10 * MOST_TITLE_LINES;
        if is_full { self.choose_form(true) } else { Ok(()) }
    }

    fn may_be_json(&self) -> bool {
        self.form.is_none() && self.held.iter().all(|(_, it)| json::is_remark(it) || is_skipped(it))
    }

    fn check_length(&self, line: &str, number: u64) -> Result<(), InputError> {
        match &self.form {
            _ if line.len() <= LINE_LIMIT => Ok(()),
            Some(Form::Json(json)) if !json.is_lines => json::check_size(line.len()),
            None if self.may_be_json() && json::opens(line) => json::check_size(line.len()),
            _ if line.chars().count() <= LINE_LIMIT => Ok(()),
            _ => Err(format!("line {number} is longer than the limit of 1 MB").into()),
        }
    }

    /// Chooses the form if the first lines show it, or if `is_all` says that no more will come.
    fn choose_form(&mut self, is_all: bool) -> Result<(), InputError> {
        if self.form.is_some() {
            return Ok(());
        }
        let filled = self.held.iter().zip(0..).filter(|(it, _)| !is_skipped(&it.1));
        let (lines, indexes): (Vec<_>, Vec<usize>) = filled.map(|(it, at)| (&*it.1, at)).unzip();
        let chosen = self.table.chunker.options.column.as_deref();
        let Some(dialect) = Dialect::of(&lines, chosen, is_all) else { return Ok(()) };
        let comment = self.comment.take().filter(|it| dialect.has_header_in(&it.1, lines[0]));
        let form = self.form.insert(match dialect {
            Dialect::Plain => Form::Plain,
            Dialect::Delimited(mark, short_header) => {
                if let Some(at) = short_header {
                    self.held[indexes[at]].1.insert_str(0, &format!("\"\"{}", char::from(mark)));
                }
                Form::Delimited(Box::new(Delimited::new(mark)))
            }
            Dialect::Aligned(header) => {
                self.held.drain(..self.held.iter().position(|it| it.1 == header.line).unwrap_or(0));
                Form::Aligned(header)
            }
        });
        let mut lines = comment.into_iter().chain(self.held.drain(..));
        lines.try_for_each(|(place, line)| form.line(place, &line, &mut self.table))
    }
}

impl Form {
    fn line(&mut self, place: Place, line: &str, table: &mut Table) -> Result<(), InputError> {
        match self {
            Self::Json(json) => json.line(place, line, table),
            Self::Delimited(delimited) => delimited.push(place, line, table),
            _ if is_skipped(line) => Ok(()),
            Self::Plain => table.push(place, &[without_comment(line).into()]),
            Self::Aligned(header) if line == header.line => table.push(place, &header.names()),
            Self::Aligned(header) => match header.cells(without_comment(line)) {
                Some(cells) => table.push(place, &cells),
                None => table.reject(place, Invalid::new(line, "a number is out of its column")),
            },
        }
    }
}
