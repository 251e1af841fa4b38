//! The solver's entry point: it picks an engine, and shares out the budget and the memory.

use std::cell::Cell;

use super::alloc::OutOfMemory;
use super::bitboard::Task;
use super::budget::{Halt, SearchResult};
use super::context::Context;
use super::line::FlexibleLine;
use super::{LineKind, Pruning, Query, Solution, bitboard, general, simd};
use crate::cpu::detect_simd;
use crate::game::{Game, Rules};

const MIB: usize = 1 << 20;
/// The most nodes for the lines that decline no discard, before the search with ghosts takes over.
const EAGER_NODES: u64 = 30_000;

/// After a longer search, a new solver costs next to nothing and the old one's memory is worth
/// freeing.
const SHORT_SEARCH_NODES: u64 = 100_000;

thread_local! {
    static SPARE: Cell<Solver> = Cell::default();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Engine {
    /// Any rules, on a [`View`](crate::game::View).
    General,
    /// One position at a time, as sets of cards.
    Bitboard,
    /// Sixteen positions at a time, where the processor has the instructions.
    Simd,
    /// The same with 32, where it has AVX-512.
    WideSimd,
}

/// Solves one game after another in the same memory. No answer depends on earlier games.
pub struct Solver {
    pub pruning: Pruning,
    pub fastest: Engine,
    /// About the most bytes to hold. Less takes longer, and too little can leave the answer
    /// unproven.
    pub memory_limit: usize,
    simd_buffers: Option<simd::Buffers>,
}

impl Default for Solver {
    fn default() -> Self {
        let (pruning, simd_buffers) = (Pruning::ALL, None);
        Self { pruning, fastest: Engine::WideSimd, memory_limit: Self::MEMORY_LIMIT, simd_buffers }
    }
}

impl Solver {
    pub const MEMORY_LIMIT: usize = 64 * MIB;

    /// The solver that this thread kept, or a new one, whose set-up takes longer than most deals.
    /// It is moved out, not borrowed, since a signal handler may solve a game meanwhile.
    pub fn of_this_thread() -> Self {
        SPARE.take()
    }

    /// Keeps it for [`Solver::of_this_thread`], unless its last search took many `nodes`.
    pub fn keep_for_this_thread(self, nodes: u64) {
        if nodes <= SHORT_SEARCH_NODES {
            SPARE.set(self);
        }
    }

    pub fn solve(&mut self, game: &Game, query: Query) -> Result<Solution, OutOfMemory> {
        self.solve_until(game, query, &|| false)
    }

    /// Solves `game`, but returns what is proven so far once `stopped` returns true. That is polled
    /// every few milliseconds.
    ///
    /// If the system refuses memory, the search starts again with half as much, down to a megabyte.
    pub fn solve_until(
        &mut self,
        game: &Game,
        query: Query,
        stopped: &dyn Fn() -> bool,
    ) -> Result<Solution, OutOfMemory> {
        self.solve_reporting(game, query, stopped, &|_| ())
    }

    /// Like [`Self::solve_until`], and calls `report` at the start and whenever a bound improves.
    pub fn solve_reporting(
        &mut self,
        game: &Game,
        query: Query,
        stopped: &dyn Fn() -> bool,
        report: &dyn Fn(&Solution),
    ) -> Result<Solution, OutOfMemory> {
        let mut ctx = Context { report, ..Context::new(game, query, self.pruning, stopped) };
        ctx.report_progress();
        let limit = self.prove(&mut ctx)?;
        if query.line >= LineKind::Trimmed && ctx.has_a_line() {
            (ctx.best.left_max, ctx.best.moves) = FlexibleLine::new(game, &ctx.best.moves).trim();
            ctx.report_progress();
            if query.line == LineKind::Shortest && ctx.best.left().is_some() {
                let searched = match self.uses_bitboards(&ctx) {
                    true => self.run_bitboards(&mut ctx, Task::Shortest, limit),
                    false => general::shorten(&mut ctx, limit),
                };
                // If the search for a shorter line stops early, the current line is kept, not
                // proven shortest.
                ctx.best.shortest = matches!(searched, Ok(()) | Err(Halt::Proven));
            }
        }
        Ok(ctx.solution())
    }

    /// Proves what it can in `ctx`, and returns the limit of memory that the system allowed. The
    /// verdict gets the whole budget before the score gets any, so that it is never lost to the
    /// cost of a score. Only the combined search below precedes it, on nodes of its own.
    pub(super) fn prove(&mut self, ctx: &mut Context) -> Result<usize, OutOfMemory> {
        // One search for the verdict and the score together is quicker, so a large budget tries
        // that first, with extra nodes.
        let max_nodes = ctx.query.max_nodes;
        if ctx.lacks_a_verdict() && max_nodes >= Query::DEFAULT_MAX_NODES {
            ctx.budget.lower_to(Query::DEFAULT_MAX_NODES / 10);
            let limit = self.search_with_retries(ctx)?;
            ctx.budget.max_nodes = max_nodes.saturating_add(ctx.budget.nodes);
            if ctx.is_done() {
                return Ok(limit);
            }
        }
        if ctx.lacks_a_verdict() {
            let cutoff = std::mem::replace(&mut ctx.cutoff, 1);
            let limit = self.search_with_retries(ctx)?;
            if ctx.best.left_min == 0 {
                return Ok(limit);
            }
            ctx.cutoff = cutoff;
        }
        self.search_with_retries(ctx)
    }

    /// Searches for lines below the cutoff. If the system refuses memory, it tries again with half.
    fn search_with_retries(&mut self, ctx: &mut Context) -> Result<usize, OutOfMemory> {
        let mut limit = self.memory_limit;
        while !(ctx.budget.stopped)() {
            match self.run_engine(ctx, limit) {
                Ok(()) => ctx.raise_lower_bound(ctx.cutoff),
                Err(Halt::OutOfMemory) if limit >= 2 * MIB => {
                    (self.simd_buffers, limit) = (None, limit / 2);
                    continue;
                }
                Err(Halt::OutOfMemory) => return Err(OutOfMemory),
                Err(Halt::MemoryLimit) if limit < self.memory_limit => return Err(OutOfMemory),
                Err(_) => {}
            }
            break;
        }
        Ok(limit)
    }

    /// Runs the fastest engine that supports the game. `Ok` means that it missed no line below the
    /// cutoff.
    fn run_engine(&mut self, ctx: &mut Context, limit: usize) -> SearchResult {
        if !self.uses_bitboards(ctx) {
            return general::search(ctx, limit);
        }
        let rules = ctx.game.view().rules();
        let eager = Rules { must_discard: true, ..rules };
        let uses_simd = self.fastest >= Engine::Simd && simd::supports(eager);
        let may_be_wide = self.fastest == Engine::WideSimd;
        if uses_simd && rules.must_discard {
            let searched = simd::search(ctx, rules, &mut self.simd_buffers, limit, may_be_wide);
            return searched.unwrap_or_else(|| self.run_bitboards(ctx, Task::Best, limit));
        }
        // Most best lines decline no discard, and the SIMD engine searches those far sooner. The
        // search with ghosts covers them too, so this one need not finish.
        let mut task = Task::Best;
        if uses_simd {
            let buffers = &mut self.simd_buffers;
            match ctx.within(EAGER_NODES, |ctx| {
                simd::search(ctx, eager, buffers, limit / 8, may_be_wide).transpose()
            }) {
                Ok(Some(None)) => {}
                Ok(_) | Err(Halt::MemoryLimit) => task = Task::BestThatDeclines,
                Err(halt) => return Err(halt),
            }
        }
        match self.run_bitboards(ctx, task, limit - limit / 8) {
            // With tall columns, ghosts can give one round more states than it has positions.
            Err(Halt::MemoryLimit) if limit == self.memory_limit => general::search(ctx, limit),
            searched => searched,
        }
    }

    fn run_bitboards(&self, ctx: &mut Context, task: Task, limit: usize) -> SearchResult {
        bitboard::search(ctx, task, self.fastest >= Engine::Simd, limit)
    }

    /// Whether the bitboard engine may run. The SIMD engine supports less, and both need eager
    /// discards.
    fn uses_bitboards(&self, ctx: &Context) -> bool {
        let rules = ctx.game.view().rules();
        let has_simd = self.fastest >= Engine::Simd && detect_simd().is_some();
        self.fastest >= Engine::Bitboard
            && ctx.pruning.eager_discards
            && (has_simd || rules.piles() <= bitboard::PLAIN_PILES)
    }
}
