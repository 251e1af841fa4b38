//! The answers for some rows, as columns by name.

use std::collections::HashMap;

use numpy::{Element, PyArray1};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use super::arguments::Reduced;
use super::block::Block;
use crate::game::{DECK_SIZE, Rules};
use crate::output::{COLUMNS, Cells, Column, Source, UNPROVEN, blank, status_names};
use crate::solver::{LineKind, Solution};

/// Pairs the solutions of a block's valid rows with all of its rows.
pub struct Answering {
    block: Block,
    next: usize,
    line: LineKind,
    blank: Solution,
}

impl Answering {
    pub fn new(block: Block, rules: Rules, line: LineKind) -> Self {
        Self { block, next: 0, line, blank: blank(rules) }
    }

    /// The rows that the next solutions cover, and the invalid ones around them. `found` is `None`
    /// once there are no more.
    pub fn next(&mut self, found: Option<&[Solution]>) -> Option<Answers> {
        let mut solutions = found.unwrap_or(&[]).iter();
        let rows =
            (self.next..self.block.len()).map_while(|index| match self.block.row(index).game {
                Ok(_) => solutions.next().map(Some),
                Err(_) => Some(None),
            });
        let rows: Vec<_> = rows.collect();
        let blocks = vec![self.block.slice(self.next..self.next + rows.len())];
        self.next += rows.len();
        let columns = columns_of(&rows, &self.blank, self.line);
        (found.is_some() || !rows.is_empty()).then_some(Answers { blocks, columns })
    }
}

fn columns_of(
    rows: &[Option<&Solution>],
    blank: &Solution,
    line: LineKind,
) -> Vec<(&'static Column, Cells)> {
    let wanted = COLUMNS.iter().filter(|column| column.source.comes_with(line));
    wanted.filter_map(|column| Some((column, column.source.cells(rows, blank)?))).collect()
}

/// Some rows with their answers. They become Python objects only when those are asked for.
#[pyclass(module = "aceshigh._core", frozen)]
pub struct Answers {
    #[pyo3(get)]
    pub blocks: Vec<Block>,
    columns: Vec<(&'static Column, Cells)>,
}

#[pymethods]
impl Answers {
    #[new]
    fn new(blocks: Vec<Block>, stored: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (moves, shortest) = (stored.contains("moves")?, stored.contains("shortest")?);
        let mut columns = Self::joined(Vec::new(), moves, shortest).columns;
        for (column, cells) in &mut columns {
            let values = stored.get_item(column.name)?;
            match cells {
                Cells::Small(cells) => *cells = values.extract()?,
                Cells::Large(cells) => *cells = values.extract()?,
                Cells::Text(cells) => *cells = values.extract()?,
            }
        }
        Ok(Self { blocks, columns })
    }

    /// The rows of all `parts`, which have `moves` or not, and the `shortest` or not.
    #[staticmethod]
    #[pyo3(signature = (parts, moves, shortest = false))]
    fn joined(parts: Vec<Bound<'_, Self>>, moves: bool, shortest: bool) -> Self {
        let mut columns = columns_of(&[], &blank(Rules::ACES_HIGH), line_of(moves, shortest));
        for (column, cells) in &mut columns {
            cells.extend(parts.iter().filter_map(|part| part.get().cells(column.name)));
        }
        let blocks = parts.iter().flat_map(|part| part.get().blocks.clone());
        Self { blocks: blocks.filter(|block| block.len() > 0).collect(), columns }
    }

    /// The first `count` rows.
    fn head(&self, count: usize) -> Self {
        let (count, mut wanted) = (count.min(self.__len__()), count);
        let blocks = self.blocks.iter().map(|block| {
            let taken = block.len().min(wanted);
            wanted -= taken;
            block.slice(0..taken)
        });
        let columns = self.columns.iter().map(|(column, cells)| (*column, cells.head(count)));
        Self { blocks: blocks.collect(), columns: columns.collect() }
    }

    /// The rows' deals as a range, if they were given as one.
    #[getter]
    fn seeds(&self) -> Option<Block> {
        let &Block::Run { first, .. } = self.blocks.first()? else { return None };
        let count = self.blocks.iter().try_fold(0, |before, block| match *block {
            Block::Run { first: next, count } if next == first + before as u64 => {
                Some(before + count)
            }
            _ => None,
        })?;
        Some(Block::Run { first, count })
    }

    /// A column as it is stored: an array of numbers or codes, or a list of lines.
    fn column<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        let found = self.columns.iter().find(|(column, _)| column.name == name);
        found.map(|(column, cells)| exported(py, column.source, cells)).transpose()
    }

    /// Every column, with `None` for what is unproven. The statuses are still codes.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (found, rows) = (PyDict::new(py), || self.blocks.iter().flat_map(Block::rows));
        let are_seeds = self.blocks.iter().all(|block| !matches!(block, Block::Rows(_)));
        for &Column { name, source } in COLUMNS {
            match (source, self.cells(name)) {
                (Source::Id, _) if rows().next().is_some_and(|row| row.id.is_some()) => {
                    let ids = rows().map(|row| row.id.as_deref().unwrap_or("").to_owned());
                    found.set_item(name, ids.collect::<Vec<_>>())
                }
                (Source::Deal, _) if are_seeds => {
                    let seeds = rows().filter_map(|row| row.game.as_ref().ok()?.seed());
                    found.set_item(name, array(py, seeds.collect())?)
                }
                (Source::Deal, _) => found
                    .set_item(name, rows().map(|row| row.name().to_string()).collect::<Vec<_>>()),
                // A list, since NaN is no null to Polars and it ignores a NumPy mask.
                (Source::Score(_), Some(Cells::Small(scores))) => {
                    let proven = scores.iter().map(|&score| (score != UNPROVEN).then_some(score));
                    found.set_item(name, PyList::new(py, proven)?)
                }
                (_, cells) => {
                    cells.map_or(Ok(()), |cells| found.set_item(name, exported(py, source, cells)?))
                }
            }?;
        }
        Ok(found)
    }

    /// How many rows are "won", "lost", "unknown" and "invalid", and have each proven `left`.
    fn counts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let counts = PyDict::new(py);
        for (status, count) in STATUSES.into_iter().zip(tally(self.small("status").iter().copied()))
        {
            counts.set_item(status, count)?;
        }
        for (left, count) in (0..DECK_SIZE).zip(tally(self.small("left").iter().copied())) {
            counts.set_item(left, count)?;
        }
        Ok(counts)
    }

    /// How many rows have each status here and each in `other`.
    fn paired(&self, other: &Self) -> HashMap<(&str, &str), usize> {
        let codes = self.small("status").iter().zip(other.small("status"));
        let pairs = STATUSES.into_iter().flat_map(|one| STATUSES.map(|other| (one, other)));
        pairs.zip(tally(codes.map(|(one, other)| one * STATUSES.len() as u8 + other))).collect()
    }

    fn __len__(&self) -> usize {
        self.small("status").len()
    }

    /// Without arrays, whose pickles another version of NumPy may not read.
    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (Vec<Block>, Bound<'py, PyDict>)> {
        let stored = PyDict::new(py);
        for (column, cells) in &self.columns {
            match cells {
                Cells::Small(values) => stored.set_item(column.name, values),
                Cells::Large(values) => stored.set_item(column.name, values),
                Cells::Text(lines) => stored.set_item(column.name, lines),
            }?;
        }
        Ok((py.get_type::<Self>().into_any(), (self.blocks.clone(), stored)))
    }
}

const STATUSES: [&str; 4] = status_names(true);

impl Answers {
    pub fn cells(&self, name: &str) -> Option<&Cells> {
        self.columns.iter().find(|(column, _)| column.name == name).map(|(_, cells)| cells)
    }

    fn small(&self, name: &str) -> &[u8] {
        if let Some(Cells::Small(values)) = self.cells(name) { values } else { &[] }
    }
}

fn tally(values: impl Iterator<Item = u8>) -> [usize; 256] {
    let mut counts = [0; _];
    values.for_each(|value| counts[usize::from(value)] += 1);
    counts
}

/// Numbers as an array, and lines as a list.
fn exported<'py>(py: Python<'py>, source: Source, cells: &Cells) -> PyResult<Bound<'py, PyAny>> {
    match cells {
        Cells::Small(values) if matches!(source, Source::Proof(_)) => {
            array(py, values.iter().map(|&value| value != 0).collect())
        }
        Cells::Small(codes) if matches!(source, Source::Status) => array(py, codes.clone()),
        // Signed and wide, so that sums and differences come out right.
        Cells::Small(values) => array(py, values.iter().map(|&it| i64::from(it)).collect()),
        Cells::Large(values) => array(py, values.iter().map(|it| it.cast_signed()).collect()),
        Cells::Text(lines) => lines.into_bound_py_any(py),
    }
}

/// NumPy is imported here, where that may fail or be interrupted without a panic.
pub fn array<T: Element>(py: Python<'_>, values: Vec<T>) -> PyResult<Bound<'_, PyAny>> {
    py.import("numpy")?;
    Ok(PyArray1::from_vec(py, values).into_any())
}

/// The line that a batch's keywords ask for.
pub fn line_of(moves: bool, shortest: bool) -> LineKind {
    match (moves, shortest) {
        (_, true) => LineKind::Shortest,
        (true, _) => LineKind::AsFound,
        _ => LineKind::Omitted,
    }
}

/// The name and the kind of each output column, in order.
#[pyfunction]
pub fn columns() -> Vec<(&'static str, &'static str)> {
    COLUMNS.iter().map(|column| (column.name, column.source.into())).collect()
}

/// The statuses by their codes, for the solver's answers or for games that were `played`.
#[pyfunction]
pub fn statuses(played: bool) -> [&'static str; 4] {
    status_names(played)
}
