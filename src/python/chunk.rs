//! Chunks of games, and those that Python's ranges, arrays and lists make.

use numpy::ndarray::ArrayView1;
use numpy::{PyReadonlyArray1, PyReadonlyArray2};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyRange, PySlice, PyString};

use super::arguments::Reduced;
use super::deal::{PyDeal, card_at, game_spec};
use super::errors::within;
use super::game::PyGame;
use super::rules::PyRules;
use crate::format::{DealSpec, GameSpec, Given, resolve_rules};
use crate::game::{Deal, NamedRules};
use crate::input::{Chunk, Invalid, Options, Row, refuse_numbered_deck};

/// Some deals or games with their names and ids, and the rules of their batch.
#[pyclass(name = "Chunk", module = "aceshigh._core", frozen)]
pub struct PyChunk(pub Chunk);

impl FromPyObject<'_, '_> for Chunk {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(object.cast::<PyChunk>()?.get().0.clone())
    }
}

/// The rows of a chunk as built-in types, which any version of Python or NumPy can unpickle.
#[derive(FromPyObject, IntoPyObject)]
enum Pickled {
    Run((u64, usize)),
    Seeds(Vec<u64>),
    /// Each row's id, its name, and why it is invalid if it is.
    Rows(Vec<(Option<String>, String, Option<String>)>),
}

#[derive(FromPyObject)]
enum Deals<'py> {
    Run(Bound<'py, PyRange>),
    List(Bound<'py, PyList>),
    Seeds(PyReadonlyArray1<'py, u64>),
    Decks(PyReadonlyArray2<'py, i64>),
}

#[pymethods]
impl PyChunk {
    #[new]
    #[pyo3(signature = (rows = Pickled::Seeds(Vec::new()), rules = NamedRules::DEFAULT))]
    fn new(rows: Pickled, rules: NamedRules) -> PyResult<Self> {
        let row = |(id, text, error): (Option<String>, String, Option<String>)| {
            let game = match error {
                Some(error) => Err(Box::new(Invalid { text, error: error.into() })),
                None => Ok(GameSpec::parse(&text, None)?),
            };
            PyResult::Ok(Row { id: id.map(Into::into), game })
        };
        Ok(Self(match rows {
            Pickled::Run((start, len)) => Chunk::of_run(start, len, rules),
            Pickled::Seeds(seeds) => Chunk::of_seeds(seeds, rules),
            Pickled::Rows(rows) => {
                Chunk::of_rows(rows.into_iter().map(row).collect::<PyResult<_>>()?, rules)
            }
        }))
    }

    /// The chunk of a range, a list, or an array of seeds or of decks. Messages count from `start`.
    /// `batch` has the rules of any deals that came before.
    #[staticmethod]
    fn of(
        py: Python<'_>,
        deals: Deals<'_>,
        start: usize,
        options: Options,
        mut batch: Option<NamedRules>,
    ) -> PyResult<Self> {
        let usual = resolve_rules(&options.reading.given, None, batch)?;
        let seeded = |seeds: Vec<u64>| {
            refuse_numbered_deck(if start == 0 { &seeds } else { &[] }, usual.rules.deck_size())?;
            Ok(Self(Chunk::of_seeds(seeds, usual)))
        };
        let (reading, mut rows) = (&options.reading, Vec::<Row>::new());
        let mut add = |game: PyResult<GameSpec>| {
            let game =
                game.and_then(|mut it| Ok(options.admit(&mut it, &mut batch).map(|()| it)?));
            let at = start + rows.len();
            game.map(|it| rows.push(it.into())).map_err(|it| within(py, it, format!("deal {at}")))
        };
        let deck = |indexes: ArrayView1<i64>| {
            let mut cards = Vec::with_capacity(indexes.len());
            indexes.iter().try_for_each(|&it| card_at(it).map(|card| cards.push(card)))?;
            let deck = Deal::new(&cards, Some(usual.rules.ranks))?;
            Ok(reading.apply(DealSpec::Deck(deck).into())?)
        };
        let is_text = |it: Bound<PyAny>| it.is_instance_of::<PyString>();
        let has_texts = matches!(&deals, Deals::List(list) if list.iter().any(is_text));
        match deals {
            Deals::Run(run) => {
                let first = run.getattr("start")?.extract()?;
                return Ok(Self(Chunk::of_run(first, run.len()?, usual)));
            }
            Deals::Seeds(seeds) => return seeded(seeds.as_array().to_vec()),
            Deals::Decks(decks) => decks.as_array().outer_iter().map(deck).try_for_each(add)?,
            Deals::List(list) => list.iter().try_for_each(|it| add(game_spec(&it, reading)))?,
        }
        match rows.iter().map(Row::seed).collect() {
            Some(seeds) if !has_texts => seeded(seeds),
            _ => Ok(Self(Chunk::of_rows(rows, batch.unwrap_or(usual)))),
        }
    }

    /// Its games under other rules, if they can all be played so.
    fn under(&self, rules: NamedRules) -> PyResult<Self> {
        let (given, mut chunk) =
            (Given { preset: Some(rules), ..Given::default() }, self.0.clone());
        for game in self.games().take_while(|_| self.0.seeds().is_none()) {
            game.check(resolve_rules(&given, game.brings(), None)?.rules)?;
        }
        chunk.rules = rules;
        Ok(Self(chunk))
    }

    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules)
    }

    #[getter]
    fn run_start(&self) -> Option<u64> {
        self.0.run_start()
    }

    /// Each row's id, if they have ids.
    pub fn ids(&self) -> Vec<String> {
        self.0.rows().map_while(|row| Some(row.id.as_deref()?.into())).collect()
    }

    /// Each valid row as text, with the rules that it brings.
    fn texts(&self) -> Vec<String> {
        self.games().map(|game| format!("{game:#}")).collect()
    }

    /// Each valid row as a `Deal`, or as a game if it is in progress.
    fn values(&self, py: Python<'_>, ranks: Option<usize>) -> PyResult<Vec<Py<PyAny>>> {
        let value = |game: GameSpec| match game.fresh() {
            Some(_) => PyDeal::of(game, ranks)?.into_py_any(py),
            None => PyGame::of(&game, None)?.into_py_any(py),
        };
        self.games().map(value).collect()
    }

    fn errors(&self) -> Vec<PyErr> {
        let invalid = self.0.rows().filter_map(|row| row.game.as_ref().err().cloned());
        invalid.map(|invalid| invalid.error.into()).collect()
    }

    fn __len__(&self) -> usize {
        self.0.count()
    }

    fn __getitem__(&self, rows: &Bound<'_, PySlice>) -> PyResult<Self> {
        let rows = rows.indices(self.0.count() as isize)?;
        Ok(Self(self.0.slice(rows.start as usize..rows.start as usize + rows.slicelength)))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (Pickled, PyRules)> {
        let rows = self.0.rows().map(|row| {
            let error = row.game.as_ref().err().map(|invalid| invalid.error.to_string());
            (row.id.as_deref().map(str::to_owned), row.name().to_string(), error)
        });
        let rows = match (self.0.run_start(), self.0.seeds()) {
            (Some(start), _) => Pickled::Run((start, self.0.count())),
            (_, Some(seeds)) => Pickled::Seeds(seeds.collect()),
            _ => Pickled::Rows(rows.collect()),
        };
        Ok((py.get_type::<Self>().into_any(), (rows, self.rules())))
    }
}

impl PyChunk {
    fn games(&self) -> impl Iterator<Item = GameSpec> {
        self.0.rows().flat_map(|row| row.game.clone())
    }
}
