//! Text as lines, each passed to the reader of its form.

use super::delimited::{Delimited, comment, is_skipped};
use super::dialect::{Opening, without_comment};
use super::intake::Intake;
use super::json::{self, Json};
use super::record::{LINE_LIMIT, Place};
use crate::input::Fault;

/// A header comes after at most so many lines of title, or there is none.
const MOST_TITLE_LINES: usize = 50;

#[derive(Default)]
pub(super) struct Text {
    unfinished: String,
    count: u64,
    opening: Opening,
    /// Every line so far, until the opening shows the form.
    held: Vec<(Place, String)>,
    form: Option<Form>,
}

enum Form {
    Plain,
    Delimited(Box<Delimited>),
    Json(Json),
}

impl Text {
    pub fn push(&mut self, piece: &str, intake: &mut Intake) -> Result<(), Fault> {
        let (ended, rest) = piece.split_at(piece.rfind('\n').map_or(0, |at| at + 1));
        for line in ended.split_terminator('\n') {
            match std::mem::take(&mut self.unfinished) {
                start if start.is_empty() => self.line(line, intake)?,
                start => self.line(&(start + line), intake)?,
            }
        }
        self.unfinished.push_str(rest);
        self.check_length(&self.unfinished, self.count + 1)
    }

    pub fn finish(&mut self, intake: &mut Intake) -> Result<(), Fault> {
        self.push("\n", intake)?;
        self.settle(true, intake)?;
        match &mut self.form {
            Some(Form::Delimited(delimited)) => delimited.finish(intake),
            Some(Form::Json(json)) => json.finish(intake),
            _ => Ok(()),
        }
    }

    fn line(&mut self, line: &str, intake: &mut Intake) -> Result<(), Fault> {
        self.count += 1;
        self.check_length(line, self.count)?;
        // Byte order marks turn up wherever files were joined, and DOS ends a file with Ctrl-Z.
        let (place, line) = (Place("line", self.count), line.trim_matches(['\u{FEFF}', '\u{1A}']));
        if self.may_be_json() && json::opens(line) {
            self.form = Some(Form::Json(Json::new(intake)));
        }
        if let Some(form) = &mut self.form {
            return form.line(place, line, intake);
        }
        match comment(line) {
            Some(words) if self.held.is_empty() => {
                self.opening.remark = Some((place, words.into()))
            }
            _ if is_skipped(line) && self.held.is_empty() => {}
            _ => self.held.push((place, line.to_owned())),
        }
        self.opening.lines.extend((!is_skipped(line)).then(|| (place, line.to_owned())));
        let is_full = self.opening.lines.len() > MOST_TITLE_LINES + 1
            || self.held.len() > 10 * MOST_TITLE_LINES;
        if is_full { self.settle(true, intake) } else { Ok(()) }
    }

    fn may_be_json(&self) -> bool {
        self.form.is_none() && self.opening.lines.iter().all(|(_, line)| json::is_remark(line))
    }

    fn check_length(&self, line: &str, number: u64) -> Result<(), Fault> {
        let starts_json = || {
            self.may_be_json()
                && line.trim_start_matches('\u{FEFF}').trim_start().starts_with(['[', '{'])
        };
        match &self.form {
            _ if line.len() <= LINE_LIMIT => Ok(()),
            Some(Form::Json(json)) if !json.is_lines => json::check_size(line.len()),
            None if starts_json() => json::check_size(line.len()),
            _ if line.chars().count() <= LINE_LIMIT => Ok(()),
            _ => Err(format!("line {number} is longer than the limit of 1 MB").into()),
        }
    }

    /// Chooses the form if the first lines show it, or if `is_all` says that no more will come.
    pub fn settle(&mut self, is_all: bool, intake: &mut Intake) -> Result<(), Fault> {
        if self.form.is_some() {
            return Ok(());
        }
        let Some(delimiter) = self.opening.delimiter(is_all) else { return Ok(()) };
        let delimited = delimiter.map(|mark| Form::Delimited(Box::new(Delimited::new(mark))));
        let form = self.form.insert(delimited.unwrap_or(Form::Plain));
        // The opening may have mended the header.
        self.held.retain(|(_, line)| is_skipped(line));
        self.held.append(&mut self.opening.lines);
        self.held.sort_by_key(|(place, _)| place.1);
        self.held.drain(..).try_for_each(|(place, line)| form.line(place, &line, intake))
    }
}

impl Form {
    fn line(&mut self, place: Place, line: &str, intake: &mut Intake) -> Result<(), Fault> {
        match self {
            Self::Json(json) => json.line(place, line, intake),
            Self::Delimited(delimited) => delimited.push(place, line, intake),
            Self::Plain if is_skipped(line) => Ok(()),
            Self::Plain => intake.push(place, &[without_comment(line)]),
        }
    }
}
