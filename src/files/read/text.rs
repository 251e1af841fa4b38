//! Text as lines, each passed to the reader of its form.

use super::decoding::undecodable;
use super::delimited::{Delimited, LINE_LIMIT, split_at_each};
use super::intake::Place;
use super::json::{self, Json};
use super::opening::{Opening, is_comment, is_empty, without_comment};
use super::table::Table;
use crate::files::Fault;

#[derive(Default)]
pub(super) struct Text {
    unfinished: String,
    count: u64,
    /// The first lines, until they show the form.
    opening: Opening,
    form: Option<Form>,
}

enum Form {
    Plain,
    Delimited(Box<Delimited>),
    Json(Json),
}

impl Text {
    /// A twin that starts after `lines` more line ends, if reading from there does not depend on
    /// the whole lines before.
    pub fn fork(&self, lines: u64) -> Option<Self> {
        let form = match self.form.as_ref()? {
            Form::Plain => Form::Plain,
            Form::Delimited(delimited) => Form::Delimited(Box::new(delimited.fork()?)),
            Form::Json(json) => json.is_lines().then_some(Form::Json(Json::Lines))?,
        };
        Some(Self { count: self.count + lines, form: Some(form), ..Self::default() })
    }

    pub fn push(&mut self, piece: &str, table: &mut Table) -> Result<(), Fault> {
        let mut lines = split_at_each(piece, b'\n');
        let mut rest = lines.next().unwrap_or("");
        for next in lines {
            let line = std::mem::replace(&mut rest, next);
            if self.unfinished.is_empty() {
                self.line(line, table)?;
            } else {
                let whole = std::mem::take(&mut self.unfinished) + line;
                self.line(&whole, table)?;
            }
        }
        self.unfinished.push_str(rest);
        self.check_length(&self.unfinished, self.count + 1)
    }

    pub fn finish(&mut self, table: &mut Table) -> Result<(), Fault> {
        let last = std::mem::take(&mut self.unfinished);
        self.line(&last, table)?;
        self.settle(true, table)?;
        match &mut self.form {
            Some(Form::Delimited(delimited)) => delimited.finish(table),
            Some(Form::Json(json)) => json.finish(table),
            _ => Ok(()),
        }
    }

    fn line(&mut self, line: &str, table: &mut Table) -> Result<(), Fault> {
        self.count += 1;
        self.check_length(line, self.count)?;
        if self.count == 1 && line.bytes().take(2).any(|byte| byte == 0) {
            return Err(undecodable("it may be UTF-32, or UTF-16 without a byte order mark"));
        }
        if self.starts_json(line) {
            self.form = Some(Form::Json(Json::default()));
        }
        let place = Place::line(self.count);
        if let Some(form) = &mut self.form {
            return form.line(place, line, table);
        }
        self.opening.push(place, line);
        if self.opening.is_full() { self.settle(true, table) } else { Ok(()) }
    }

    fn starts_json(&self, line: &str) -> bool {
        self.form.is_none() && json::opens(line) && self.opening.has_only_comments()
    }

    fn check_length(&self, line: &str, number: u64) -> Result<(), Fault> {
        if line.len() <= LINE_LIMIT {
            return Ok(());
        }
        match &self.form {
            Some(Form::Json(json)) if !json.is_lines() => json::check_size(line.len()),
            None if self.starts_json(line) => json::check_size(line.len()),
            _ if line.chars().count() <= LINE_LIMIT => Ok(()),
            _ => Err(format!("line {number} is longer than the limit of 1 MB").into()),
        }
    }

    /// Chooses the form if the first lines show it, or if `is_all` says that no more will come.
    pub fn settle(&mut self, is_all: bool, table: &mut Table) -> Result<(), Fault> {
        if self.form.is_some() {
            return Ok(());
        }
        let form = self.form.insert(match self.opening.delimiter() {
            Some(Some(delimiter)) => Form::Delimited(Box::new(Delimited::new(delimiter))),
            None if !is_all => return Ok(()),
            _ => Form::Plain,
        });
        self.opening.lines.drain(..).try_for_each(|(place, line)| form.line(place, &line, table))
    }
}

impl Form {
    fn line(&mut self, place: Place, line: &str, table: &mut Table) -> Result<(), Fault> {
        match self {
            Self::Json(json) => json.line(place, line, table),
            Self::Delimited(delimited) if delimited.is_in_a_cell() || !is_empty(line) => {
                delimited.line(place, line, table)
            }
            Self::Plain if !is_empty(line) && !is_comment(line) => {
                table.push(place, &[without_comment(line)], None)
            }
            _ => Ok(()),
        }
    }
}
