//! A running batch, as an iterator over NumPy columns.

use std::sync::Mutex;

use numpy::{PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use super::arguments::{Text, choice, number_in, query};
use super::errors::bad_input;
use super::interrupt::PATIENCE;
use crate::batch::{Batch, Deals, MOST_THREADS};
use crate::player::{Player, Strategy};
use crate::solver::{Solution, Solver};
use crate::{Card, Deal, Game, InputError, Move, Rules, Spaced};

/// The most results in one chunk, give or take a span.
const CHUNK: usize = 1 << 15;

/// `left_min`, `left_max`, `nodes`, and each deal's moves if they were asked for.
pub type Chunk<'py> = (
    Bound<'py, PyArray1<u8>>,
    Bound<'py, PyArray1<u8>>,
    Bound<'py, PyArray1<u64>>,
    Option<Vec<String>>,
);

#[derive(FromPyObject)]
pub enum Source<'py> {
    Seeds(PyReadonlyArray1<'py, u64>),
    Decks(PyReadonlyArray2<'py, u8>),
    Run(u64, u64),
}

/// Deals being solved on threads. Each step yields the next results in input order, after a tenth
/// of a second at most, so a chunk may be empty.
#[pyclass(name = "Batch", module = "aceshigh._core", frozen)]
pub struct PyBatch {
    running: Mutex<Option<Batch<Solution>>>,
    moves: bool,
}

#[pymethods]
impl PyBatch {
    #[new]
    #[pyo3(signature = (deals, rules, *, goal, max_nodes, moves, threads))]
    fn new(
        deals: Source<'_>,
        rules: Rules,
        goal: Text,
        max_nodes: Option<&Bound<'_, PyAny>>,
        moves: bool,
        threads: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let query = query(&goal, max_nodes, moves)?;
        let threads = number_in("threads", 1..=MOST_THREADS, threads)?;
        let batch = Batch::solve(deals.read(rules)?, rules, query, threads)?;
        Ok(Self { running: Mutex::new(Some(batch)), moves })
    }

    /// The same for deals that a built-in strategy plays.
    #[staticmethod]
    #[pyo3(signature = (deals, rules, strategy, *, moves, threads))]
    fn play(
        deals: Source<'_>,
        rules: Rules,
        strategy: Text,
        moves: bool,
        threads: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let strategy: Strategy = choice("player", &strategy)?;
        let threads = number_in("threads", 1..=MOST_THREADS, threads)?;
        let batch = Batch::start(deals.read(rules)?, rules, threads, || {
            let mut player = Player::new(strategy);
            move |game: &Game, _: &dyn Fn() -> bool| {
                let mut line = Vec::new();
                let left = player.play(*game.table(), game.stock(), moves.then_some(&mut line));
                Ok(outcome(left, line))
            }
        })?;
        Ok(Self { running: Mutex::new(Some(batch)), moves })
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Chunk<'py>>> {
        py.check_signals()?;
        let next = py.detach(|| match self.running.lock().as_deref_mut() {
            Ok(Some(batch)) => batch.next_within(PATIENCE, CHUNK),
            _ => Ok(None),
        })?;
        Ok(next.map(|found| chunk(py, &found, self.moves)))
    }

    /// Stop the threads.
    fn close(&self, py: Python<'_>) {
        py.detach(|| drop(self.running.lock().map(|mut running| running.take())));
    }
}

/// A played game in the form of a solved one: its `left` is certain, and nothing was searched.
pub fn outcome(left: usize, moves: Vec<Move>) -> Solution {
    Solution { left_min: left as u8, left_max: left as u8, nodes: 0, moves }
}

pub fn chunk<'py>(py: Python<'py>, found: &[Solution], moves: bool) -> Chunk<'py> {
    let lines = found.iter().map(|solution| Spaced(&solution.moves).to_string());
    (
        PyArray1::from_iter(py, found.iter().map(|solution| solution.left_min)),
        PyArray1::from_iter(py, found.iter().map(|solution| solution.left_max)),
        PyArray1::from_iter(py, found.iter().map(|solution| solution.nodes)),
        moves.then(|| lines.collect()),
    )
}

impl Source<'_> {
    pub fn read(&self, rules: Rules) -> PyResult<Deals> {
        Ok(match self {
            &Self::Run(first, count) => Deals::Run { first, count },
            Self::Seeds(seeds) => Deals::Seeds(seeds.as_array().to_vec()),
            Self::Decks(decks) => {
                let decks = decks.as_array();
                let rows = decks.rows().into_iter().enumerate().map(|(row, indexes)| {
                    read_deck(indexes, rules)
                        .map_err(|error| bad_input(format!("deck {row}: {error}")))
                });
                Deals::Decks(rows.collect::<PyResult<_>>()?)
            }
        })
    }
}

fn read_deck<'a>(
    indexes: impl IntoIterator<Item = &'a u8>,
    rules: Rules,
) -> Result<Deal, InputError> {
    let card =
        |&index: &u8| Card::from_index(index.into()).ok_or(InputError::NotACardIndex(index.into()));
    let cards: Vec<Card> = indexes.into_iter().map(card).collect::<Result<_, _>>()?;
    Deal::new(&cards, Some(rules.ranks))
}

/// The most bytes that one solving thread holds under these rules.
#[pyfunction]
pub fn memory_per_thread(rules: Rules) -> usize {
    Solver::memory_limit(rules)
}
