//! Long work that lets other Python threads run, and stops on Ctrl-C, on time and on request.

use std::cell::{Cell, OnceCell};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PySystemExit;
use pyo3::intern;
use pyo3::prelude::*;

use super::arguments::{amount, expected};
use crate::batch::BatchError;

/// How long Ctrl-C may go unnoticed. Looking more often would fight for the interpreter.
pub const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// How often the caller checks for Ctrl-C and `cancel`, while the work runs on another thread.
const WORKER_POLL_INTERVAL: Duration = Duration::from_millis(5);
/// How long work that is told to stop gets for its answer.
const GRACE: Duration = Duration::from_millis(10);

/// Locks a mutex, also if a thread has panicked with it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How running work learns that it should stop, and hands over partial answers.
pub struct Monitor<'a, T> {
    /// Returns true once the work should stop, and from then on.
    pub stopped: &'a dyn Fn() -> bool,
    report: Option<&'a dyn Fn(T)>,
}

impl<T> Monitor<'_, T> {
    /// Hands over the answer so far, in case the final one comes too late.
    pub fn report(&self, so_far: impl FnOnce() -> T) {
        if let Some(report) = self.report {
            report(so_far());
        }
    }
}

/// When work is to end early, with what it has by then.
#[derive(Default)]
pub struct Limits {
    timeout: Option<Duration>,
    /// A `threading.Event`.
    cancel: Option<Py<PyAny>>,
}

/// From `(timeout, cancel)`, either of which may be `None`.
impl<'py> FromPyObject<'_, 'py> for Limits {
    type Error = PyErr;

    fn extract(pair: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let [timeout, cancel]: [Option<Bound<'py, PyAny>>; 2] = pair.extract()?;
        let seconds = timeout.map(|timeout| amount("timeout", &timeout)).transpose()?;
        let timeout = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        match cancel {
            Some(event) if !event.hasattr("is_set")? => Err(expected("a threading.Event", &event)),
            _ => Ok(Self { timeout, cancel: cancel.map(Bound::unbind) }),
        }
    }
}

impl Limits {
    /// Runs `work` with the interpreter released, and tells whether it was cut short. A signal's
    /// exception is raised in place of the result.
    pub fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Monitor<T>) -> T + Send + 'static,
    ) -> PyResult<(T, bool)> {
        if self.timeout.is_none() && self.cancel.is_none() {
            return py.detach(|| Ok((self.run_inline(work)?, false)));
        }
        let is_late = self.is_cancelled(py)? || self.timeout == Some(Duration::ZERO);
        py.detach(|| self.run_on_thread(work, is_late))
    }

    fn run_inline<T>(&self, work: impl FnOnce(&Monitor<T>) -> T) -> PyResult<T> {
        let (polled, raised) = (Cell::new(Instant::now()), OnceCell::new());
        let stopped = || {
            if polled.get().elapsed() >= POLL_INTERVAL {
                if let Err(error) = self.poll() {
                    raised.get_or_init(|| error);
                }
                polled.set(Instant::now());
            }
            raised.get().is_some()
        };
        let result = work(&Monitor { stopped: &stopped, report: None });
        raised.into_inner().map_or(Ok(result), Err)
    }

    /// Runs `work` on a thread of its own. A search that allocates or frees hundreds of megabytes
    /// cannot poll for tenths of a second, so if it misses its deadline it is left to finish there.
    fn run_on_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Monitor<T>) -> T + Send + 'static,
        is_late: bool,
    ) -> PyResult<(T, bool)> {
        let (began, (sender, answers)) = (Instant::now(), channel());
        let stop = Stopper(Arc::new(AtomicBool::new(is_late)));
        let flag = stop.0.clone();
        let worker = move || {
            let heard = Cell::new(false);
            let stopped = || {
                heard.set(flag.load(Ordering::Relaxed));
                heard.get()
            };
            let report = |so_far| drop(sender.send((so_far, None)));
            let answer = work(&Monitor { stopped: &stopped, report: Some(&report) });
            drop(sender.send((answer, Some(heard.get()))));
        };
        thread::Builder::new().spawn(worker).map_err(BatchError::NoThread)?;

        let (mut end, mut next_poll, mut so_far) =
            (self.timeout.unwrap_or(Duration::MAX), WORKER_POLL_INTERVAL, None);
        loop {
            let now = began.elapsed();
            if now >= next_poll {
                end = if self.poll()? { end.min(now) } else { end };
                next_poll = now + WORKER_POLL_INTERVAL;
            }
            if now >= end {
                stop.0.store(true, Ordering::Relaxed);
            }
            let dues = [next_poll, end, end.saturating_add(GRACE)];
            let due = dues.into_iter().filter(|&due| due > now).min();
            let is_overdue = now >= end.saturating_add(GRACE) && so_far.is_some();
            let wait = if is_overdue { Duration::ZERO } else { due.unwrap_or(now) - now };
            match (answers.recv_timeout(wait), so_far.take()) {
                (Ok((answer, Some(cut_short))), _) => return Ok((answer, cut_short)),
                (Ok((answer, None)), _) => so_far = Some(answer),
                (Err(RecvTimeoutError::Timeout), Some(answer)) if is_overdue => {
                    return Ok((answer, true));
                }
                (Err(RecvTimeoutError::Timeout), answer) => so_far = answer,
                (Err(RecvTimeoutError::Disconnected), _) => {
                    return Err(BatchError::WorkerFailed.into());
                }
            }
        }
    }

    /// Raises a signal's exception, and otherwise tells whether the work is cancelled.
    fn poll(&self) -> PyResult<bool> {
        let polled =
            Python::try_attach(|py| py.check_signals().and_then(|()| self.is_cancelled(py)));
        // A daemon thread may outlive the interpreter, and then nobody waits for it.
        polled.unwrap_or_else(|| Err(PySystemExit::new_err(())))
    }

    fn is_cancelled(&self, py: Python<'_>) -> PyResult<bool> {
        let Some(event) = &self.cancel else { return Ok(false) };
        event.bind(py).call_method0(intern!(py, "is_set"))?.is_truthy()
    }
}

/// Tells a thread to stop, at the latest when nobody waits for it any more.
struct Stopper(Arc<AtomicBool>);

impl Drop for Stopper {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
