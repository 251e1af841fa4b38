//! `aceshigh.Card`.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::arguments::{Reduced, Text, from_class_or_text, number_in};
use crate::game::{Card, DECK_SIZE};

/// A playing card: `Card("TH")`, `Card("10♥")`. Cards sort by suit, then rank.
#[pyclass(name = "Card", module = "aceshigh", frozen, eq, ord, hash, str)]
#[derive(derive_more::Display, PartialEq, Eq, PartialOrd, Hash)]
pub struct PyCard(pub Card);

from_class_or_text!(Card, PyCard, str::parse, "a Card or its text");

/// Cards in order: one string, or an iterable of cards.
#[derive(derive_more::AsRef)]
pub struct CardsArg(#[as_ref(forward)] pub Vec<Card>);

impl FromPyObject<'_, '_> for CardsArg {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(Text(text)) = object.extract() {
            return Ok(Self(crate::format::parse_cards(&text)?));
        }
        object.try_iter()?.map(|card| card?.extract()).collect::<PyResult<_>>().map(Self)
    }
}

#[pymethods]
impl PyCard {
    #[new]
    fn new(text: Card) -> Self {
        Self(text)
    }

    /// Read `TH`, `10h`, `10♥`, `H10` or `ten of hearts`.
    #[staticmethod]
    fn parse(text: Card) -> Self {
        Self(text)
    }

    /// The card that an array of decks stores as `index`.
    #[staticmethod]
    fn from_index(index: &Bound<'_, PyAny>) -> PyResult<Self> {
        let index = number_in("a card's index", 0..=DECK_SIZE - 1, index)?;
        Ok(Self(Card::from_index(index).expect("the index is in range")))
    }

    /// 13 × suit + rank.
    #[getter]
    fn index(&self) -> usize {
        self.0.index()
    }

    /// 0 to 3, in the order CDHS.
    #[getter]
    fn suit(&self) -> usize {
        self.0.suit()
    }

    /// 0 for the two, up to 12 for the ace.
    #[getter]
    fn rank(&self) -> usize {
        self.0.rank()
    }

    /// Whether this is an ace.
    #[getter]
    fn is_ace(&self) -> bool {
        self.0.is_ace()
    }

    fn __repr__(&self) -> String {
        format!("Card('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        Ok((py.get_type::<Self>().into_any(), (self.0.to_string(),)))
    }
}

/// Read cards split by white space, commas or semicolons, or run together.
#[pyfunction]
pub fn parse_cards(py: Python<'_>, text: CardsArg) -> PyResult<Bound<'_, PyTuple>> {
    card_tuple(py, &text.0)
}

pub fn card_tuple<'py>(py: Python<'py>, cards: &[Card]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, cards.iter().copied().map(PyCard))
}
