//! `aceshigh.Deal`, and the one way from a Python value to a deal.

use std::hash::BuildHasher;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyFrozenSet, PyInt, PyIterator, PySet, PyString, PyTuple};
use rustc_hash::FxBuildHasher;

use super::arguments::{self, Reduced, expected, number_in};
use super::card::{PyCard, card_tuple};
use super::errors::bad_input;
use super::moves::{PyMove, move_list};
use super::position::PyPosition;
use super::rules::PyRules;
use super::ruling::PyRuling;
use crate::format::{DealSpec, GameSpec, Reading, Spaced, Start, parse_cards};
use crate::game::rules::RANK_COUNTS;
use crate::game::{Card, DECK_SIZE, Deal, InputError, RANKS};

/// The deal or game that any Python value names. Every function that takes one comes here.
pub fn game_spec(object: &Bound<'_, PyAny>, reading: Reading) -> PyResult<GameSpec> {
    let deal = if let Ok(text) = object.cast::<PyString>() {
        return Ok(reading.parse(&text.to_string_lossy())?);
    } else if object.is_instance_of::<PyInt>() {
        DealSpec::Seed(arguments::seed(object)?)
    } else if let Ok(deal) = object.cast::<PyDeal>() {
        let PyDeal(deck, name) = deal.get();
        let deck = DealSpec::Deck(Deal::new(deck.cards(), reading.ranks)?);
        return Ok(reading.meant(name.as_deref().cloned().unwrap_or(deck.into()))?);
    } else if let Ok(number) = object.cast::<PyFloat>()
        && number.value().fract() == 0.0
    {
        DealSpec::from_float(number.value())?
    } else if let Some(text) = game_text(object)? {
        return Ok(GameSpec::parse(&text, None)?);
    } else if object.try_iter().is_ok() {
        DealSpec::Deck(Deal::new(&listed_cards(object, true)?, reading.ranks)?)
    } else if object.hasattr("__index__")? {
        DealSpec::Seed(arguments::seed(object)?)
    } else {
        return Err(expected("a Deal, a seed or a deal's text", object));
    };
    Ok(reading.meant(deal.into())?)
}

/// The text of a `Game`, a `SavedGame` or a `Deal`, with the rules that it brings.
pub fn game_text(object: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    object.getattr_opt(intern!(object.py(), "_text"))?.map(|text| text.extract()).transpose()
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
    Ok(fresh(&game_spec(deal, Reading { ranks, ..Reading::default() })?)?.to_string())
}

fn fresh(game: &GameSpec) -> PyResult<&DealSpec> {
    game.fresh().ok_or_else(|| {
        bad_input("this is a game in progress, and not only a deal: give it to Game")
    })
}

/// The fields of a save of this game: its rules, its deal or stock, its moves and its position.
#[pyfunction]
pub fn game_parts(
    game: &Bound<'_, PyAny>,
    reading: Reading,
    ruling: &PyRuling,
) -> PyResult<(PyRules, String, Vec<PyMove>, Option<PyPosition>)> {
    let game = game_spec(game, reading)?;
    let (rules, moves) = (PyRules(ruling.0.admit(&game)?), move_list(&game.moves));
    Ok(match &game.start {
        Start::Deal(deal) => (rules, deal.to_string(), moves, None),
        Start::Typed(typed) => {
            (rules, Spaced(&typed.1).to_string(), moves, Some(PyPosition(typed.0)))
        }
    })
}

/// A whole deck in dealt order. Deals are equal if their cards are.
///
/// It is made from whatever names a deal: a seed, `pysol:N`, `kpat:N`, or cards as text, a list or
/// an array of their indexes. With `reverse`, cards are given last one first. A game number keeps
/// the rules of its program, for wherever no others are given.
#[pyclass(name = "Deal", module = "aceshigh", frozen, sequence)]
pub struct PyDeal(pub Deal, Option<Box<GameSpec>>);

impl PyDeal {
    /// The deal of `game`, which keeps its name if that brings rules.
    pub fn of(game: GameSpec, ranks: Option<usize>) -> PyResult<Self> {
        let brought = game.brings().map(|it| it.rules);
        let deck = fresh(&game)?.deal(ranks.or(brought.map(|it| it.rules.ranks)))?;
        let usual = brought.filter(|it| it.rules.ranks == deck.ranks());
        Ok(Self(deck, usual.map(|rules| Box::new(game.usually_under(rules)))))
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
        Self::of(game_spec(text, Reading { ranks, reverse, numbers: None })?, ranks)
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

    #[getter]
    fn _text(&self) -> String {
        self.1.as_ref().map_or_else(|| self.0.to_string(), |name| format!("{name:#}"))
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

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Deal('{}')", self._text())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        Ok((py.get_type::<Self>().into_any(), (self._text(),)))
    }
}

fn rank_count(ranks: &Bound<'_, PyAny>) -> PyResult<usize> {
    number_in("ranks", RANK_COUNTS, ranks)
}
