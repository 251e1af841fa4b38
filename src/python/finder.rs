//! A running search for winnable deals.

use std::sync::Mutex;

use pyo3::prelude::*;

use super::arguments::{Text, Threads, choice};
use super::interrupt::{POLL_INTERVAL, lock};
use super::moves::{PyMove, move_list};
use crate::batch::Pool;
use crate::coach::{Band, Find, try_deal};
use crate::input::Chunk;
use crate::solver::Solver;

/// A deal's difficulty, band and winning line if it is a find; and the nodes that it took.
type Tried = (Option<(f64, &'static str, Vec<PyMove>)>, u64);

/// Chunks whose deals are being tried on threads.
#[pyclass(name = "Finder", module = "aceshigh._core", frozen)]
pub struct PyFinder {
    wanted: Option<Band>,
    pool: Mutex<Pool<Solver, Tried>>,
}

#[pymethods]
impl PyFinder {
    #[new]
    fn new(wanted: Option<Text>, threads: Threads) -> PyResult<Self> {
        let wanted = wanted.map(|band| choice("difficulty", &band)).transpose()?;
        Ok(Self { wanted, pool: Mutex::new(Pool::new(threads.0, Solver::default)) })
    }

    fn submit(&self, chunk: Chunk) -> PyResult<()> {
        let wanted = self.wanted;
        Ok(lock(&self.pool).submit(chunk.count(), move |solver, at, stopped| {
            let spec = chunk.row(at).into_owned().game.map_err(|invalid| invalid.error)?;
            let (find, nodes) = try_deal(solver, &spec.game(chunk.rules.rules)?, wanted, stopped)?;
            let fields = |it: Find| (it.difficulty, it.band.into(), move_list(&it.moves));
            Ok((find.map(fields), nodes))
        })?)
    }

    /// The next deals in order, after a tenth of a second at most, so there may be none.
    fn take(&self, py: Python<'_>) -> PyResult<Vec<Tried>> {
        Ok(py.detach(|| lock(&self.pool).next_within(POLL_INTERVAL, 1))?)
    }

    /// Stop the threads.
    fn close(&self) {
        *lock(&self.pool) = Pool::new(1, Solver::default);
    }
}
