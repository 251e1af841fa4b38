//! Which engine works on a game, with how much budget and memory.

use super::alloc::OutOfMemory;
use super::budget::{Flow, Halt};
use super::context::Job;
use super::{Line, Pruning, Query, Solution, bitboard, general, line, simd};
use crate::game::{Game, Rules};

const MIB: usize = 1 << 20;
/// The most nodes for the lines that decline nothing, before the ghosts take over.
const EAGER_NODES: u64 = 100_000;

/// The searches, from the plainest to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Engine {
    /// Any rules, on a [`Table`](crate::game::Table).
    General,
    /// One table at a time, as sets of cards.
    Scalar,
    /// Sixteen tables at a time, where the processor has the instructions.
    Vector,
}

/// Solves one game after another in the same memory. No answer depends on earlier games.
pub struct Solver {
    /// The short cuts to take.
    pub pruning: Pruning,
    /// The fastest engine to use.
    pub fastest: Engine,
    /// About the most bytes to hold. Less only takes longer.
    pub memory_limit: usize,
    lists: Option<simd::Storage>,
}

impl Default for Solver {
    fn default() -> Self {
        let (pruning, lists) = (Pruning::ALL, Default::default());
        Self { pruning, fastest: Engine::Vector, memory_limit: Self::MEMORY_LIMIT, lists }
    }
}

impl Solver {
    /// The limit unless another is set.
    pub const MEMORY_LIMIT: usize = 64 * MIB;

    /// Solves `game` from its present position.
    pub fn solve(&mut self, game: &Game, query: Query) -> Result<Solution, OutOfMemory> {
        self.solve_unless(game, query, &|| false)
    }

    /// The same, but gives up with what it has proven so far once `interrupted` says so. It asks
    /// every few milliseconds.
    ///
    /// If the system refuses memory, the search starts again with half as much, down to a megabyte.
    pub fn solve_unless(
        &mut self,
        game: &Game,
        query: Query,
        interrupted: &dyn Fn() -> bool,
    ) -> Result<Solution, OutOfMemory> {
        self.solve_watched(game, query, interrupted, &|_| ())
    }

    /// The same, and shows `report` what is proven at the start and after each gain.
    pub fn solve_watched(
        &mut self,
        game: &Game,
        query: Query,
        interrupted: &dyn Fn() -> bool,
        report: &dyn Fn(&Solution),
    ) -> Result<Solution, OutOfMemory> {
        let mut job = Job { report, ..Job::new(game, query, self.pruning, interrupted) };
        job.publish();
        let limit = self.settle(&mut job)?;
        if query.line >= Line::Trimmed && job.has_a_line() {
            line::trim(&mut job);
            if query.line == Line::Shortest && job.best.left().is_some() {
                let search =
                    if self.is_scalar(&job) { bitboard::shorten } else { general::shorten };
                // Whatever stops the search, the line in hand stands, unproven.
                job.best.shortest = matches!(search(&mut job, limit), Ok(()) | Err(Halt::Proven));
            }
        }
        Ok(job.solution())
    }

    /// Proves what it can of `job`, and returns the limit of memory that the system allowed. The
    /// verdict gets the whole budget, so that it is never lost to the cost of a score.
    pub(super) fn settle(&mut self, job: &mut Job) -> Result<usize, OutOfMemory> {
        // One search for both is quicker. A large budget can spare it a try, on top of the rest.
        let max_nodes = job.query.max_nodes;
        if job.lacks_a_verdict() && max_nodes >= Query::DEFAULT_MAX_NODES {
            job.budget.lower_to(Query::DEFAULT_MAX_NODES / 10);
            let limit = self.prove(job)?;
            job.budget.restore(max_nodes.saturating_add(job.budget.nodes));
            if job.is_done() {
                return Ok(limit);
            }
        }
        if job.lacks_a_verdict() {
            let bar = std::mem::replace(&mut job.bar, 1);
            let limit = self.prove(job)?;
            if job.best.left_min == 0 {
                return Ok(limit);
            }
            job.bar = bar;
        }
        self.prove(job)
    }

    /// Searches for lines under the job's bar, in as much memory as the system allows.
    fn prove(&mut self, job: &mut Job) -> Result<usize, OutOfMemory> {
        let mut limit = self.memory_limit;
        while !job.budget.is_interrupted() {
            match self.search(job, limit) {
                Ok(()) => job.rule_out_below(job.bar),
                Err(Halt::Refused) if limit >= 2 * MIB => {
                    (self.lists, limit) = (Default::default(), limit / 2);
                    continue;
                }
                Err(Halt::Refused) => return Err(OutOfMemory),
                Err(Halt::Full) if limit < self.memory_limit => return Err(OutOfMemory),
                Err(_) => {}
            }
            break;
        }
        Ok(limit)
    }

    /// Tells `job` of each better line. It ends without a halt only if it has missed none.
    fn search(&mut self, job: &mut Job, limit: usize) -> Flow {
        if !self.is_scalar(job) {
            return general::search(job, limit);
        }
        let rules = job.game.table().rules();
        let eager = Rules { must_discard: true, ..rules };
        let has_vectors = self.fastest == Engine::Vector && simd::supports(eager);
        if has_vectors && rules.must_discard {
            let searched = simd::search(job, rules, &mut self.lists, limit);
            return searched.unwrap_or_else(|| bitboard::search(job, limit, true));
        }
        // Most best lines decline nothing, and those are far quicker to search. The ghosts cover
        // them too, so this search need not finish.
        let max_nodes = job.budget.lower_to(job.budget.nodes + EAGER_NODES);
        let scouted = has_vectors.then(|| simd::search(job, eager, &mut self.lists, limit / 8));
        job.budget.restore(max_nodes);
        match scouted.flatten() {
            Some(Err(halt @ (Halt::Refused | Halt::Proven))) => Err(halt),
            scouted => bitboard::search(job, limit - limit / 8, scouted != Some(Ok(()))),
        }
    }

    /// The vector engine supports less than the scalar one, and both rest on eager discards.
    fn is_scalar(&self, job: &Job) -> bool {
        self.fastest >= Engine::Scalar
            && job.pruning.eager_discards
            && bitboard::supports(job.game.table().rules())
    }
}
