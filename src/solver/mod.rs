//! Exact answers for a player who knows the order of the stock.
//!
//! To read it in order: `layout` and `tables` show how a table is a few small numbers, `lanes` how
//! sixteen tables share a vector, `play` the rules on those, and `search` and `steps` the search.
//! `play`, `dead_weight`, `late_fills` and `floor` argue the short cuts that [`Pruning`] lists.

mod budget;
mod dead_weight;
mod face;
mod floor;
mod lanes;
mod late_fills;
mod layout;
mod line;
mod memory;
mod packed;
mod pile;
mod play;
mod pruning;
mod scout;
mod search;
mod seen;
mod slots;
mod solution;
mod spent;
mod steps;
mod tables;

use std::any::Any;

use self::lanes::{Lanes, Single, Sixteen, vector_cpu};
use self::layout::Layout;
use self::memory::Memory;
pub use self::pruning::Pruning;
use self::search::Search;
pub use self::solution::{Goal, Query, Solution, Status};
use crate::{Game, Rules};

/// Solves one game after another in the same memory. No answer depends on earlier games.
pub struct Solver {
    /// The short cuts to take.
    pub pruning: Pruning,
    /// Whether to use vector instructions where the processor has them. Without them the same
    /// search takes one table at a time.
    pub vectors: bool,
    /// The most bytes to hold, in place of [`Solver::memory_limit`]. Less only takes longer.
    pub memory_limit: Option<usize>,
    /// A `Memory` of the last game's shape.
    memory: Box<dyn Any + Send>,
}

impl Default for Solver {
    fn default() -> Self {
        Self { pruning: Pruning::ALL, vectors: true, memory_limit: None, memory: Box::new(()) }
    }
}

/// All that one search is asked.
#[derive(Clone, Copy)]
struct Job<'a> {
    game: &'a Game,
    query: Query,
    pruning: Pruning,
    interrupted: &'a dyn Fn() -> bool,
}

impl Solver {
    /// The most bytes that one solver holds under these rules. Declined discards and lone
    /// moves multiply the positions many times over.
    pub fn memory_limit(rules: Rules) -> usize {
        if rules.must_discard && !rules.lone_moves { 64 << 20 } else { 896 << 20 }
    }

    /// Solves `game` from its present position.
    pub fn solve(&mut self, game: &Game, query: Query) -> Solution {
        self.solve_unless(game, query, &|| false)
    }

    /// The same, but gives up with what it has proven so far once `interrupted` says so. It asks
    /// every few milliseconds.
    pub fn solve_unless(
        &mut self,
        game: &Game,
        query: Query,
        interrupted: &dyn Fn() -> bool,
    ) -> Solution {
        let job = Job { game, query, pruning: self.pruning, interrupted };
        match game.table().rules().columns {
            3 => self.search::<Single, 3>((), job, &Layout::new(game)),
            5 => self.search::<Single, 5>((), job, &Layout::new(game)),
            6 => self.search::<Single, 6>((), job, &Layout::new(game)),
            // Three columns are too tall for vectors, and more than four are won too soon.
            _ => {
                let layout = &Layout::new(game);
                match vector_cpu().filter(|_| self.vectors && layout.fits::<i16>()) {
                    Some(cpu) => self.search::<Sixteen<_>, 4>(cpu, job, layout),
                    None => self.search::<Single, 4>((), job, layout),
                }
            }
        }
    }

    fn search<L: Lanes, const N: usize>(
        &mut self,
        cpu: L::Cpu,
        job: Job,
        layout: &Layout<N>,
    ) -> Solution {
        let limit = self.memory_limit.unwrap_or(Self::memory_limit(layout.rules));
        match self.memory.downcast_mut::<Memory<L::Lane, N>>() {
            Some(memory) if memory.limit == limit => {
                Search::<L, N>::solve(cpu, job, layout, memory)
            }
            _ => {
                self.memory = Box::new(Memory::<L::Lane, N>::new::<L>(limit));
                self.search::<L, N>(cpu, job, layout)
            }
        }
    }
}
