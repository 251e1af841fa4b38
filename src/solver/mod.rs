//! Exact answers for a player who knows the order of the stock.
//!
//! To read it in order: `layout` and `tables` show how a table is a few small numbers, `lanes` how
//! sixteen tables share a vector, `play` the rules on those, and `search` and `steps` the search.
//! `cuts` argues the short cuts that [`Pruning`] lists, and `ghosts` the one for declined discards.
//!
//! `analysis` judges every move of a table. `script` takes the needless fills out of a line, and
//! `shortest` finds the one with the fewest. Those two play one `board` at a time, from a `deck`.

mod analysis;
mod board;
mod budget;
mod cuts;
mod deck;
mod face;
mod fills;
mod ghosts;
mod job;
mod lanes;
mod laying;
mod layout;
mod line;
mod memory;
mod packed;
mod pile;
mod play;
mod replay;
mod room;
mod scout;
mod script;
mod search;
mod seen;
mod shortest;
mod slots;
mod solution;
mod steps;
mod tables;
mod turn;

pub use self::analysis::Analysis;
use self::budget::{Flow, Stop};
pub use self::cuts::Pruning;
use self::job::Job;
use self::lanes::{Lanes, Single, Sixteen, vector_cpu};
use self::layout::Layout;
use self::memory::{Memory, Reused};
pub use self::room::OutOfMemory;
use self::search::Search;
pub use self::solution::{Goal, Line, Query, Solution, Status};
use crate::{Game, Rules};

/// Calls a function that is generic over the number of columns.
macro_rules! by_columns {
    ($columns:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $columns {
            3 => $($function)::+::<3>($($argument),*),
            4 => $($function)::+::<4>($($argument),*),
            5 => $($function)::+::<5>($($argument),*),
            _ => $($function)::+::<6>($($argument),*),
        }
    };
}

use by_columns;

const MIB: usize = 1 << 20;
/// The most nodes for the lines that decline nothing, before the ghosts take over.
const EAGER_NODES: u64 = 500_000;

/// Solves one game after another in the same memory. No answer depends on earlier games.
pub struct Solver {
    /// The short cuts to take.
    pub pruning: Pruning,
    /// Whether to use vector instructions where the processor has them. Without them the same
    /// search takes one table at a time.
    pub vectors: bool,
    /// The most bytes to hold, in place of [`Solver::memory_limit`]. Less only takes longer.
    pub memory_limit: Option<usize>,
    lists: Reused,
    shadows: Reused,
}

impl Default for Solver {
    fn default() -> Self {
        let (lists, shadows) = Default::default();
        Self { pruning: Pruning::ALL, vectors: true, memory_limit: None, lists, shadows }
    }
}

impl Solver {
    /// Whether these rules need a branch on every discard, so that one deal can take minutes.
    pub fn is_slow(rules: Rules) -> bool {
        !rules.must_discard && !ghosts::holds(rules)
    }

    /// About the most bytes that one solver holds under these rules. Declined discards and lone
    /// moves multiply the positions many times over, unless ghosts stand in for them.
    pub fn memory_limit(rules: Rules) -> usize {
        let is_small = ghosts::holds(rules) || (rules.must_discard && !rules.lone_moves);
        if is_small { 64 * MIB } else { 896 * MIB }
    }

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
            by_columns!(game.table().rules().columns, shortest::shorten(&mut job, limit));
        }
        Ok(job.solution())
    }

    /// Proves what it can of `job`, and returns the limit of memory that the system allowed. The
    /// verdict gets the whole budget, so that it is never lost to the cost of a score.
    fn settle(&mut self, job: &mut Job) -> Result<usize, OutOfMemory> {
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
        let rules = job.game.table().rules();
        let usual_limit = self.memory_limit.unwrap_or(Self::memory_limit(rules));
        let mut limit = usual_limit;
        while !job.budget.is_interrupted() {
            let stop = by_columns!(rules.columns, Self::work(self, job, limit));
            if stop != Err(Stop::Refused) && (stop != Err(Stop::Full) || limit == usual_limit) {
                return Ok(limit);
            }
            (self.lists, self.shadows, limit) = (Reused::default(), Reused::default(), limit / 2);
            if stop == Err(Stop::Full) || limit < MIB {
                return Err(OutOfMemory);
            }
        }
        Ok(limit)
    }

    fn work<const N: usize>(&mut self, job: &mut Job, limit: usize) -> Flow {
        let rules = job.game.table().rules();
        if job.pruning.ghosts && ghosts::holds(rules) {
            // Most best lines decline nothing, and those are far quicker to search. The ghosts
            // cover them too, so this search need not finish.
            let max_nodes = job.budget.lower_to(job.budget.nodes + EAGER_NODES);
            let eager = self.search::<N>(job, Rules { must_discard: true, ..rules }, limit / 6);
            job.budget.restore(max_nodes);
            if eager == Err(Stop::Refused) {
                return eager;
            }
            ghosts::search::<N>(
                job,
                self.shadows.sized(limit, |_| Default::default()),
                limit - limit / 6,
            )?;
        } else {
            self.search::<N>(job, rules, limit)?;
        }
        job.rule_out_below(job.bar);
        Ok(())
    }

    /// Searches the lines that `rules` allow, in the widest lanes that suit the game.
    fn search<const N: usize>(&mut self, job: &mut Job, rules: Rules, limit: usize) -> Flow {
        // Three columns are too tall for vectors, and more than four are won too soon.
        if const { N == 4 }
            && let Some(cpu) = vector_cpu().filter(|_| self.vectors)
            && let Some(flow) = self.search_in::<Sixteen<_>, 4>(cpu, job, rules, limit)
        {
            return flow;
        }
        self.search_in::<Single, N>((), job, rules, limit).expect("64 bits hold any column")
    }

    fn search_in<L: Lanes, const N: usize>(
        &mut self,
        cpu: L::Cpu,
        job: &mut Job,
        rules: Rules,
        limit: usize,
    ) -> Option<Flow> {
        let mut layout = Layout::empty(rules);
        layout
            .number_by_column::<L::Lane>(job.game, job.pruning)
            .then(|| Search::<L, N>::run(cpu, job, &layout, self.lists.sized(limit, Memory::new)))
    }
}
