//! Long work that lets other Python threads run and still stops on Ctrl-C.

use std::cell::{Cell, OnceCell};
use std::time::{Duration, Instant};

use pyo3::exceptions::PySystemExit;
use pyo3::prelude::*;

/// How long Ctrl-C may go unnoticed. Looking more often would fight for the interpreter.
pub const PATIENCE: Duration = Duration::from_millis(100);

/// Runs `work` with the interpreter released. The function given to `work` says when to give up;
/// the signal's exception is then raised in place of the result.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&dyn Fn() -> bool) -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        let (looked, raised) = (Cell::new(Instant::now()), OnceCell::new());
        let result = work(&|| {
            if looked.get().elapsed() >= PATIENCE {
                // A daemon thread may outlive the interpreter, and then nobody waits for it.
                let signals = Python::try_attach(|py| py.check_signals());
                if let Err(error) = signals.unwrap_or_else(|| Err(PySystemExit::new_err(()))) {
                    raised.get_or_init(|| error);
                }
                looked.set(Instant::now());
            }
            raised.get().is_some()
        });
        raised.into_inner().map_or(Ok(result), Err)
    })
}
