//! The reader of files and frames, and what the user said about them.

use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::arguments::{Text, choice};
use super::cells::cell;
use super::chunk::PyChunk;
use crate::format::{Decoder, Given, Reading};
use crate::game::NamedRules;
use crate::input::{Options, Reader, Values};

/// From the package's `Reading`.
impl FromPyObject<'_, '_> for Options {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let text = |name| {
            let value = object.getattr(name)?;
            PyResult::Ok((!value.is_none()).then(|| value.to_string()))
        };
        let switches = text("switches")?.filter(|it| it != "{}").unwrap_or_default();
        let reading = Reading {
            given: Given { preset: object.getattr("rules")?.extract()?, switches },
            ranks: object.getattr("ranks")?.extract()?,
            reverse: object.getattr("reverse")?.is_truthy()?,
            numbers: text("numbers")?.map(|it| choice("program", &Text(it))).transpose()?,
        };
        let purpose = choice("purpose", &object.getattr("purpose")?.extract()?)?;
        let (column, sheet) = (text("column")?, text("sheet")?);
        Ok(Self { reading, column, sheet, keep_going: false, purpose })
    }
}

#[derive(FromPyObject)]
enum Column<'py> {
    Ints(PyReadonlyArray1<'py, u64>),
    Floats(PyReadonlyArray1<'py, f64>),
    Objects(Vec<Bound<'py, PyAny>>),
}

/// The core's `Reader`, which calls `send` with each `Chunk` until that returns False.
#[pyclass(name = "Reader", module = "aceshigh._core")]
pub struct PyReader(Reader);

#[pymethods]
impl PyReader {
    #[new]
    fn new(options: Options, keep_going: bool, send: Py<PyAny>) -> Self {
        let call = move |py: Python<'_>, chunk| send.call1(py, (PyChunk(chunk),))?.is_truthy(py);
        let send = move |chunk| {
            Python::try_attach(|py| call(py, chunk)).is_some_and(|it| it.unwrap_or(false))
        };
        Self(Reader::new(Options { keep_going, ..options }, send))
    }

    fn count(&self) -> u64 {
        self.0.count()
    }

    fn recorded(&mut self, rules: NamedRules) {
        self.0.recorded(rules);
    }

    fn text(&mut self, py: Python<'_>, piece: &Bound<'_, PyString>) -> PyResult<()> {
        let piece = piece.to_string_lossy();
        Ok(py.detach(|| self.0.text(&piece))?)
    }

    fn file(&mut self, py: Python<'_>, bytes: &[u8]) -> PyResult<()> {
        Ok(py.detach(|| self.0.file(bytes))?)
    }

    /// With `indexes`, a cell may hold a deck as card indexes.
    fn columns(
        &mut self,
        py: Python<'_>,
        columns: Vec<(Text, Column)>,
        indexes: bool,
    ) -> PyResult<()> {
        let mut named = Vec::new();
        for (name, column) in &columns {
            let values = match column {
                Column::Ints(numbers) => Values::Ints(numbers.as_slice()?),
                Column::Floats(numbers) => Values::Floats(numbers.as_slice()?),
                Column::Objects(objects) => {
                    Values::Cells(objects.iter().map(|it| cell(it, indexes)).collect())
                }
            };
            named.push((name.0.clone(), values));
        }
        Ok(py.detach(|| self.0.columns(&named))?)
    }

    fn pause(&mut self, py: Python<'_>) -> PyResult<()> {
        Ok(py.detach(|| self.0.pause())?)
    }

    fn finish(&mut self, py: Python<'_>) -> PyResult<()> {
        Ok(py.detach(|| self.0.finish())?)
    }
}

/// An incremental decoder that finds the encoding.
#[pyclass(name = "Decoder", module = "aceshigh._core")]
pub struct PyDecoder(Decoder);

#[pymethods]
impl PyDecoder {
    #[new]
    fn new() -> Self {
        Self(Decoder::default())
    }

    fn decode(&mut self, piece: &[u8], last: bool) -> PyResult<String> {
        Ok(self.0.decode(piece, last)?)
    }
}
