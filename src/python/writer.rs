//! Rows of text from a block and its answers.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use super::arguments::{Text, choice};
use super::block::Block;
use crate::files::write::{COLUMNS, Cells, Writer};

/// Writes the named columns as "csv" or "jsonl".
#[pyclass(name = "Writer", module = "aceshigh._core", frozen)]
pub struct PyWriter(Writer);

#[pymethods]
impl PyWriter {
    #[new]
    fn new(format: Text, columns: Vec<String>, played: bool) -> PyResult<Self> {
        let columns =
            COLUMNS.iter().filter(|column| columns.iter().any(|name| name == column.name));
        Ok(Self(Writer { format: choice("format", &format)?, columns: columns.collect(), played }))
    }

    /// What comes before the first row.
    #[getter]
    fn header(&self) -> Vec<u8> {
        self.0.header().into()
    }

    /// A line for each row of `block`.
    fn rows<'py>(
        &self,
        block: Block,
        answers: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let columns = self.0.answers().iter();
        let cells = columns.map(|column| answers.as_any().get_item(column.name)?.extract());
        let cells: Vec<Cells> = cells.collect::<PyResult<_>>()?;
        let text = answers.py().detach(|| {
            let mut text = String::new();
            (0..block.len()).for_each(|at| self.0.row(&block.row(at), &cells, at, &mut text));
            text
        });
        Ok(PyBytes::new(answers.py(), text.as_bytes()))
    }

    /// How many of the first `lines` are of the first rows of `block`, and how many bytes they are.
    fn recognise(&self, py: Python<'_>, lines: &[u8], block: Block) -> (usize, usize) {
        py.detach(|| {
            let mut lead = String::new();
            let pairs = lines.split_inclusive(|&byte| byte == b'\n').zip(0..block.len());
            let ours = pairs.take_while(|&(line, index)| {
                lead.clear();
                self.0.lead(&block.row(index), &mut lead);
                line.starts_with(lead.as_bytes())
            });
            ours.fold((0, 0), |(count, size), (line, _)| (count + 1, size + line.len()))
        })
    }
}
