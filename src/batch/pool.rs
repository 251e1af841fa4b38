//! A pool of threads whose results come in the order of their tasks.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use thiserror::Error;

use super::MOST_THREADS;
use crate::game::InputError;
use crate::solver::OutOfMemory;

/// A thread claims a *span* of items that takes about this long, since each finished span wakes the
/// caller.
const SPAN_TIME: Duration = Duration::from_millis(8);
const LONGEST_SPAN: usize = 512;
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// How far each thread may run ahead of a slow item or a slow reader. This bounds the memory.
const SPANS_AHEAD: usize = 256;

#[derive(Debug, Error)]
pub enum BatchError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    #[error("could not start a thread: {0}")]
    NoThread(#[from] io::Error),
    #[error("a worker thread failed")]
    WorkerFailed,
}

/// Returns true once an answer is no longer wanted.
pub type Stopped<'a> = &'a dyn Fn() -> bool;
/// Works on the item at an index, with its thread's state.
type Work<S, T> = Arc<dyn Fn(&mut S, usize, Stopped) -> Result<T, BatchError> + Send + Sync>;
/// The results of one span, once its thread has them.
type Pending<T> = Receiver<Result<Vec<T>, BatchError>>;

/// Threads that each have a state `S`, and make a `T` of each item. They belong to one run, since a
/// shared pool would not survive a fork. Dropping the pool stops them.
pub struct Pool<S, T> {
    shared: Arc<Shared<S, T>>,
    tasks: Sender<(Range<usize>, Work<S, T>)>,
    spans: Receiver<Pending<T>>,
    awaited: Option<Pending<T>>,
    started: usize,
    /// How many items have no result yet.
    open: usize,
}

struct Shared<S, T> {
    threads: usize,
    new_state: Box<dyn Fn() -> S + Send + Sync>,
    stopped: AtomicBool,
    tasks: Mutex<Tasks<S, T>>,
    spans: SyncSender<Pending<T>>,
}

struct Tasks<S, T> {
    current: Option<(Range<usize>, Work<S, T>)>,
    later: Receiver<(Range<usize>, Work<S, T>)>,
}

impl<S: 'static, T: Send + 'static> Pool<S, T> {
    /// A pool of up to so many `threads`, which start when there is work for them.
    pub fn new(threads: usize, new_state: impl Fn() -> S + Send + Sync + 'static) -> Self {
        let (threads, (tasks, later)) = (threads.clamp(1, MOST_THREADS), channel());
        let (sender, spans) = sync_channel(SPANS_AHEAD * threads);
        let shared = Arc::new(Shared {
            threads,
            new_state: Box::new(new_state),
            stopped: AtomicBool::new(false),
            tasks: Mutex::new(Tasks { current: None, later }),
            spans: sender,
        });
        Self { shared, tasks, spans, awaited: None, started: 0, open: 0 }
    }

    /// Adds a task of `count` items, to be done after those before it.
    pub fn submit(
        &mut self,
        count: usize,
        work: impl Fn(&mut S, usize, Stopped) -> Result<T, BatchError> + Send + Sync + 'static,
    ) -> Result<(), BatchError> {
        self.open = self.open.saturating_add(count);
        self.tasks.send((0..count, Arc::new(work))).map_err(|_| BatchError::WorkerFailed)?;
        while self.started < self.shared.threads.min(self.open) {
            let shared = self.shared.clone();
            thread::Builder::new().spawn(move || shared.work())?;
            self.started += 1;
        }
        Ok(())
    }

    /// This pool, with a task that does `work` on each of `items`.
    pub fn map<I: Send + Sync + 'static>(
        mut self,
        items: Vec<I>,
        work: impl Fn(&mut S, &I, Stopped) -> Result<T, BatchError> + Send + Sync + 'static,
    ) -> Result<Self, BatchError> {
        self.submit(items.len(), move |state, at, stopped| work(state, &items[at], stopped))?;
        Ok(self)
    }

    /// The next results in order: those that arrive within `timeout`, which may be none. It stops
    /// at the first span that makes `enough`. No span holds the results of two tasks.
    pub fn next_within(&mut self, timeout: Duration, enough: usize) -> Result<Vec<T>, BatchError> {
        let (deadline, mut results) = (Instant::now() + timeout, Vec::new());
        while results.len() < enough.min(self.open) {
            // Threads queue a span before they work on it, so this never waits for an item.
            let span = self.awaited.take().or_else(|| self.spans.recv().ok());
            let span = span.ok_or(BatchError::WorkerFailed)?;
            match span.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(finished) => results.append(&mut finished?),
                Err(RecvTimeoutError::Disconnected) => return Err(BatchError::WorkerFailed),
                Err(RecvTimeoutError::Timeout) => {
                    self.awaited = Some(span);
                    break;
                }
            }
        }
        self.open -= results.len();
        Ok(results)
    }

    /// Shows `visit` each result in order, until `stopped` says so. Tells whether that was all.
    pub fn each(mut self, stopped: Stopped, mut visit: impl FnMut(T)) -> Result<bool, BatchError> {
        while self.open > 0 && !stopped() {
            self.next_within(POLL_INTERVAL, usize::MAX)?.into_iter().for_each(&mut visit);
        }
        Ok(self.open == 0)
    }
}

impl<S, T> Drop for Pool<S, T> {
    fn drop(&mut self) {
        self.shared.stopped.store(true, Ordering::Relaxed);
    }
}

impl<S, T> Shared<S, T> {
    fn work(&self) -> Option<()> {
        let stopped = || self.stopped.load(Ordering::Relaxed);
        let (mut state, mut length) = ((self.new_state)(), 1);
        loop {
            let (done, pending) = sync_channel(1);
            let ((span, work), began) = (self.claim(length, pending)?, Instant::now());
            let span = span.take_while(|_| !stopped());
            done.send(span.map(|at| work(&mut state, at, &stopped)).collect()).ok()?;
            length = if began.elapsed() < SPAN_TIME { length * 4 } else { length / 2 };
            length = length.clamp(1, LONGEST_SPAN);
        }
    }

    /// Waits for items to take. Queueing `pending` under the same lock keeps the results in order.
    fn claim(&self, length: usize, pending: Pending<T>) -> Option<(Range<usize>, Work<S, T>)> {
        let mut tasks = self.tasks.lock().ok()?;
        while tasks.current.as_ref().is_none_or(|(rest, _)| rest.is_empty()) {
            tasks.current = Some(tasks.later.recv().ok()?);
        }
        let (rest, work) = tasks.current.as_mut()?;
        // Spans shrink towards a task's end, so that the threads finish together.
        let span = rest.start..rest.start + length.min(rest.len().div_ceil(2 * self.threads - 1));
        rest.start = span.end;
        self.spans.send(pending).ok().map(|()| (span, work.clone()))
    }
}
