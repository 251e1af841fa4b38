//! Records of cells. The first ones are held back until they show how the table is laid out.

use super::content::{Content, SMALLEST_DECK, is_blank};
use super::header::{self, Look, Names};
use super::intake::{Intake, Place};
use super::layout::{self, Layout};
use super::one_a_row::Mark;
use super::outlet::Outlet;
use super::sample::Sample;
use crate::DECK_SIZE;
use crate::files::{Fault, Invalid};

/// The layout is chosen from at most so many records, or cells.
pub(super) const SAMPLE_RECORDS: usize = 200;
const SAMPLE_CELLS: usize = 50_000;

struct Record {
    place: Place,
    cells: Vec<String>,
    mark: Option<Mark>,
}

pub(super) struct Table {
    pub intake: Intake,
    names: Names,
    /// Whether names come with the format. Otherwise a header is looked for among the records.
    is_named: bool,
    held: Vec<Record>,
    layout: Option<Layout>,
}

impl Table {
    pub fn new(intake: Intake) -> Self {
        Self { intake, names: Names::default(), is_named: false, held: Vec::new(), layout: None }
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    /// A twin for later records, if reading those does not depend on any before them.
    pub fn fork(&self) -> Option<Self> {
        let layout = match self.layout.as_ref()? {
            Layout::OneARow(layout) => Layout::OneARow(layout.clone()),
            Layout::InOrder(layout) => Layout::InOrder(layout.fork()?),
            Layout::ByKey(_) => return None,
        };
        let (names, is_named) = (self.names.clone(), self.is_named);
        let intake = Intake::new(self.intake.options.clone(), None);
        Some(Self { intake, names, is_named, held: Vec::new(), layout: Some(layout) })
    }

    /// Takes the rows of a twin that has read the next records, and goes on from where that stopped.
    pub fn adopt(&mut self, twin: Self) -> Result<(), Fault> {
        (self.names, self.is_named, self.layout) = (twin.names, twin.is_named, twin.layout);
        twin.intake.held.into_iter().try_for_each(|entry| self.intake.enter(entry))
    }

    /// Adds a column, for a format that names its columns itself.
    pub fn add_column(&mut self, name: &str) -> usize {
        let column = self.names.len();
        self.is_named = true;
        self.names.push(name);
        if let Some(Layout::OneARow(layout)) = &mut self.layout {
            layout.add_column(column, &self.names, &self.intake.options);
        }
        column
    }

    /// Takes the next record. A broken one may have no cells.
    pub fn push(&mut self, place: Place, cells: &[&str], mark: Option<Mark>) -> Result<(), Fault> {
        if let [first, rest @ ..] = cells
            && !self.is_named
            && (is_blank(first) || first.trim_start().starts_with('#'))
            && rest.iter().all(|cell| is_blank(cell))
        {
            return Ok(());
        }
        if self.layout.is_some() {
            return self.read(place, cells, mark);
        }
        let cells = cells.iter().map(|&cell| cell.to_owned()).collect();
        self.held.push(Record { place, cells, mark });
        let size: usize = self.held.iter().map(|record| record.cells.len()).sum();
        let is_full = self.held.len() >= SAMPLE_RECORDS || size >= SAMPLE_CELLS;
        if is_full { self.settle(true) } else { Ok(()) }
    }

    /// No more records have arrived, so those that are held go on if their layout is clear.
    pub fn pause(&mut self) -> Result<(), Fault> {
        self.settle(false)
    }

    pub fn finish(&mut self) -> Result<(), Fault> {
        self.settle(true)?;
        match &mut self.layout {
            Some(Layout::InOrder(layout)) => layout.finish(&mut self.intake)?,
            Some(Layout::ByKey(layout)) => layout.finish(&self.names, &mut self.intake)?,
            _ => {}
        }
        let is_empty = self.intake.outlet.as_ref().is_some_and(Outlet::is_empty);
        if is_empty { Err("there are no deals in it".into()) } else { Ok(()) }
    }

    fn settle(&mut self, is_all: bool) -> Result<(), Fault> {
        if self.layout.is_some() {
            return Ok(());
        }
        let header = if self.is_named { None } else { self.find_header() };
        let found: Option<Names> = header.map(|at| self.held[at].cells.iter().collect());
        let names = found.as_ref().unwrap_or(&self.names);
        let start = header.map_or(0, |at| at + 1);
        let records = self.held[start..].iter().filter(|record| !record.cells.is_empty());
        let rows: Vec<_> = records
            .map(|record| unspilled(&record.cells, names).unwrap_or_else(|| record.cells.clone()))
            .collect();
        let rows: Vec<_> = rows.iter().map(Vec::as_slice).collect();
        let sample = Sample::new(names, &rows, &self.intake.options);

        // Until a header or a deal has come, each line may yet prove to be a title.
        let has_begun = names.len() > 0 || rows.iter().any(|cells| Look::of(cells).is_deal);
        // Broken records alone need no layout.
        if !rows.is_empty() && (has_begun || is_all) {
            let is_plain = !self.is_named && sample.columns().len() == 1;
            self.layout = if is_plain {
                Some(layout::of_lines(&sample)?)
            } else {
                layout::choose(&sample, is_all)?
            };
        }
        if self.layout.is_none() && !is_all {
            return Ok(());
        }
        if let Some(names) = found {
            self.names = names;
        }
        std::mem::take(&mut self.held).into_iter().skip(start).try_for_each(|record| {
            let cells: Vec<_> = record.cells.iter().map(String::as_str).collect();
            self.read(record.place, &cells, record.mark)
        })
    }

    fn find_header(&self) -> Option<usize> {
        let records = self.held.iter().enumerate();
        // "#,deck" is a header, and "#id,deck" a comment.
        let records = records.filter(|(_, record)| match &record.cells[..] {
            [first, ..] => first.trim() == "#" || !first.trim_start().starts_with('#'),
            [] => false,
        });
        let (places, rows): (Vec<_>, Vec<_>) =
            records.map(|(at, record)| (at, record.cells.as_slice())).unzip();
        header::find(&rows).map(|row| places[row])
    }

    fn read(&mut self, place: Place, cells: &[&str], mark: Option<Mark>) -> Result<(), Fault> {
        if let Some(joined) = unspilled(cells, &self.names) {
            return self.read(place, &joined.iter().map(String::as_str).collect::<Vec<_>>(), mark);
        }
        if !self.is_named && self.names.is_repeated_by(cells) {
            return Ok(());
        }
        let (names, intake) = (&self.names, &mut self.intake);
        match (&mut self.layout, mark) {
            (Some(Layout::OneARow(layout)), mark) => {
                // A row of text that is cut short has a blank id. An object without one has none.
                let blank = (!self.is_named || cells.is_empty()).then_some("");
                let id = layout.id.and_then(|column| cells.get(column).copied().or(blank));
                let found = layout.read(cells, mark, names, &intake.options);
                found.map_or(Ok(()), |(deal, clue)| intake.add(place, id, deal, clue))
            }
            (layout, Some(Mark::Broken { text, cause })) => {
                if let Some(Layout::InOrder(layout)) = layout {
                    layout.finish(intake)?;
                }
                intake.add(place, None, Err(Invalid::new(&text, cause)), None)
            }
            (None, _) | (_, Some(Mark::Comment)) => Ok(()),
            (Some(Layout::InOrder(layout)), None) => layout.push(place, cells, intake),
            (Some(Layout::ByKey(layout)), None) => layout.push(place, cells, names, intake),
        }
    }
}

/// A row that a deck's own commas made wider than its header, with that deck in one cell again.
fn unspilled(cells: &[impl AsRef<str>], names: &Names) -> Option<Vec<String>> {
    let surplus = cells.len().checked_sub(names.len()).filter(|&n| n + 1 >= SMALLEST_DECK)?;
    let cells: Vec<&str> = cells.iter().map(AsRef::as_ref).collect();
    let is_card = |&at: &usize| Content::of(cells[at]) == Content::Cards(1);
    let first = (0..names.len()).filter(|&at| names.key(at) != "id").find(is_card)?;
    let end = (first + DECK_SIZE.max(surplus + 1)).min(cells.len());
    let last = (first + SMALLEST_DECK - 1..end).rfind(is_card)?;
    let deck = cells[first..=last].join(" ");
    let joined =
        cells[..first].iter().copied().chain([&*deck]).chain(cells[last + 1..].iter().copied());
    Some(joined.map(str::to_owned).collect())
}
