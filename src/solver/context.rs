//! The state of one solve: its question, its budget, and what is proven so far.

use super::budget::{Budget, Halt, SearchResult};
use super::{Goal, LineKind, Pruning, Query, Solution};
use crate::game::{Game, Move};

/// One game being solved. Each search that works on it starts from what the last one proved.
pub struct Context<'a> {
    pub game: &'a Game,
    pub query: Query,
    pub pruning: Pruning,
    pub budget: Budget<'a>,
    pub best: Solution,
    /// Only lines that leave fewer cards than this are of interest.
    pub cutoff: u8,
    /// A line that is found in fewer nodes than this is scored, but its moves are not rebuilt.
    pub min_nodes_for_line: u64,
    /// Called whenever a bound improves.
    pub report: &'a dyn Fn(&Solution),
}

impl<'a> Context<'a> {
    pub fn new(
        game: &'a Game,
        query: Query,
        pruning: Pruning,
        stopped: &'a dyn Fn() -> bool,
    ) -> Self {
        let left_max = game.view().left() as u8;
        Self {
            game,
            query,
            pruning,
            budget: Budget::new(query.max_nodes, stopped),
            best: Solution::between(0, left_max),
            min_nodes_for_line: 0,
            report: &|_| (),
            cutoff: if query.goal == Goal::Win { 1 } else { left_max + 1 },
        }
    }

    /// Whether the lower bound has met the cutoff, so that there is nothing left to find.
    pub fn is_done(&self) -> bool {
        self.cutoff <= self.best.left_min
    }

    /// Ends a search that [is done](Self::is_done).
    pub fn halt_if_done(&self) -> SearchResult {
        if self.is_done() { Err(Halt::Proven) } else { Ok(()) }
    }

    /// Runs `search` on at most so many of the `nodes` that remain. It is `None` if only those ran out.
    pub fn within<T>(
        &mut self,
        nodes: u64,
        search: impl FnOnce(&mut Self) -> SearchResult<T>,
    ) -> SearchResult<Option<T>> {
        let max_nodes = self.budget.lower_to(self.budget.nodes.saturating_add(nodes));
        let searched = search(self);
        let has_more = std::mem::replace(&mut self.budget.max_nodes, max_nodes) < max_nodes;
        match searched {
            Err(Halt::Budget) if has_more && !(self.budget.stopped)() => Ok(None),
            searched => searched.map(Some),
        }
    }

    /// Whether it seeks a score, and does not know yet if the game can be won.
    pub fn lacks_a_verdict(&self) -> bool {
        self.cutoff > 1 && self.best.left_min == 0
    }

    /// Whether `best.moves` plays the game to its end. An empty line does so only if the stock is
    /// empty already and the score is proven.
    pub fn has_a_line(&self) -> bool {
        !self.best.moves.is_empty() || (self.game.stock().is_empty() && self.best.left().is_some())
    }

    pub fn raise_lower_bound(&mut self, left: u8) {
        self.best.left_min = self.best.left_min.max(left);
        self.report_progress();
    }

    /// Records a line that leaves `left` cards, fewer than the cutoff. `line` rebuilds its moves.
    pub fn record_line(&mut self, left: u8, line: impl FnOnce(&Game) -> Vec<Move>) {
        (self.cutoff, self.best.left_max) = (left, left);
        if self.query.line != LineKind::Omitted && self.budget.nodes >= self.min_nodes_for_line {
            self.best.moves = line(self.game);
        }
        self.report_progress();
    }

    #[inline(never)]
    pub fn report_progress(&mut self) {
        self.best.nodes = self.budget.nodes;
        (self.report)(&self.best);
    }

    pub fn solution(self) -> Solution {
        Solution { nodes: self.budget.nodes, ..self.best }
    }
}
