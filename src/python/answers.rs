//! The answers for a block's rows, as columns by name.

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::block::Block;
use crate::files::write::{COLUMNS, Cells, Source, status_names};
use crate::solver::Solution;
use crate::{Move, Rules, SUITS};

/// Pairs the solutions of a block's valid rows with all of its rows.
pub struct Answering {
    block: Block,
    next: usize,
    moves: bool,
    /// What is known of an invalid row: nothing.
    blank: Solution,
}

/// The answers for some rows.
pub struct Chunk(Vec<(&'static str, Cells)>);

impl Answering {
    pub fn new(block: Block, rules: Rules, moves: bool) -> Self {
        let blank = Solution { left_min: 0, ..outcome(rules.deck_size() - SUITS, Vec::new()) };
        Self { block, next: 0, moves, blank }
    }

    /// The rows that the next solutions cover, and the invalid ones around them. `found` is `None`
    /// once there are no more.
    pub fn next(&mut self, found: Option<&[Solution]>) -> Option<Chunk> {
        let mut solutions = found.unwrap_or(&[]).iter();
        let rows =
            (self.next..self.block.len()).map_while(|index| match self.block.row(index).deal {
                Ok(_) => solutions.next().map(Some),
                Err(_) => Some(None),
            });
        let rows: Vec<_> = rows.collect();
        self.next += rows.len();
        let wanted = COLUMNS.iter().filter(|c| self.moves || !matches!(c.source, Source::Line(_)));
        let columns = wanted.filter_map(|c| Some((c.name, c.source.cells(&rows, &self.blank)?)));
        (found.is_some() || !rows.is_empty()).then(|| Chunk(columns.collect()))
    }
}

impl Chunk {
    pub fn into_dict(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        let columns = PyDict::new(py);
        for (name, cells) in self.0 {
            match cells {
                Cells::Small(values) => columns.set_item(name, PyArray1::from_vec(py, values)),
                Cells::Large(values) => columns.set_item(name, PyArray1::from_vec(py, values)),
                Cells::Text(lines) => columns.set_item(name, lines),
            }?;
        }
        Ok(columns)
    }
}

impl FromPyObject<'_, '_> for Cells {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(values) = object.extract::<PyReadonlyArray1<u8>>() {
            return Ok(Self::Small(values.as_array().to_vec()));
        }
        if let Ok(values) = object.extract::<PyReadonlyArray1<u64>>() {
            return Ok(Self::Large(values.as_array().to_vec()));
        }
        object.extract().map(Self::Text)
    }
}

/// A played game in the form of a solved one: its `left` is certain, and nothing was searched.
pub fn outcome(left: usize, moves: Vec<Move>) -> Solution {
    Solution { left_min: left as u8, left_max: left as u8, nodes: 0, moves }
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

/// The answers for no rows.
#[pyfunction]
pub fn no_answers(py: Python<'_>, moves: bool) -> PyResult<Option<Bound<'_, PyDict>>> {
    let mut answering = Answering::new(Block::Seeds(Vec::new()), Rules::ACES_HIGH, moves);
    answering.next(Some(&[])).map(|chunk| chunk.into_dict(py)).transpose()
}
