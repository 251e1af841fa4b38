//! Excel workbooks, as the records of a table.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::content::{Content, SMALLEST_DECK, cell, float_cell};
use super::header::Look;
use super::intake::Place;
use super::table::{SAMPLE_RECORDS, Table};
use crate::files::Fault;

/// The most bytes that a workbook may unpack to. Its texts are held in memory.
const WORKBOOK_LIMIT: u64 = 500_000_000;
/// Cells further right are passed over.
const MOST_COLUMNS: usize = 1000;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The top of a sheet.
struct Preview {
    name: String,
    rows: Vec<Vec<String>>,
}

/// Reads the first sheet that holds deals.
pub(super) fn read(bytes: &[u8], table: &mut Table) -> Result<(), Fault> {
    check_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = book.sheets_metadata().iter();
    let shown =
        sheets.filter(|s| s.typ == SheetType::WorkSheet && s.visible == SheetVisible::Visible);
    let mut previews = Vec::new();
    for name in shown.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let mut rows = Vec::new();
        each_row(&mut book, &name, |_, cells| {
            rows.push(cells);
            Ok(rows.len() < SAMPLE_RECORDS)
        })?;
        previews.extend((!rows.is_empty()).then_some(Preview { name, rows }));
    }
    let with_numbers = previews.iter().find(|sheet| sheet.count(Content::Number) > 0);
    let mut with_deals = previews.iter().filter(|sheet| sheet.has_deals());
    let Some(sheet) = with_deals.next().or(with_numbers).or(previews.first()) else {
        return Ok(());
    };
    if let Some(other) = with_deals.next() {
        let (read, other) = (&sheet.name, &other.name);
        table
            .intake
            .warn(format!("only the sheet {read:?} is read, though {other:?} has deals too"))?;
    }
    // Every row gets the same cells, from the first column that is used.
    let starts = sheet.rows.iter().filter_map(|cells| cells.iter().position(|c| !c.is_empty()));
    let columns = starts.min().unwrap_or(0)..sheet.rows.iter().map(Vec::len).max().unwrap_or(0);
    each_row(&mut book, &sheet.name, |place, cells| {
        let cells: Vec<_> = columns.clone().map(|at| cell(&cells, at)).collect();
        table.push(place, &cells, None).map(|()| true)
    })
}

impl Preview {
    /// Whether it has a deck's worth of cards, or numbers under a deal's name.
    fn has_deals(&self) -> bool {
        let has_header = self.rows.iter().any(|cells| Look::of(cells).is_header());
        let cards = self.rows.iter().flatten().filter(|cell| Content::of(cell).has_cards());
        self.count(Content::Deck) + self.count(Content::GameNumber) > 0
            || cards.count() >= SMALLEST_DECK
            || (has_header && self.count(Content::Number) > 0)
    }

    fn count(&self, wanted: Content) -> usize {
        self.rows.iter().flatten().filter(|cell| Content::of(cell) == wanted).count()
    }
}

/// The sizes that an archive states are checked first, and then found true.
fn check_size(bytes: &[u8]) -> Result<(), Fault> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.decompressed_size().is_none_or(|size| size > WORKBOOK_LIMIT.into()) {
        return Err("the workbook unpacks to more than the limit of 500 MB: save it as CSV".into());
    }
    (0..archive.len()).try_for_each(|index| {
        let part = archive.by_index(index).map_err(damaged)?;
        let stated = part.size();
        let size = io::copy(&mut part.take(stated + 1), &mut io::sink()).map_err(damaged)?;
        if size == stated {
            Ok(())
        } else {
            Err(damaged("a part is not of the size that it states"))
        }
    })
}

/// Calls `visit` with each row that is not empty, while it returns true.
fn each_row(
    book: &mut Workbook,
    sheet: &str,
    mut visit: impl FnMut(Place, Vec<String>) -> Result<bool, Fault>,
) -> Result<(), Fault> {
    let mut reader = book.worksheet_cells_reader(sheet).map_err(damaged)?;
    let (mut number, mut cells) = (0, Vec::new());
    loop {
        let next = reader.next_cell().map_err(damaged)?;
        let row = next.as_ref().map(|cell| u64::from(cell.get_position().0) + 1);
        if row != Some(number)
            && !cells.is_empty()
            && !visit(Place::row(number), std::mem::take(&mut cells))?
        {
            return Ok(());
        }
        let (Some(cell), Some(row)) = (next, row) else { return Ok(()) };
        let (column, text) = (cell.get_position().1 as usize, text(cell.get_value()));
        number = row;
        if column < MOST_COLUMNS && !text.is_empty() {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
    }
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => float_cell(*number),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(flag) => flag.to_string(),
        // A date is stored as a number, which must not pass for a seed.
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::Error(error) => format!("error {error}"),
        DataRef::Empty => String::new(),
    }
}

fn damaged(cause: impl Display) -> Fault {
    format!("it is no usable .xlsx workbook ({cause}): save it as CSV").into()
}
