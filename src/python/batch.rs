//! A running batch, as an iterator over its answers.

use std::sync::Mutex;

use pyo3::prelude::*;

use super::answers::{Answering, Answers, line_of};
use super::arguments::{Text, choice, number_in, query};
use super::block::Block;
use super::interrupt::POLL_INTERVAL;
use crate::batch::{Batch, MOST_THREADS};
use crate::game::Rules;
use crate::player::PlayerKind;
use crate::solver::Solution;

/// The most results in one chunk, give or take a span.
const CHUNK: usize = 1 << 13;

/// Deals being solved on threads. Each step yields the next rows in order, after a tenth
/// of a second at most, so a chunk may be empty.
#[pyclass(name = "Batch", module = "aceshigh._core", frozen)]
pub struct PyBatch {
    running: Mutex<Option<(Batch<Solution>, Answering)>>,
}

impl PyBatch {
    pub fn of(batch: Batch<Solution>, answering: Answering) -> Self {
        Self { running: Mutex::new(Some((batch, answering))) }
    }
}

#[pymethods]
impl PyBatch {
    #[new]
    #[pyo3(signature = (deals, rules, *, goal, max_nodes, moves, threads, shortest = false))]
    fn new(
        deals: Block,
        rules: Rules,
        goal: Text,
        max_nodes: Option<&Bound<'_, PyAny>>,
        moves: bool,
        threads: &Bound<'_, PyAny>,
        shortest: bool,
    ) -> PyResult<Self> {
        let query = query(&goal, max_nodes, line_of(moves, shortest))?;
        let threads = number_in("threads", 1..=MOST_THREADS, threads)?;
        let batch = Batch::solve(deals.deals(), rules, query, threads)?;
        Ok(Self::of(batch, Answering::new(deals, rules, query.line)))
    }

    /// The same for deals that a built-in strategy plays.
    #[staticmethod]
    #[pyo3(signature = (deals, rules, player, *, moves, threads))]
    fn play(
        deals: Block,
        rules: Rules,
        player: Text,
        moves: bool,
        threads: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let player: PlayerKind = choice("player", &player)?;
        let threads = number_in("threads", 1..=MOST_THREADS, threads)?;
        let batch = Batch::play(deals.deals(), rules, player, moves, threads)?;
        Ok(Self::of(batch, Answering::new(deals, rules, line_of(moves, false))))
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Answers>> {
        py.check_signals()?;
        let next = py.detach(|| match self.running.lock().as_deref_mut() {
            Ok(Some((batch, answering))) => batch
                .next_within(POLL_INTERVAL, CHUNK)
                .map(|found| answering.next(found.as_deref())),
            _ => Ok(None),
        })?;
        Ok(next)
    }

    /// Stop the threads.
    fn close(&self, py: Python<'_>) {
        py.detach(|| drop(self.running.lock().map(|mut running| running.take())));
    }
}

/// One thread for each core. With `solving`, no more than memory has room for.
#[pyfunction]
#[pyo3(signature = (solving=false))]
pub fn default_threads(solving: bool) -> usize {
    crate::batch::default_threads(solving)
}
