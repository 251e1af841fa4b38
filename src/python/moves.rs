//! `aceshigh.Move`.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use super::arguments::{Reduced, from_class_or_text};
use super::card::PyCard;
use super::errors::{bad_input, illegal};
use crate::game::{Excerpt, Move, Table};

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
            Move::Park(_) => "cell",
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

/// The move that `object` names at `table`: a move, its text, or the indexes of its columns as
/// `(source, gap)`, with `None` as the gap of a discard. A cell counts as one more column.
pub fn move_at(table: &Table, object: &Bound<'_, PyAny>) -> PyResult<Move> {
    if !object.is_instance_of::<PyTuple>() && !object.is_instance_of::<PyList>() {
        return object.extract();
    }
    let shown = Excerpt::from(object.to_string().as_str());
    let Ok([Some(source), gap]) = object.extract::<[Option<i64>; 2]>() else {
        let forms = "write (source, gap) to fill a gap, or (source, None) to discard";
        return Err(bad_input(format!("{shown} is not a move: {forms}")));
    };
    let (position, last) = (table.position(), table.rules().piles() - 1);
    let column = |index: i64| {
        let known = u8::try_from(index).ok().filter(|&column| usize::from(column) <= last);
        known.ok_or_else(|| illegal(object, format!("the columns' indexes run from 0 to {last}")))
    };
    let is_cell = |column: u8| usize::from(column) == position.width();
    let card = column(source)
        .map(|at| if is_cell(at) { position.cell() } else { position.top(at.into()) })?;
    let card = card.ok_or_else(|| illegal(object, format!("columns[{source}] is empty")))?;
    Ok(gap.map(column).transpose()?.map_or(Move::Discard(card), |gap| {
        if is_cell(gap) { Move::Park(card) } else { Move::Fill(card, gap) }
    }))
}

/// The same, if it is legal.
pub fn legal_at(table: &Table, object: &Bound<'_, PyAny>) -> PyResult<Move> {
    let attempt = move_at(table, object)?;
    table.check(attempt)?;
    Ok(attempt)
}

pub fn move_list(moves: &[Move]) -> Vec<PyMove> {
    moves.iter().copied().map(PyMove).collect()
}
