//! Long work that lets other Python threads run, and stops on time, on request and on Ctrl-C.

use std::cell::{Cell, OnceCell};
use std::time::{Duration, Instant};

use pyo3::exceptions::PySystemExit;
use pyo3::intern;
use pyo3::prelude::*;

use super::arguments::{amount, expected};

/// How long Ctrl-C may go unnoticed. Looking more often would fight for the interpreter.
pub const PATIENCE: Duration = Duration::from_millis(100);
/// The same for a request to cancel.
const CANCEL_PATIENCE: Duration = Duration::from_millis(15);

/// When work is to end early, with what it has by then.
pub struct Limits {
    deadline: Option<Instant>,
    /// A `threading.Event`.
    cancel: Option<Py<PyAny>>,
}

impl Limits {
    /// The clock starts now.
    pub fn new(
        timeout: Option<&Bound<'_, PyAny>>,
        cancel: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let seconds = timeout.map(|timeout| amount("timeout", timeout)).transpose()?;
        let wait = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let mut deadline = wait.and_then(|wait| Instant::now().checked_add(wait));
        if let Some(event) = cancel {
            if !event.hasattr(intern!(event.py(), "is_set"))? {
                return Err(expected("a threading.Event as cancel", event));
            }
            if is_set(event)? {
                deadline = Some(Instant::now());
            }
        }
        Ok(Self { deadline, cancel: cancel.map(|event| event.clone().unbind()) })
    }

    /// Runs `work` with the interpreter released, and tells whether it was cut short. The function
    /// given to `work` says when to give up, and never takes that back. A signal's exception is
    /// raised in place of the result.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&dyn Fn() -> bool) -> T + Send,
    ) -> PyResult<(T, bool)> {
        let patience = if self.cancel.is_some() { CANCEL_PATIENCE } else { PATIENCE };
        py.detach(|| {
            let (looked, end) = (Cell::new(Instant::now()), OnceCell::new());
            let result = work(&|| {
                let now = Instant::now();
                if self.deadline.is_some_and(|deadline| now >= deadline) {
                    end.get_or_init(|| Ok(()));
                }
                if end.get().is_none() && now - looked.get() >= patience {
                    if let Some(cause) = self.look().transpose() {
                        end.get_or_init(|| cause);
                    }
                    looked.set(Instant::now());
                }
                end.get().is_some()
            });
            Ok((result, end.into_inner().transpose()?.is_some()))
        })
    }

    /// Something if the work is cancelled, and an error after a signal.
    fn look(&self) -> PyResult<Option<()>> {
        let look = |py: Python<'_>| {
            py.check_signals()?;
            let is_cancelled =
                self.cancel.as_ref().map_or(Ok(false), |event| is_set(event.bind(py)));
            Ok(is_cancelled?.then_some(()))
        };
        // A daemon thread may outlive the interpreter, and then nobody waits for it.
        Python::try_attach(look).unwrap_or_else(|| Err(PySystemExit::new_err(())))
    }
}

fn is_set(event: &Bound<'_, PyAny>) -> PyResult<bool> {
    event.call_method0(intern!(event.py(), "is_set"))?.is_truthy()
}
