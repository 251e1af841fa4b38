//! A run of deals from Python: a range, a list or an array of seeds, or `Rows`.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use numpy::ndarray::ArrayView2;
use numpy::{PyReadonlyArray1, PyReadonlyArray2};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyRange, PySlice, PyString};

use super::arguments::Reduced;
use super::deal::{PyDeal, card_at, game_spec};
use super::errors::{bad_input, within};
use super::game::PyGameState;
use super::ruling::PyRuling;
use crate::batch::Deals;
use crate::format::{DealSpec, GameSpec, Reading};
use crate::game::Deal;
use crate::input::{Fault, Invalid, Row};

#[derive(Clone)]
pub enum Block {
    Run { first: u64, count: usize },
    Seeds(Vec<u64>),
    Rows(PyRows),
}

impl FromPyObject<'_, '_> for Block {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(rows) = object.cast::<PyRows>() {
            return Ok(Self::Rows(rows.get().clone()));
        }
        if object.is_instance_of::<PyRange>() {
            let count = object.len()?;
            let first = if count == 0 { 0 } else { object.getattr("start")?.extract()? };
            return Ok(Self::Run { first, count });
        }
        if object.is_instance_of::<PyList>() {
            return object.extract().map(Self::Seeds);
        }
        Ok(Self::Seeds(object.extract::<PyReadonlyArray1<u64>>()?.as_array().to_vec()))
    }
}

impl<'py> IntoPyObject<'py> for Block {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self {
            Self::Run { first, count } => {
                py.get_type::<PyRange>().call1((first, u128::from(first) + count as u128))
            }
            Self::Seeds(seeds) => seeds.into_bound_py_any(py),
            Self::Rows(rows) => rows.into_bound_py_any(py),
        }
    }
}

impl Block {
    pub fn len(&self) -> usize {
        match self {
            Self::Run { count, .. } => *count,
            Self::Seeds(seeds) => seeds.len(),
            Self::Rows(rows) => rows.span.len(),
        }
    }

    pub fn row(&self, index: usize) -> Cow<'_, Row> {
        match self {
            Self::Run { first, .. } => Cow::Owned(Row::seeded(first + index as u64)),
            Self::Seeds(seeds) => Cow::Owned(Row::seeded(seeds[index])),
            Self::Rows(rows) => Cow::Borrowed(&rows.rows()[index]),
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Cow<'_, Row>> {
        (0..self.len()).map(|index| self.row(index))
    }

    pub fn slice(&self, rows: Range<usize>) -> Self {
        match self {
            Self::Run { first, .. } => {
                Self::Run { first: first.wrapping_add(rows.start as u64), count: rows.len() }
            }
            Self::Seeds(seeds) => Self::Seeds(seeds[rows].to_vec()),
            Self::Rows(all) => Self::Rows(all.slice(rows)),
        }
    }

    /// The deals of its valid rows.
    pub fn deals(&self) -> Deals {
        let valid = match self {
            &Self::Run { first, count } => return Deals::Run { first, count: count as u64 },
            Self::Seeds(seeds) => return Deals::Seeds(seeds.clone()),
            Self::Rows(rows) => rows.rows().iter().flat_map(|row| &row.game),
        };
        seeds(valid.clone()).map_or_else(|| Deals::Named(valid.cloned().collect()), Deals::Seeds)
    }
}

fn seeds<'a>(games: impl Iterator<Item = &'a GameSpec>) -> Option<Vec<u64>> {
    games.map(GameSpec::seed).collect()
}

/// Deals with their names and ids. Slices share their memory.
#[pyclass(name = "Rows", module = "aceshigh._core", frozen)]
#[derive(Clone)]
pub struct PyRows {
    all: Arc<Vec<Row>>,
    span: Range<usize>,
}

impl From<Vec<Row>> for PyRows {
    fn from(rows: Vec<Row>) -> Self {
        Self { span: 0..rows.len(), all: Arc::new(rows) }
    }
}

/// A row as it is pickled: its id, its name, and why it is invalid if it is.
type Pickled = (Option<String>, String, Option<String>);

#[derive(FromPyObject)]
enum Indexes<'py> {
    Bytes(PyReadonlyArray2<'py, u8>),
    Wide(PyReadonlyArray2<'py, i64>),
}

#[pymethods]
impl PyRows {
    #[new]
    fn new(rows: Vec<Pickled>) -> PyResult<Self> {
        let rows = rows.into_iter().map(|(id, text, fault)| {
            let game = match fault {
                Some(fault) => Err(Box::new(Invalid { text, fault: fault.into() })),
                None => Ok(GameSpec::parse(&text, None)?),
            };
            Ok(Row { id: id.map(Into::into), game })
        });
        rows.collect::<PyResult<Vec<_>>>().map(Self::from)
    }

    /// Any deals or games, or a list of seeds if they are all numbers. Messages count them from
    /// `start`. Without a `ruling`, nothing is checked against any rules.
    #[staticmethod]
    fn of_list(
        py: Python<'_>,
        deals: Vec<Bound<'_, PyAny>>,
        start: usize,
        reading: Reading,
        ruling: Option<&PyRuling>,
    ) -> PyResult<Py<PyAny>> {
        let admitted = |deal| {
            let game = game_spec(deal, reading)?;
            ruling.map(|it| it.0.admit(&game)).transpose().map_err(Fault::from)?;
            Ok(game)
        };
        let named = deals.iter().zip(start..).map(|(deal, index)| {
            admitted(deal).map_err(|error| within(py, error, format!("deal {index}")))
        });
        let named = named.collect::<PyResult<Vec<_>>>()?;
        let has_text = deals.iter().any(|deal| deal.is_instance_of::<PyString>());
        match seeds(named.iter()).filter(|_| !has_text) {
            Some(seeds) => seeds.into_py_any(py),
            None => {
                Self::from(named.into_iter().map(Row::from).collect::<Vec<_>>()).into_py_any(py)
            }
        }
    }

    /// An array with a deck of card indexes in each row.
    #[staticmethod]
    fn of_decks(
        py: Python<'_>,
        decks: Indexes<'_>,
        start: usize,
        ranks: usize,
        reverse: bool,
    ) -> PyResult<Self> {
        fn read<T: Copy + Into<i64>>(
            decks: ArrayView2<T>,
            start: usize,
            ranks: usize,
        ) -> PyResult<Vec<Deal>> {
            let rows = decks.rows().into_iter().zip(start..).map(|(indexes, row)| {
                let cards: Result<Vec<_>, _> =
                    indexes.iter().map(|&at| card_at(at.into())).collect();
                let deck = cards.and_then(|cards| Deal::new(&cards, Some(ranks)));
                deck.map_err(|error| bad_input(format!("deck {row}: {error}")))
            });
            rows.collect()
        }
        let decks = match decks {
            Indexes::Bytes(decks) => read(decks.as_array(), start, ranks),
            Indexes::Wide(decks) => read(decks.as_array(), start, ranks),
        }?;
        let rows = decks.into_iter().map(|deck| if reverse { deck.reversed() } else { deck });
        let rows = rows.map(|deck| GameSpec::from(DealSpec::Deck(deck)).into());
        Ok(py.detach(|| rows.collect::<Vec<Row>>().into()))
    }

    #[getter]
    fn has_ids(&self) -> bool {
        self.rows().first().is_some_and(|row| row.id.is_some())
    }

    /// Each valid row as text, with the rules that it brings.
    fn texts(&self) -> Vec<String> {
        self.rows().iter().flat_map(|row| &row.game).map(|game| format!("{game:#}")).collect()
    }

    /// Each valid row as a `Deal`, or as a `GameState` if it is in progress. `is_ruled` says that
    /// the rules were given, and so go with every deal.
    fn values(
        &self,
        py: Python<'_>,
        ranks: Option<usize>,
        ruling: &PyRuling,
        is_ruled: bool,
    ) -> PyResult<Vec<Py<PyAny>>> {
        let value = |named: &GameSpec| match named.fresh() {
            Some(_) if !is_ruled => PyDeal::of(named.clone(), ranks)?.into_py_any(py),
            Some(_) => PyDeal::of(named.clone().usually_under(ruling.0.alone(named)?), ranks)?
                .into_py_any(py),
            None => {
                let rules = ruling.0.alone(named)?;
                PyGameState { game: named.game(rules.rules)?, rules }.into_py_any(py)
            }
        };
        self.rows().iter().flat_map(|row| &row.game).map(value).collect()
    }

    /// Each invalid row's error.
    fn faults(&self) -> Vec<PyErr> {
        let invalid = self.rows().iter().filter_map(|row| row.game.as_ref().err());
        invalid.map(|invalid| invalid.fault.clone().into()).collect()
    }

    fn __len__(&self) -> usize {
        self.span.len()
    }

    fn __getitem__(&self, rows: &Bound<'_, PySlice>) -> PyResult<Self> {
        let rows = rows.indices(self.span.len() as isize)?;
        if rows.step != 1 {
            return Err(PyValueError::new_err("rows are sliced without a step"));
        }
        Ok(self.slice(rows.start as usize..rows.start as usize + rows.slicelength))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (Vec<Pickled>,)> {
        let rows = self.rows().iter().map(|row| {
            let fault = row.game.as_ref().err().map(|invalid| invalid.fault.cause.clone());
            (row.id.as_deref().map(str::to_owned), row.name().to_string(), fault)
        });
        Ok((py.get_type::<Self>().into_any(), (rows.collect(),)))
    }
}

impl PyRows {
    fn rows(&self) -> &[Row] {
        &self.all[self.span.clone()]
    }

    fn slice(&self, rows: Range<usize>) -> Self {
        let start = self.span.start;
        Self { all: self.all.clone(), span: start + rows.start..start + rows.end }
    }
}
