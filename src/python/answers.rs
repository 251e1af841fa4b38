//! The answers for some rows: as columns, and as text.

use std::io::Write;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use super::arguments::{Reduced, Text, choice};
use super::arrays::array;
use super::chunk::PyChunk;
use crate::game::DECK_SIZE;
use crate::input::Chunk;
use crate::output::{Answer, Answers, Column, Writer, status_names};

/// The rows of a chunk with their answers. They become Python objects only when asked for.
#[pyclass(name = "Answers", module = "aceshigh._core", frozen)]
pub struct PyAnswers(pub Answers);

#[pymethods]
impl PyAnswers {
    #[new]
    fn new(chunk: Chunk, rows: &[u8], lines: Vec<String>) -> Self {
        Self(Answers { chunk, rows: bytemuck::cast_slice(rows).into(), lines })
    }

    #[getter]
    fn chunk(&self) -> PyChunk {
        PyChunk(self.0.chunk.clone())
    }

    /// A column as an array or a list. The statuses are their codes.
    fn column<'py>(&self, py: Python<'py>, name: Text) -> PyResult<Bound<'py, PyAny>> {
        let rows = self.0.rows.iter();
        // Signed and wide, so that sums and differences come out right.
        let wide = |of: fn(&Answer) -> i64| array(py, rows.clone().map(of).collect());
        match choice("column", &name)? {
            Column::Status => array(py, rows.map(|it| it.status).collect()),
            Column::LeftMin => wide(|it| it.left_min.into()),
            Column::LeftMax => wide(|it| it.left_max.into()),
            Column::Nodes => wide(|it| it.nodes.cast_signed()),
            Column::Shortest => array(py, rows.map(|it| it.shortest != 0).collect()),
            // A list, since NaN is no null to Polars and it ignores a NumPy mask.
            Column::Left => Vec::from_iter(rows.map(|it| it.left())).into_bound_py_any(py),
            Column::Moves => (&self.0.lines).into_bound_py_any(py),
            Column::Id => self.chunk().ids().into_bound_py_any(py),
            Column::Deal if let Some(seeds) = self.0.chunk.seeds() => array(py, seeds.collect()),
            Column::Deal => Vec::from_iter(self.0.chunk.rows().map(|it| it.name().to_string()))
                .into_bound_py_any(py),
        }
    }

    /// How many rows are "won", "lost", "unknown" and "invalid", and have each proven `left`.
    fn counts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (mut statuses, mut scores, counts) = ([0; 4], [0; DECK_SIZE], PyDict::new(py));
        for answer in &self.0.rows {
            statuses[usize::from(answer.status)] += 1;
            answer.left().inspect(|&left| scores[usize::from(left)] += 1);
        }
        (status_names(true).iter().zip(statuses)).try_for_each(|it| counts.set_item(it.0, it.1))?;
        (0..).zip(scores).try_for_each(|(left, count)| counts.set_item(left, count))?;
        Ok(counts)
    }

    fn __len__(&self) -> usize {
        self.0.rows.len()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (PyChunk, Vec<u8>, Vec<String>)> {
        let rows = bytemuck::cast_slice(&self.0.rows).into();
        Ok((py.get_type::<Self>().into_any(), (self.chunk(), rows, self.0.lines.clone())))
    }
}

#[pyfunction]
pub fn statuses(played: bool) -> [&'static str; 4] {
    status_names(played)
}

/// Writes the named columns as "csv" or "jsonl".
#[pyclass(name = "Writer", module = "aceshigh._core", frozen)]
pub struct PyWriter(Writer);

#[pymethods]
impl PyWriter {
    #[new]
    fn new(format: Text, columns: Vec<Text>, played: bool, threads: usize) -> PyResult<Self> {
        let columns = columns.iter().map(|name| choice("column", name)).collect::<PyResult<_>>()?;
        Ok(Self(Writer { format: choice("format", &format)?, columns, played, threads }))
    }

    #[getter]
    fn header(&self) -> Vec<u8> {
        self.0.header().into()
    }

    fn rows<'py>(&self, py: Python<'py>, answers: &PyAnswers) -> PyResult<Bound<'py, PyBytes>> {
        let shares = py.detach(|| self.0.rows(&answers.0));
        PyBytes::new_with_writer(py, shares.iter().map(String::len).sum(), |bytes| {
            Ok(shares.iter().try_for_each(|share| bytes.write_all(share.as_bytes()))?)
        })
    }

    fn read(&self, py: Python<'_>, text: &[u8], like: Chunk, guarded: bool) -> PyAnswers {
        PyAnswers(py.detach(|| self.0.read(text, &like, guarded)))
    }

    fn recognise(&self, py: Python<'_>, lines: &[u8], chunk: Chunk) -> (usize, usize) {
        py.detach(|| self.0.recognise(lines, &chunk))
    }
}
