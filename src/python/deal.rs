//! `aceshigh.Deal`, and the one way from a Python value to a deal.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyFrozenSet, PyInt, PyIterator, PySet, PyString, PyTuple};

use super::arguments::{self, Reduced, expected, number_in};
use super::card::{PyCard, card_tuple};
use crate::rules::RANK_COUNTS;
use crate::{Card, DECK_SIZE, Deal, InputError, NamedDeal, RANKS, parse_cards};

/// The deal that any Python value names. Every function that takes a deal comes here.
pub fn named_deal(object: &Bound<'_, PyAny>, ranks: Option<usize>) -> PyResult<NamedDeal> {
    if object.is_instance_of::<PyInt>() {
        return arguments::seed(object).map(NamedDeal::Seed);
    }
    if let Ok(text) = object.cast::<PyString>() {
        return Ok(NamedDeal::parse(&text.to_string_lossy(), ranks)?);
    }
    if let Ok(deal) = object.cast::<PyDeal>() {
        return Ok(NamedDeal::Deck(Deal::new(deal.get().0.cards(), ranks)?));
    }
    if let Ok(number) = object.cast::<PyFloat>()
        && number.value().fract() == 0.0
    {
        return Ok(NamedDeal::from_float(number.value())?);
    }
    if object.try_iter().is_ok() {
        return Ok(NamedDeal::Deck(Deal::new(&listed_cards(object, true)?, ranks)?));
    }
    match object.hasattr("__index__")? {
        true => arguments::seed(object).map(NamedDeal::Seed),
        false => Err(expected("a Deal, a seed or a deal's text", object)),
    }
}

/// Cards, their texts or, with `indexes`, their indexes. Rows of those are laid end to end.
pub fn listed_cards(list: &Bound<'_, PyAny>, indexes: bool) -> PyResult<Vec<Card>> {
    fn extend(
        cards: &mut Vec<Card>,
        list: &Bound<'_, PyAny>,
        indexes: bool,
        is_row: bool,
    ) -> PyResult<()> {
        if list.is_instance_of::<PySet>()
            || list.is_instance_of::<PyFrozenSet>()
            || list.is_instance_of::<PyDict>()
        {
            return Err(expected("cards in order", list));
        }
        // Enough to show what is wrong with a list that is too long, or endless.
        for item in list.try_iter()?.take(2 * DECK_SIZE) {
            let item = item?;
            if let Ok(card) = item.cast::<PyCard>() {
                cards.push(card.get().0);
            } else if let Ok(text) = item.cast::<PyString>() {
                cards.extend(parse_cards(&text.to_string_lossy())?);
            } else if indexes && let Ok(index) = item.extract() {
                cards.push(card_at(index)?);
            } else if !is_row && item.try_iter().is_ok() {
                extend(cards, &item, indexes, true)?;
            } else {
                return Err(expected("a Card, its text or its index", &item));
            }
        }
        Ok(())
    }
    let mut cards = Vec::with_capacity(DECK_SIZE);
    extend(&mut cards, list, indexes, false).map(|()| cards)
}

/// The card that an array stores as `index`.
pub fn card_at(index: i64) -> Result<Card, InputError> {
    index.try_into().ok().and_then(Card::from_index).ok_or(InputError::NotACardIndex(index))
}

/// The one spelling of a deal: its seed, its game number or its cards.
#[pyfunction]
pub fn deal_name(deal: &Bound<'_, PyAny>, ranks: Option<usize>) -> PyResult<String> {
    Ok(named_deal(deal, ranks)?.to_string())
}

/// A whole deck in dealt order. It carries no rules.
///
/// It is made from whatever names a deal: a seed, `pysol:N`, `kpat:N`, or cards as text, a list or
/// an array of their indexes. With `reverse`, cards are given last one first.
#[pyclass(name = "Deal", module = "aceshigh", frozen, eq, hash, sequence)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyDeal(pub Deal);

#[pymethods]
impl PyDeal {
    #[new]
    #[pyo3(signature = (cards, *, reverse=false))]
    fn new(cards: &Bound<'_, PyAny>, reverse: bool) -> PyResult<Self> {
        Self::parse(cards, None, reverse)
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

    /// As `Deal(text)`, but the deck has `ranks` ranks, if that is given.
    #[staticmethod]
    #[pyo3(signature = (text, ranks=None, *, reverse=false))]
    fn parse(
        text: &Bound<'_, PyAny>,
        ranks: Option<&Bound<'_, PyAny>>,
        reverse: bool,
    ) -> PyResult<Self> {
        let ranks = ranks.map(rank_count).transpose()?;
        Ok(Self(named_deal(text, ranks)?.reversed_if(reverse).deal(ranks)?))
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
