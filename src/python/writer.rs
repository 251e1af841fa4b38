//! Answers as rows of text, and such rows checked.

use std::io::Write;

use pyo3::prelude::*;
use pyo3::types::PyBytes;

use super::answers::Answers;
use super::arguments::{Text, choice};
use super::block::Block;
use super::errors::bad_input;
use crate::game::Rules;
use crate::output::{COLUMNS, Writer};

/// Writes the named columns as "csv" or "jsonl".
#[pyclass(name = "Writer", module = "aceshigh._core", frozen)]
pub struct PyWriter(Writer);

#[pymethods]
impl PyWriter {
    #[new]
    fn new(format: Text, columns: Vec<String>, played: bool, threads: usize) -> PyResult<Self> {
        let format = choice("format", &format)?;
        let columns =
            COLUMNS.iter().filter(|column| columns.iter().any(|name| name == column.name));
        Ok(Self(Writer { format, columns: columns.collect(), played, threads }))
    }

    /// What comes before the first row.
    #[getter]
    fn header(&self) -> Vec<u8> {
        self.0.header().into()
    }

    /// A line for each row.
    fn rows<'py>(&self, py: Python<'py>, answers: &Answers) -> PyResult<Bound<'py, PyBytes>> {
        let cells = self.0.answers().iter().map(|column| answers.cells(column.name));
        let cells: Vec<_> =
            cells.collect::<Option<_>>().ok_or_else(|| bad_input("the answers lack a column"))?;
        let shares = py.detach(|| {
            let rows: Vec<_> = answers.blocks.iter().flat_map(Block::rows).collect();
            self.0.rows(&rows, &cells)
        });
        PyBytes::new_with_writer(py, shares.iter().map(String::len).sum(), |bytes| {
            Ok(shares.iter().try_for_each(|share| bytes.write_all(share.as_bytes()))?)
        })
    }

    /// How many of the first `lines` are sound answers to the first rows of `block`, and how many
    /// bytes they are.
    fn recognise(
        &self,
        py: Python<'_>,
        lines: &[u8],
        block: Block,
        rules: Rules,
    ) -> (usize, usize) {
        py.detach(|| self.0.recognise(lines, block.rows(), rules))
    }
}
