//! `aceshigh.Deal`.

use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyTuple};

use super::Reduced;
use super::arguments::{self, CardList, Text, number_in};
use super::card::card_tuple;
use crate::rules::RANK_COUNTS;
use crate::{Deal, RANKS};

/// A whole deck in dealt order. It carries no rules.
#[pyclass(name = "Deal", module = "aceshigh", frozen, eq, hash, sequence)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyDeal(pub Deal);

#[pymethods]
impl PyDeal {
    #[new]
    fn new(cards: CardList) -> PyResult<Self> {
        Ok(Self(Deal::new(&cards.0, None)?))
    }

    /// The deck of a seed, from 0 to 2**64 - 1. It never changes.
    #[staticmethod]
    #[pyo3(signature = (seed, ranks=RANKS))]
    fn from_seed(
        #[pyo3(from_py_with = arguments::seed)] seed: u64,
        #[pyo3(from_py_with = rank_count)] ranks: usize,
    ) -> PyResult<Self> {
        Ok(Self(Deal::from_seed(seed, ranks)?))
    }

    /// Read a seed, `pysol:N`, `kpat:N` or a deck. A deck must have `ranks` ranks, if given.
    #[staticmethod]
    #[pyo3(signature = (text, ranks=None))]
    fn parse(text: Text, ranks: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        Ok(Self(Deal::parse(&text.0, ranks.map(rank_count).transpose()?)?))
    }

    /// The cards in dealt order.
    #[getter]
    fn cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        card_tuple(py, self.0.cards())
    }

    /// How many ranks the deck has.
    #[getter]
    fn ranks(&self) -> usize {
        self.0.ranks()
    }

    /// The cards' indexes: one row of an array of decks.
    fn __bytes__(&self) -> Vec<u8> {
        self.0.cards().iter().map(|card| card.index() as u8).collect()
    }

    fn __len__(&self) -> usize {
        self.0.cards().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.cards(py)?.try_iter()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Deal('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        Ok((py.get_type::<Self>().into_any(), (self.0.to_string(),)))
    }
}

fn rank_count(ranks: &Bound<'_, PyAny>) -> PyResult<usize> {
    number_in("ranks", RANK_COUNTS, ranks)
}
