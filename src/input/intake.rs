//! Records of cells. The first ones are held back until they show how the table is laid out.

use super::body::{Body, unspilled};
use super::content::Content;
use super::header::{self, Kind};
use super::layout;
use super::names::Names;
use super::outlet::Outlet;
use super::record::{Place, borrowed, cell};
use super::sample::Sample;
use crate::input::{Fault, Invalid};

/// The layout is chosen from at most so many records, or from those that fill so many bytes.
pub(super) const SAMPLE_RECORDS: usize = 200;
const SAMPLE_BYTES: usize = 4 << 20;

/// Its cells, unless it is broken in its format.
type Record = Result<Vec<String>, Box<Invalid>>;

pub(super) struct Intake {
    pub outlet: Outlet,
    pub names: Names,
    /// Whether a header is looked for among the records. Other formats name their columns.
    is_text: bool,
    held: Vec<(Place, Record)>,
    held_bytes: usize,
    body: Option<Body>,
}

impl Intake {
    pub fn new(outlet: Outlet) -> Self {
        Self {
            outlet,
            names: Names::default(),
            is_text: true,
            held: Vec::new(),
            held_bytes: 0,
            body: None,
        }
    }

    /// Adds a column, for a format that names its columns itself.
    pub fn add_column(&mut self, name: &str) -> usize {
        let column = self.names.len();
        self.is_text = false;
        self.names.push(name);
        if let Some(body) = &mut self.body {
            body.games.add_column(column, &self.names, &self.outlet.options);
        }
        column
    }

    /// Takes the next record.
    pub fn push(&mut self, place: Place, cells: &[&str]) -> Result<(), Fault> {
        // A spreadsheet keeps a comment in a row's first cell.
        let is_comment = cell(cells, 0).starts_with("# ") || cell(cells, 0) == "#";
        let is_blank = cells.iter().skip(is_comment.into()).all(|it| it.trim().is_empty());
        match &mut self.body {
            _ if self.is_text && (is_blank || self.names.is_repeated_by(cells)) => Ok(()),
            Some(body) => body.push(place, cells, &self.names, &mut self.outlet),
            None => self.hold(place, Ok(cells.iter().map(|&cell| cell.into()).collect())),
        }
    }

    /// Takes a record that is broken in its format.
    pub fn reject(&mut self, place: Place, text: &str, cause: &str) -> Result<(), Fault> {
        match self.body {
            Some(_) => self.outlet.add(place, None, Err(Invalid::new(text, cause))),
            None => self.hold(place, Err(Invalid::new(text, cause))),
        }
    }

    fn hold(&mut self, place: Place, record: Record) -> Result<(), Fault> {
        self.held_bytes +=
            record.iter().flatten().map(|it| it.len() + size_of_val(it)).sum::<usize>();
        self.held.push((place, record));
        // However wide it is, a table shows its header and two rows.
        let most = if self.held_bytes < SAMPLE_BYTES { SAMPLE_RECORDS } else { 3 };
        if self.held.len() < most { Ok(()) } else { self.settle(true) }
    }

    pub fn finish(&mut self) -> Result<(), Fault> {
        self.settle(true)?;
        self.body.iter_mut().try_for_each(|body| body.finish(&self.names, &mut self.outlet))?;
        if self.outlet.is_empty() { Err("there are no deals in it".into()) } else { Ok(()) }
    }

    /// Reads the records that are held, if their layout is clear or `is_all` says that it must be.
    pub fn settle(&mut self, is_all: bool) -> Result<(), Fault> {
        if self.body.is_some() || (self.one_list().is_some() && !is_all) {
            return Ok(());
        }
        self.held = self.one_list().unwrap_or(std::mem::take(&mut self.held));
        let sound =
            self.held.iter().enumerate().filter_map(|(at, it)| Some((at, it.1.as_deref().ok()?)));
        let ((places, rows), options): ((Vec<_>, Vec<_>), _) =
            (sound.unzip(), &self.outlet.options);
        let header = header::find(&rows, options.column.as_deref()).filter(|_| self.is_text);
        let names = header.map_or_else(|| self.names.clone(), |at| rows[at].iter().collect());
        let rows = rows[header.map_or(0, |at| at + 1)..].iter().map(|cells| borrowed(cells));
        let rows: Vec<_> =
            rows.filter(|cells| !(self.is_text && names.is_repeated_by(cells))).collect();
        // Until a header or a deal has come, each line may yet prove to be a title.
        let has_begun = |cells: &Vec<_>| {
            Kind::of(cells, None) <= Kind::Values
                && (cells.len() > 1 || Kind::of(cells, None) == Kind::Deal)
        };
        if !rows.is_empty() && (is_all || names.len() > 0 || rows.iter().any(has_begun)) {
            let joined: Vec<_> = rows.iter().map(|cells| unspilled(cells, &names)).collect();
            let rows = rows
                .into_iter()
                .zip(&joined)
                .map(|(cells, it)| it.as_deref().map_or(cells, borrowed));
            self.body = layout::choose(
                &Sample::new(&names, &Vec::from_iter(rows), options),
                self.is_text,
                is_all,
            )?;
        }
        if self.body.is_none() && !is_all {
            return Ok(());
        }
        self.names = names;
        let below = std::mem::take(&mut self.held).split_off(header.map_or(0, |at| places[at] + 1));
        below.into_iter().try_for_each(|(place, record)| match record {
            Ok(cells) => self.push(place, &borrowed(&cells)),
            Err(invalid) => self.outlet.add(place, None, Err(invalid)),
        })
    }

    /// If all that is held is one line of numbers, that is a column lying down: its records.
    fn one_list(&self) -> Option<Vec<(Place, Record)>> {
        let [(place, Ok(cells))] = &self.held[..] else { return None };
        let filled = cells.iter().filter(|cell| !cell.trim().is_empty());
        let is_listed =
            filled.clone().all(|it| matches!(Content::of(it), Content::Number | Content::Game));
        let records: Vec<_> = filled.map(|cell| (*place, Ok(vec![cell.clone()]))).collect();
        (self.is_text && self.outlet.options.column.is_none() && is_listed && records.len() > 1)
            .then_some(records)
    }
}
