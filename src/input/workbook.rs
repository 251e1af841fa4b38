//! Excel workbooks, as the records of a table.

use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::ops::Range;

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::cell::{Content, Place, SMALLEST_DECK, joined};
use super::names::Role;
use super::table::{SAMPLE_RECORDS, Table};
use super::{Cell, Options};
use crate::game::InputError;

/// The most bytes that a workbook may unpack to. Its texts are held in memory.
const WORKBOOK_LIMIT: u64 = 500_000_000;
/// Cells further right are passed over.
const MOST_COLUMNS: usize = 1000;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// What the top of a sheet shows.
struct Sheet {
    name: String,
    columns: Range<usize>,
    /// Whether cards, or a name above or on numbers, mark it as one with deals.
    is_marked: bool,
}

/// Reads the chosen sheet, the only one that is visible and filled, or the only one that is marked.
pub(super) fn read(bytes: &[u8], table: &mut Table) -> Result<(), InputError> {
    check_size(bytes)?;
    let (mut book, options) =
        (Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, &table.chunker.options);
    let all = book.sheets_metadata().to_vec();
    let wanted = all.iter().filter(|it| match &options.sheet {
        Some(name) => name.eq_ignore_ascii_case(&it.name),
        None => it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet,
    });
    let sheets = wanted.map(|it| Sheet::of(&mut book, it.name.clone(), options));
    let mut sheets = sheets.collect::<Result<Vec<_>, _>>()?;
    if let (Some(name), []) = (&options.sheet, &sheets[..]) {
        let names = Vec::from_iter(all.iter().map(|sheet| &*sheet.name));
        Err(InputError::unknown_choice("sheet", name, &names))?;
    }
    sheets.retain(|sheet| !sheet.columns.is_empty());
    sheets.sort_by_key(|sheet| !sheet.is_marked);
    let cause = match &sheets[..] {
        [one, other, ..] if other.is_marked => {
            format!("the sheets {:?} and {:?} both hold deals", one.name, other.name)
        }
        [one, _, ..] if !one.is_marked => "no sheet holds cards or is named as seeds".into(),
        [sheet, ..] => {
            // Every row gets the same cells, from the first column that is used.
            return each_row(&mut book, &sheet.name, usize::MAX, |place, mut cells| {
                cells.resize(sheet.columns.end, "".into());
                let cells = &cells[sheet.columns.clone()];
                let start = joined(cells, &[0, 1]);
                let is_title = table.chunker.take_rules(&start.text())?;
                if is_title { Ok(()) } else { table.push(place, cells) }
            });
        }
        [] => return Ok(()),
    };
    Err(InputError::from(cause).with_remedy("sheet", "choose one"))
}

impl Sheet {
    fn of(book: &mut Workbook, name: String, options: &Options) -> Result<Self, InputError> {
        let (mut columns, mut cards) = (Range { start: MOST_COLUMNS, end: 0 }, 0);
        let (mut named, mut has_seeds) = (Vec::new(), false);
        each_row(book, &name, SAMPLE_RECORDS, |_, cells| {
            for (cell, at) in cells.iter().zip(0..).filter(|(cell, _)| !cell.is_blank()) {
                columns = columns.start.min(at)..columns.end.max(at + 1);
                let text = cell.text();
                let is_chosen =
                    options.column.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(&text));
                match Content::of(&text) {
                    Content::Cards(count) => cards += count,
                    Content::Number => {
                        has_seeds |= named.contains(&at) || Role::of(&name).names_deals()
                    }
                    content if content.speaks() => cards += SMALLEST_DECK,
                    // A label with its value beside it, as in "Deals, 200", heads no column.
                    _ if matches!(cells.get(at + 1), Some(Cell::Int(_))) => {}
                    _ if is_chosen || Role::of(&text).names_deals() => named.push(at),
                    _ => {}
                }
            }
            Ok(())
        })?;
        Ok(Self { name, columns, is_marked: cards >= SMALLEST_DECK || has_seeds })
    }
}

/// The sizes that an archive states are checked first, and then found true.
fn check_size(bytes: &[u8]) -> Result<(), InputError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = WORKBOOK_LIMIT;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let (stated, too_large) =
            (part.size(), "the workbook unpacks to more than the limit of 500 MB");
        room = room.checked_sub(stated).ok_or(format!("{too_large}: save it as CSV"))?;
        if io::copy(&mut part.take(stated + 1), &mut io::sink()).map_err(damaged)? != stated {
            return Err(damaged("a part is not of the size that it states"));
        }
    }
    Ok(())
}

/// Calls `visit` with the first rows that are not empty, up to `most`.
fn each_row(
    book: &mut Workbook,
    sheet: &str,
    mut most: usize,
    mut visit: impl FnMut(Place, Vec<Cell>) -> Result<(), InputError>,
) -> Result<(), InputError> {
    let mut reader = book.worksheet_cells_reader(sheet).map_err(damaged)?;
    let (mut number, mut cells) = (0, Vec::new());
    while most > 0 {
        let next = reader.next_cell_with_formula().map_err(damaged)?;
        let row = next.as_ref().map(|cell| u64::from(cell.pos.0) + 1);
        if row != Some(number) && !cells.is_empty() {
            visit(Place("row", number), std::mem::take(&mut cells))?;
            most -= 1;
        }
        let (Some(cell), Some(row)) = (next, row) else { break };
        let (column, cell) = (cell.pos.1 as usize, value(cell.value, cell.formula));
        number = row;
        if column < MOST_COLUMNS && !cell.is_blank() {
            cells.resize(cells.len().max(column + 1), "".into());
            cells[column] = cell;
        }
    }
    Ok(())
}

fn value(value: DataRef<'_>, formula: Option<String>) -> Cell<'_> {
    Cell::from(match value {
        DataRef::SharedString(text) => return text.into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text,
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => return number.into(),
        DataRef::Bool(flag) => flag.to_string(),
        DataRef::DateTime(moment) => date_and_time(moment),
        DataRef::Error(error) => error.to_string(),
        // A program may save a formula without its value.
        DataRef::Empty => formula.map(|formula| format!("={formula}")).unwrap_or_default(),
    })
}

/// These are stored as numbers, which must not pass for seeds.
fn date_and_time(moment: ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, milli) = moment.to_ymd_hms_milli();
    let (date, fraction) = (format!("{year}-{month:02}-{day:02}"), format!(".{milli:03}"));
    let rest = format!("{minute:02}:{second:02}{}", if milli > 0 { &fraction } else { "" });
    match moment.as_f64() {
        days if moment.is_duration() || days < 1.0 => {
            format!("{:02}:{rest}", 24.0 * days.floor() + f64::from(hour))
        }
        days if days.fract() == 0.0 => date,
        _ => format!("{date} {hour:02}:{rest}"),
    }
}

fn damaged(cause: impl Display) -> InputError {
    format!("it is no usable .xlsx workbook ({cause}): save it as CSV").into()
}
