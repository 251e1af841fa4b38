//! Many games on one pool of threads, with the answers in input order.

mod pool;
mod threads;

use std::collections::VecDeque;
use std::time::Duration;

pub use self::pool::{BatchError, Pool, Stopped};
pub use self::threads::{MOST_THREADS, default_threads};
use crate::input::Chunk;
use crate::output::Answers;
use crate::player::{Player, PlayerKind};
use crate::solver::{LineKind, Query, Solution, Solver};

/// The most answers that come at once, give or take a span.
const MOST_ANSWERS: usize = 1 << 13;

#[derive(Clone, Copy)]
pub enum Job {
    Solve(Query),
    /// Have a built-in player play it once, and keep the moves or not.
    Play(PlayerKind, bool),
}

/// A running batch. Chunks go in, and their answers come out.
pub struct Batch {
    job: Job,
    pool: Pool<(Solver, Option<Player>), Option<Solution>>,
    /// The rows that are not answered yet.
    pub open: VecDeque<Chunk>,
}

impl Batch {
    pub fn new(job: Job, threads: usize) -> Self {
        Self { job, pool: Pool::new(threads, Default::default), open: VecDeque::new() }
    }

    /// Starts on the games of a chunk, once those before them are taken.
    pub fn submit(&mut self, chunk: Chunk) -> Result<(), BatchError> {
        self.open.extend((chunk.count() > 0).then(|| chunk.clone()));
        let job = self.job;
        self.pool.submit(chunk.count(), move |(solver, player), at, stopped| {
            let Ok(spec) = &chunk.row(at).game else { return Ok(None) };
            let game = spec.game(chunk.rules.rules)?;
            Ok(Some(match job {
                Job::Solve(query) => solver.solve_until(&game, query, stopped)?,
                Job::Play(kind, has_lines) => {
                    let (player, mut line) =
                        (player.get_or_insert_with(|| Player::new(kind)), Vec::new());
                    let left =
                        player.play(*game.view(), game.stock(), has_lines.then_some(&mut line));
                    Solution::played(left, line)
                }
            }))
        })
    }

    /// The next answers that arrive within `timeout`, which may be none. `None` if no row is open.
    pub fn next_within(&mut self, timeout: Duration) -> Result<Option<Answers>, BatchError> {
        let Some(chunk) = self.open.front_mut() else { return Ok(None) };
        let found = self.pool.next_within(timeout, chunk.count().min(MOST_ANSWERS))?;
        let has_lines = match self.job {
            Job::Solve(query) => query.line != LineKind::Omitted,
            Job::Play(_, has_lines) => has_lines,
        };
        let answers = Answers::new(chunk, &found, has_lines);
        *chunk = chunk.slice(found.len()..chunk.count());
        self.open.pop_front_if(|chunk| chunk.count() == 0);
        Ok(Some(answers))
    }
}
