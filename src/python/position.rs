//! `aceshigh.Position`.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::arguments::{Reduced, Text, from_class_or_text};
use super::card::{CardsArg, PyCard, card_tuple};
use crate::game::{Card, Position};

/// The cards on the table, from left to right and bottom card first: `Position(columns, cell=None)`
/// or `Position("QD 2H / 4S / _ / 9D")`.
#[pyclass(name = "Position", module = "aceshigh", frozen, eq, hash, str)]
#[derive(derive_more::Display, PartialEq, Eq, Hash)]
pub struct PyPosition(pub Position);

from_class_or_text!(Position, PyPosition, str::parse, "a Position or its text");

#[pymethods]
impl PyPosition {
    #[new]
    #[pyo3(signature = (columns, cell = None))]
    fn new(columns: &Bound<'_, PyAny>, cell: Option<Card>) -> PyResult<Self> {
        let is_whole = columns.is_instance_of::<Self>() || columns.extract::<Text>().is_ok();
        let position = if is_whole {
            columns.extract()?
        } else {
            Position::new(&columns.extract::<Vec<CardsArg>>()?)?
        };
        Ok(Self(cell.map_or(Ok(position), |card| position.with_cell(card))?))
    }

    /// Read `QD 2H / 4S / _ / 9D`.
    #[staticmethod]
    fn parse(text: Position) -> Self {
        Self(text)
    }

    /// Each column's cards, bottom card first.
    #[getter]
    pub fn columns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let columns = (0..self.0.width()).map(|column| card_tuple(py, &self.0.column(column)));
        PyTuple::new(py, columns.collect::<PyResult<Vec<_>>>()?)
    }

    /// Each column's top card, or None for a gap.
    #[getter]
    fn tops<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, (0..self.0.width()).map(|column| self.0.top(column).map(PyCard)))
    }

    /// The card in the cell, if there is one.
    #[getter]
    fn cell(&self) -> Option<PyCard> {
        self.0.cell().map(PyCard)
    }

    fn __repr__(&self) -> String {
        format!("Position.parse('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        Ok((py.get_type::<Self>().into_any(), (self.0.to_string(),)))
    }
}
