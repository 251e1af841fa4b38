//! `aceshigh.Move`.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use super::arguments::{Reduced, from_class_or_text};
use super::card::PyCard;
use super::errors::{bad_input, illegal};
use crate::game::{Excerpt, Move, View};

/// A move: `Move("x2H")` discards, `Move("9D-3")` fills the third column, `Move("deal")` deals.
#[pyclass(name = "Move", module = "aceshigh", frozen, eq, hash, str)]
#[derive(derive_more::Display, PartialEq, Eq, Hash)]
pub struct PyMove(pub Move);

from_class_or_text!(Move, PyMove, str::parse, "a Move or its text");

#[pymethods]
impl PyMove {
    #[new]
    fn new(text: Move) -> Self {
        Self(text)
    }

    /// Read `x2H`, `9D-3`, `9D-c` or `deal`.
    #[staticmethod]
    fn parse(text: Move) -> Self {
        Self(text)
    }

    /// "discard", "fill", "cell" (a move to the cell) or "deal".
    #[getter]
    fn kind(&self) -> &'static str {
        match self.0 {
            Move::Discard(_) => "discard",
            Move::Fill(..) => "fill",
            Move::ToCell(_) => "cell",
            Move::Deal => "deal",
        }
    }

    /// The card that is discarded or moved.
    #[getter]
    fn card(&self) -> Option<PyCard> {
        self.0.card().map(PyCard)
    }

    /// The gap that is filled, as an index into `columns`: one less than in the text.
    #[getter]
    fn column(&self) -> Option<u8> {
        match self.0 {
            Move::Fill(_, gap) => Some(gap),
            _ => None,
        }
    }

    fn __repr__(&self) -> String {
        format!("Move('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        Ok((py.get_type::<Self>().into_any(), (self.0.to_string(),)))
    }
}

/// The move that `object` names at `view`: a move, its text, or the indexes of its columns as
/// `(source, gap)`, with `None` as the gap of a discard. A cell counts as one more column.
pub fn move_at(view: &View, object: &Bound<'_, PyAny>) -> PyResult<Move> {
    if !object.is_instance_of::<PyTuple>() && !object.is_instance_of::<PyList>() {
        return object.extract();
    }
    let shown = Excerpt::from(object.to_string().as_str());
    let Ok([Some(source), gap]) = object.extract::<[Option<i64>; 2]>() else {
        let forms = "write (source, gap) to fill a gap, or (source, None) to discard";
        return Err(bad_input(format!("{shown} is not a move: {forms}")));
    };
    view.move_between(source, gap)
        .map_err(|why| illegal(format!("{object} is illegal: {why}"), &why))
}

/// The move that `object` names at `view`, or an error if it is illegal.
pub fn legal_at(view: &View, object: &Bound<'_, PyAny>) -> PyResult<Move> {
    let attempt = move_at(view, object)?;
    view.check(attempt)?;
    Ok(attempt)
}

pub fn move_list(moves: &[Move]) -> Vec<PyMove> {
    moves.iter().copied().map(PyMove).collect()
}
