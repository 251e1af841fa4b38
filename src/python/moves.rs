//! `aceshigh.Move`.

use pyo3::prelude::*;

use super::arguments::{Reduced, from_class_or_text};
use super::card::PyCard;
use crate::Move;

/// A move: `Move("x2H")` discards, `Move("9D-3")` fills the third column, `Move("deal")` deals.
#[pyclass(name = "Move", module = "aceshigh", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyMove(pub Move);

from_class_or_text!(Move, PyMove, str::parse, "a Move or its text");

#[pymethods]
impl PyMove {
    #[new]
    fn new(text: Move) -> Self {
        Self(text)
    }

    /// Read `x2H`, `9D-3` or `deal`.
    #[staticmethod]
    fn parse(text: Move) -> Self {
        Self(text)
    }

    /// "discard", "fill" or "deal".
    #[getter]
    fn kind(&self) -> &'static str {
        match self.0 {
            Move::Discard(_) => "discard",
            Move::Fill(..) => "fill",
            Move::Deal => "deal",
        }
    }

    /// The card that is discarded or moved.
    #[getter]
    fn card(&self) -> Option<PyCard> {
        match self.0 {
            Move::Discard(card) | Move::Fill(card, _) => Some(PyCard(card)),
            Move::Deal => None,
        }
    }

    /// The gap that is filled, as an index into `columns`: one less than in the text.
    #[getter]
    fn column(&self) -> Option<u8> {
        match self.0 {
            Move::Fill(_, gap) => Some(gap),
            _ => None,
        }
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Move('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        Ok((py.get_type::<Self>().into_any(), (self.0.to_string(),)))
    }
}

pub fn move_list(moves: &[Move]) -> Vec<PyMove> {
    moves.iter().copied().map(PyMove).collect()
}
