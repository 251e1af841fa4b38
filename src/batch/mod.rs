//! Many deals on a pool of threads, with the results in input order.

mod threads;

use std::borrow::Cow;
use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use thiserror::Error;

pub use self::threads::{MOST_THREADS, default_threads};
use crate::format::{DealSpec, GameSpec};
use crate::game::{Game, InputError, Rules};
use crate::player::{Player, PlayerKind};
use crate::solver::{OutOfMemory, Query, Solution, Solver};

/// A thread claims a *span* of deals that takes about this long, since each finished span wakes the
/// caller.
const SPAN_TIME: Duration = Duration::from_millis(8);
const LONGEST_SPAN: u64 = 512;
/// How often a waiting caller checks whether to stop.
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// How far each thread may run ahead of a slow deal or a slow reader. This bounds the memory.
const SPANS_AHEAD: usize = 256;

/// The deals of a batch.
pub enum Deals {
    /// `count` seeds from `first` up.
    Run {
        /// The first seed.
        first: u64,
        /// How many seeds.
        count: u64,
    },
    /// These seeds.
    Seeds(Vec<u64>),
    /// These decks, or games in progress.
    Named(Vec<GameSpec>),
}

impl Deals {
    /// How many deals there are.
    pub fn count(&self) -> u64 {
        match self {
            Self::Run { count, .. } => *count,
            Self::Seeds(seeds) => seeds.len() as u64,
            Self::Named(games) => games.len() as u64,
        }
    }

    /// The deal at `index`.
    pub fn get(&self, index: u64) -> Cow<'_, GameSpec> {
        let seeded = |seed| Cow::Owned(DealSpec::Seed(seed).into());
        match self {
            Self::Run { first, .. } => seeded(first.wrapping_add(index)),
            Self::Seeds(seeds) => seeded(seeds[index as usize]),
            Self::Named(games) => Cow::Borrowed(&games[index as usize]),
        }
    }
}

/// The games of a batch, or other things to work on. Each is laid out by the thread that takes it.
pub struct Items<G = Game> {
    count: u64,
    game: Box<dyn Fn(u64) -> Result<G, InputError> + Send + Sync>,
}

impl Items {
    fn of(deals: Deals, rules: Rules) -> Self {
        let count = deals.count();
        Self { count, game: Box::new(move |at| deals.get(at).game(rules)) }
    }
}

impl<G: Clone + Send + Sync + 'static> FromIterator<G> for Items<G> {
    fn from_iter<I: IntoIterator<Item = G>>(games: I) -> Self {
        let games = Vec::from_iter(games);
        Self { count: games.len() as u64, game: Box::new(move |at| Ok(games[at as usize].clone())) }
    }
}

/// Why a batch ended early.
#[derive(Debug, Error)]
pub enum BatchError {
    /// A deal does not suit the rules.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The system refused the memory for a search.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// The system refused a thread.
    #[error("could not start a thread: {0}")]
    NoThread(#[from] io::Error),
    /// A thread died before it finished its deals.
    #[error("a worker thread failed")]
    WorkerFailed,
}

/// The results of one span of deals, once its thread has them.
type Pending<T> = Receiver<Result<Vec<T>, BatchError>>;

/// A running batch. It has threads of its own, since a shared pool would not survive a fork.
/// Dropping it stops them.
pub struct Batch<T> {
    spans: Receiver<Pending<T>>,
    awaited: Option<Pending<T>>,
    stopped: Arc<AtomicBool>,
}

impl Batch<Solution> {
    /// Starts to solve `deals`.
    pub fn solve(
        deals: Deals,
        rules: Rules,
        query: Query,
        threads: usize,
    ) -> Result<Self, BatchError> {
        Self::solve_games(Items::of(deals, rules), query, threads)
    }

    /// Starts to solve games from where they stand.
    pub fn solve_games(games: Items, query: Query, threads: usize) -> Result<Self, BatchError> {
        Self::start_items(games, threads, || {
            let mut solver = Solver::default();
            move |game: &Game, stopped: &dyn Fn() -> bool| solver.solve_until(game, query, stopped)
        })
    }

    /// Starts to play each of `deals` once with a built-in player, keeping its `moves` or not.
    pub fn play(
        deals: Deals,
        rules: Rules,
        kind: PlayerKind,
        moves: bool,
        threads: usize,
    ) -> Result<Self, BatchError> {
        Self::start(deals, rules, threads, || {
            let mut player = Player::new(kind);
            move |game: &Game, _: &dyn Fn() -> bool| {
                let mut line = Vec::new();
                let left = player.play(*game.view(), game.stock(), moves.then_some(&mut line));
                Ok(Solution::played(left, line))
            }
        })
    }
}

impl<T: Send + 'static> Batch<T> {
    /// Starts `threads` threads, each with a worker from `new_worker`. A worker is given a game,
    /// and a function that tells when its answer is no longer wanted.
    pub fn start<W>(
        deals: Deals,
        rules: Rules,
        threads: usize,
        new_worker: impl Fn() -> W,
    ) -> Result<Self, BatchError>
    where
        W: FnMut(&Game, &dyn Fn() -> bool) -> Result<T, OutOfMemory> + Send + 'static,
    {
        Self::start_items(Items::of(deals, rules), threads, new_worker)
    }

    /// Like [`Batch::start`], for items of any kind.
    pub fn start_items<G: 'static, W>(
        games: Items<G>,
        threads: usize,
        new_worker: impl Fn() -> W,
    ) -> Result<Self, BatchError>
    where
        W: FnMut(&G, &dyn Fn() -> bool) -> Result<T, OutOfMemory> + Send + 'static,
    {
        let threads = games.count.min(threads.clamp(1, MOST_THREADS) as u64) as usize;
        let (queue, spans) = sync_channel(SPANS_AHEAD * threads);
        let batch = Self { spans, awaited: None, stopped: Arc::default() };
        let stopped = batch.stopped.clone();
        let shared = Arc::new(Shared {
            games,
            threads: threads as u64,
            stopped,
            next: Mutex::new(0),
            queue,
        });
        for _ in 0..threads {
            let (shared, worker) = (shared.clone(), new_worker());
            thread::Builder::new().spawn(move || shared.work(worker))?;
        }
        Ok(batch)
    }

    /// The next results in order: those that arrive within `timeout`, which may be none, and not
    /// many more than `enough`. `None` once the batch is finished.
    pub fn next_within(
        &mut self,
        timeout: Duration,
        enough: usize,
    ) -> Result<Option<Vec<T>>, BatchError> {
        let deadline = Instant::now() + timeout;
        let mut results = Vec::new();
        while results.len() < enough {
            // Threads queue a span before they work on it, so this never waits for a deal.
            let Some(span) = self.awaited.take().or_else(|| self.spans.recv().ok()) else {
                return Ok((!results.is_empty()).then_some(results));
            };
            match span.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(finished) => results.append(&mut finished?),
                Err(RecvTimeoutError::Disconnected) => return Err(BatchError::WorkerFailed),
                Err(RecvTimeoutError::Timeout) => {
                    self.awaited = Some(span);
                    break;
                }
            }
        }
        Ok(Some(results))
    }

    /// Shows `visit` each result in order, until `stopped` says so. Tells whether that was all.
    pub fn each(
        mut self,
        stopped: &dyn Fn() -> bool,
        mut visit: impl FnMut(T),
    ) -> Result<bool, BatchError> {
        while !stopped() {
            let Some(results) = self.next_within(POLL_INTERVAL, usize::MAX)? else {
                return Ok(true);
            };
            results.into_iter().for_each(&mut visit);
        }
        Ok(false)
    }

    /// Waits for all the results.
    pub fn finish(self) -> Result<Vec<T>, BatchError> {
        let mut results = Vec::new();
        self.each(&|| false, |result| results.push(result))?;
        Ok(results)
    }
}

impl<T> Drop for Batch<T> {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::Relaxed);
    }
}

/// What the threads of a batch have in common.
struct Shared<G, T> {
    games: Items<G>,
    threads: u64,
    stopped: Arc<AtomicBool>,
    next: Mutex<u64>,
    queue: SyncSender<Pending<T>>,
}

impl<G, T> Shared<G, T> {
    fn work(&self, mut worker: impl FnMut(&G, &dyn Fn() -> bool) -> Result<T, OutOfMemory>) {
        let stopped = || self.stopped.load(Ordering::Relaxed);
        let mut length = 1;
        loop {
            let (done, pending) = sync_channel(1);
            let Some(span) = self.claim(length, pending) else { return };
            let began = Instant::now();
            let games = span.take_while(|_| !stopped()).map(&self.games.game);
            if done.send(games.map(|game| Ok(worker(&game?, &stopped)?)).collect()).is_err() {
                return;
            }
            length = if began.elapsed() < SPAN_TIME { length * 4 } else { length / 2 };
            length = length.clamp(1, LONGEST_SPAN);
        }
    }

    /// Takes the next deals. Queueing `pending` under the same lock keeps the results in order.
    fn claim(&self, length: u64, pending: Pending<T>) -> Option<Range<u64>> {
        let mut next = self.next.lock().ok()?;
        // Spans shrink towards the end, so that the threads finish together.
        let share = (self.games.count - *next).div_ceil(2 * self.threads - 1);
        let span = *next..*next + length.min(share);
        *next = span.end;
        (!span.is_empty() && self.queue.send(pending).is_ok()).then_some(span)
    }
}
