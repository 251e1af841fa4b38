//! A running batch.

use std::sync::Mutex;

use pyo3::prelude::*;

use super::answers::PyAnswers;
use super::arguments::{Text, Threads, choice};
use super::interrupt::{POLL_INTERVAL, lock};
use crate::batch::{Batch, Job};
use crate::input::Chunk;
use crate::solver::{LineKind, Query};

/// Chunks being solved, or played by a built-in player, on threads.
#[pyclass(name = "Batch", module = "aceshigh._core")]
pub struct PyBatch(Mutex<Option<Batch>>);

#[pymethods]
impl PyBatch {
    #[new]
    fn new(job: &Bound<'_, PyAny>, threads: Threads) -> PyResult<Self> {
        let query: Query = job.extract()?;
        let job = match job.getattr("player")?.extract::<Text>() {
            Ok(player) if player.0 != "perfect" => {
                Job::Play(choice("player", &player)?, query.line != LineKind::Omitted)
            }
            _ => Job::Solve(query),
        };
        Ok(Self(Mutex::new(Some(Batch::new(job, threads.0)))))
    }

    fn submit(&self, chunk: Chunk) -> PyResult<()> {
        Ok(lock(&self.0).iter_mut().try_for_each(|batch| batch.submit(chunk.clone()))?)
    }

    /// The next answers, after a tenth of a second at most, so there may be none. `None` if no more
    /// than `backlog` chunks are open.
    fn take(&self, py: Python<'_>, backlog: usize) -> PyResult<Option<PyAnswers>> {
        let found = py.detach(|| match lock(&self.0).as_mut() {
            Some(batch) if batch.open.len() > backlog => batch.next_within(POLL_INTERVAL),
            _ => Ok(None),
        });
        Ok(found?.map(PyAnswers))
    }

    /// Stop the threads.
    fn close(&self) {
        lock(&self.0).take();
    }
}

#[pyfunction]
pub fn default_threads(solving: bool) -> usize {
    crate::batch::default_threads(solving)
}
