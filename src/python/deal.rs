//! `aceshigh.Deal`, and the one way from a Python value to a deal.

use std::hash::BuildHasher;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{
    PyDict, PyFloat, PyFrozenSet, PyInt, PyIterator, PyList, PySet, PyString, PyTuple,
};
use rustc_hash::FxBuildHasher;

use super::arguments::{self, Reduced, expected, number_in};
use super::card::{PyCard, card_tuple};
use super::errors::bad_input;
use crate::format::{DealSpec, GameSpec, Reading, parse_deck_cards};
use crate::game::rules::RANK_COUNTS;
use crate::game::{Card, DECK_SIZE, Deal, InputError, RANKS};
use crate::input::lie_in_piles;

/// The deal or game that any Python value names. Every function that takes one comes here.
pub fn game_spec(object: &Bound<'_, PyAny>, reading: &Reading) -> PyResult<GameSpec> {
    let deal = if let Ok(text) = object.cast::<PyString>() {
        return Ok(reading.parse(&text.to_string_lossy())?);
    } else if object.is_instance_of::<PyInt>() {
        DealSpec::Seed(arguments::seed(object)?)
    } else if let Ok(deal) = object.cast::<PyDeal>() {
        Deal::new(deal.get().0.cards(), reading.ranks)?;
        return Ok(reading.apply(deal.get().spec())?);
    } else if let Ok(number) = object.cast::<PyFloat>()
        && number.value().fract() == 0.0
    {
        DealSpec::parse(&format!("{:.1}", number.value()), None)?
    } else if let Some(game) = game_of(object)? {
        return Ok(game);
    } else if object.try_iter().is_ok() {
        let [cards] = &listed_piles(object, true)?[..] else { Err(InputError::Piles)? };
        DealSpec::Deck(Deal::new(cards, reading.ranks)?)
    } else if object.hasattr("__index__")? {
        DealSpec::Seed(arguments::seed(object)?)
    } else {
        return Err(expected("a Deal, a seed or a deal's text", object));
    };
    Ok(reading.apply(deal.into())?)
}

/// The game of a `Game` or a `SavedGame`, with its rules.
pub fn game_of(object: &Bound<'_, PyAny>) -> PyResult<Option<GameSpec>> {
    let text = object.getattr_opt(intern!(object.py(), "_text"))?;
    text.map(|text| Ok(GameSpec::parse(&text.to_string(), None)?)).transpose()
}

/// A list of cards, their texts or, with `indexes`, their indexes. Dealt rows of those are laid end
/// to end, so there is one list unless they lie in piles.
pub fn listed_piles(list: &Bound<'_, PyAny>, indexes: bool) -> PyResult<Vec<Vec<Card>>> {
    fn read(list: &Bound<'_, PyAny>, indexes: bool, is_inner: bool) -> PyResult<Vec<Vec<Card>>> {
        if list.is_instance_of::<PySet>()
            || list.is_instance_of::<PyFrozenSet>()
            || list.is_instance_of::<PyDict>()
        {
            return Err(expected("cards in order", list));
        }
        let (mut cards, mut sizes) = (Vec::with_capacity(DECK_SIZE), Vec::with_capacity(DECK_SIZE));
        // Enough to show what is wrong with a list that is too long, or endless.
        for item in list.try_iter()?.take(2 * DECK_SIZE) {
            let (item, before) = (item?, cards.len());
            if let Ok(card) = item.cast::<PyCard>() {
                cards.push(card.get().0);
            } else if let Ok(text) = item.cast::<PyString>() {
                cards.extend(parse_deck_cards(&text.to_string_lossy())?);
            } else if indexes && let Ok(index) = item.extract() {
                cards.push(card_at(index)?);
            } else if !is_inner && item.try_iter().is_ok() {
                cards.extend(read(&item, indexes, true)?.concat());
            } else {
                return Err(expected("a Card, its text or its index", &item));
            }
            sizes.push(cards.len() - before);
        }
        let is_nested = list.get_item(0).is_ok_and(|it| it.is_instance_of::<PyList>());
        if lie_in_piles(&sizes) || (is_nested && Deal::new(&cards, None).is_err()) {
            return Ok(sizes.iter().map(|&size| cards.drain(..size).collect()).collect());
        }
        Ok(vec![cards])
    }
    read(list, indexes, false)
}

/// The card that an array stores as `index`.
pub fn card_at(index: i64) -> Result<Card, InputError> {
    let card = index.try_into().ok().and_then(Card::from_index);
    card.ok_or_else(|| format!("{index} is not a card index: they run from 0 to 51").into())
}

/// A whole deck in dealt order. Deals are equal if their cards are.
///
/// It is made from whatever names a deal: a seed, `pysol:N`, `kpat:N`, or cards as text, a list or
/// an array of their indexes. With `reverse`, cards are given last one first. A game number keeps
/// the rules of its program, for wherever no others are given.
#[pyclass(name = "Deal", module = "aceshigh", frozen, sequence, str)]
#[derive(derive_more::Display)]
#[display("{_0}")]
pub struct PyDeal(pub Deal, Option<Box<GameSpec>>);

impl PyDeal {
    /// The deal of `game`, which keeps its name if that brings rules.
    pub fn of(game: GameSpec, ranks: Option<usize>) -> PyResult<Self> {
        let brought = game.brings().map(|it| it.rules);
        let in_progress = "this is a game in progress, and not only a deal: give it to Game";
        let deal = game.fresh().ok_or_else(|| bad_input(in_progress))?;
        let deck = deal.deal(ranks.or(brought.map(|it| it.rules.ranks)))?;
        let usual = brought.filter(|it| it.rules.ranks == deck.ranks());
        Ok(Self(deck, usual.map(|rules| Box::new(game.usually_under(rules)))))
    }

    /// Its name if that brings rules, and otherwise its cards.
    pub fn spec(&self) -> GameSpec {
        self.1.as_deref().cloned().unwrap_or_else(|| DealSpec::Deck(self.0.clone()).into())
    }
}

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
        Ok(Self(Deal::from_seed(seed, ranks)?, None))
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
        Self::of(game_spec(text, &Reading { ranks, reverse, ..Reading::default() })?, ranks)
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

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        FxBuildHasher.hash_one(&self.0)
    }

    fn __len__(&self) -> usize {
        self.0.cards().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.cards(py)?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("Deal('{:#}')", self.spec())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        Ok((py.get_type::<Self>().into_any(), (format!("{:#}", self.spec()),)))
    }
}

fn rank_count(ranks: &Bound<'_, PyAny>) -> PyResult<usize> {
    number_in("ranks", RANK_COUNTS, ranks)
}
