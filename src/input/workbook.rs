//! Excel workbooks, as the records of a table.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::ops::Range;

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::content::{Content, SMALLEST_DECK, float_cell};
use super::intake::{Intake, SAMPLE_RECORDS};
use super::outlet::Outlet;
use super::record::{Options, Place, cell};
use crate::game::InputError;
use crate::input::Fault;

/// The most bytes that a workbook may unpack to. Its texts are held in memory.
const WORKBOOK_LIMIT: u64 = 500_000_000;
/// Cells further right are passed over.
const MOST_COLUMNS: usize = 1000;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// What the top of a sheet shows.
struct Sheet {
    name: String,
    columns: Range<usize>,
    has_numbers: bool,
    has_deals: bool,
}

/// Reads the chosen sheet, or the only visible one that holds deals.
pub(super) fn read(bytes: &[u8], intake: &mut Intake) -> Result<(), Fault> {
    check_size(bytes)?;
    let (mut book, options) =
        (Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, &intake.outlet.options);
    let all = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let wanted = all.filter(|it| {
        options
            .sheet
            .as_ref()
            .map_or(it.visible == SheetVisible::Visible, |name| name.eq_ignore_ascii_case(&it.name))
    });
    let wanted: Vec<_> = wanted.map(|sheet| sheet.name.clone()).collect();
    if let (Some(name), []) = (&options.sheet, &wanted[..]) {
        let known = book.sheet_names();
        return Err(InputError::unknown_choice(
            "sheet",
            name,
            &known.iter().map(|it| &**it).collect::<Vec<_>>(),
        )
        .into());
    }
    let sheets = wanted.into_iter().map(|name| Sheet::of(&mut book, name, options));
    let mut sheets = sheets.collect::<Result<Vec<_>, _>>()?;
    sheets.sort_by_key(|sheet| (!sheet.has_deals, !sheet.has_deals && !sheet.has_numbers));
    match &sheets[..] {
        [one, other, ..] if other.has_deals => {
            let cause = format!("the sheets {:?} and {:?} both hold deals", one.name, other.name);
            Err(Fault::from(cause).with_remedy("sheet", "choose one"))
        }
        [sheet, ..] => sheet.feed(&mut book, usize::MAX, intake),
        [] => Ok(()),
    }
}

impl Sheet {
    fn of(book: &mut Workbook, name: String, options: &Options) -> Result<Self, Fault> {
        let (mut columns, mut has_numbers, mut spoken) =
            (Range { start: MOST_COLUMNS, end: 0 }, false, 0);
        each_row(book, &name, SAMPLE_RECORDS, |_, cells| {
            for (at, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
                columns = columns.start.min(at)..columns.end.max(at + 1);
                match Content::of(cell) {
                    Content::Cards(count) => spoken += count,
                    Content::Number => has_numbers = true,
                    other => spoken += SMALLEST_DECK * usize::from(other.speaks()),
                }
            }
            Ok(())
        })?;
        let sheet = Self { name, columns, has_numbers, has_deals: spoken >= SMALLEST_DECK };
        // Numbers are deals if the rules would take them so.
        let options = Options { keep_going: true, ruling: Default::default(), ..options.clone() };
        let mut trial = Intake::new(Outlet::new(options, Box::new(|_| true)));
        let reads =
            sheet.feed(book, SAMPLE_RECORDS, &mut trial).and_then(|()| trial.finish()).is_ok();
        Ok(Self { has_deals: sheet.has_deals || (has_numbers && reads), ..sheet })
    }

    /// Every row gets the same cells, from the first column that is used.
    fn feed(&self, book: &mut Workbook, most: usize, intake: &mut Intake) -> Result<(), Fault> {
        each_row(book, &self.name, most, |place, cells| {
            intake.push(place, &self.columns.clone().map(|at| cell(cells, at)).collect::<Vec<_>>())
        })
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

/// Calls `visit` with the first rows that are not empty, up to `most`.
fn each_row(
    book: &mut Workbook,
    sheet: &str,
    mut most: usize,
    mut visit: impl FnMut(Place, &[Cow<str>]) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut reader = book.worksheet_cells_reader(sheet).map_err(damaged)?;
    let (mut number, mut cells) = (0, Vec::new());
    while most > 0 {
        let next = reader.next_cell_with_formula().map_err(damaged)?;
        let row = next.as_ref().map(|cell| u64::from(cell.pos.0) + 1);
        if row != Some(number) && !cells.is_empty() {
            visit(Place("row", number), &std::mem::take(&mut cells))?;
            most -= 1;
        }
        let (Some(cell), Some(row)) = (next, row) else { break };
        let (column, text) = (cell.pos.1 as usize, text(cell.value, cell.formula));
        number = row;
        if column < MOST_COLUMNS && !text.is_empty() {
            cells.resize(cells.len().max(column + 1), Cow::from(""));
            cells[column] = text;
        }
    }
    Ok(())
}

fn text(value: DataRef<'_>, formula: Option<String>) -> Cow<'_, str> {
    Cow::Owned(match value {
        DataRef::SharedString(text) => return text.into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text,
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => float_cell(number),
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

fn damaged(cause: impl Display) -> Fault {
    format!("it is no usable .xlsx workbook ({cause}): save it as CSV").into()
}
