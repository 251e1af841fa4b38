//! Exact answers for a player who knows the order of the stock.

mod search;
mod solution;

pub use solution::{Goal, Solution, Status};

use crate::{Game, Rules};

/// What to ask of each game, and how much the answer may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    /// Whether the verdict is enough, or the best score is wanted too.
    pub goal: Goal,
    /// The most positions to search in one game.
    pub max_nodes: u64,
    /// Whether to spell out the best line found.
    pub moves: bool,
}

impl Query {
    /// The budget unless another is given.
    pub const DEFAULT_MAX_NODES: u64 = 200_000_000;

    /// Asks for `goal` with the default budget and no moves.
    pub const fn new(goal: Goal) -> Self {
        Self { goal, max_nodes: Self::DEFAULT_MAX_NODES, moves: false }
    }
}

/// Solves one game after another in the same memory. No answer depends on earlier games.
#[derive(Default)]
pub struct Solver {
    seen: search::Seen,
}

impl Solver {
    /// The most bytes that one solver holds under these rules.
    pub fn memory_limit(_rules: Rules) -> usize {
        search::MEMORY_LIMIT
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
        search::solve(game, query, &mut self.seen, interrupted)
    }
}
