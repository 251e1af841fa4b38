//! The bitboard engine: one state at a time, as a vector with a set of cards for each pile, and
//! [ghosts](super::pruning::folding) for the discards that may be declined.
//!
//! It also finds the line with the fewest moves. Lines that leave the same number of cards have as
//! many discards, so they differ only in their fills. Moves to the cell count as fills, and under
//! `dealing=gaps` so do deals. That search uses a pruning rule only if it never costs a fill:
//!
//! - [Eager discards](super::pruning::eager_discards) hold: the line that discards at once makes
//!   the same fills, less those of the beaten card.
//! - [Idle rounds](super::pruning::idle_rounds) and [frozen suits](super::pruning::frozen_suits)
//!   rule out no line that is good enough.
//! - [Dead weight](super::pruning::dead_weight) does not hold, since discarding it takes a fill.
//! - [Late fills](super::pruning::late_fills) hold in the form that [`late_fills`] gives them.
//! - Ghosts hold: a relaxed line makes only fills that its real line makes, and a state is folded
//!   only into one that has made no more.

// No field of a packed state can be borrowed, as `|=` would.
#![allow(clippy::assign_op_pattern)]

mod deals;
mod ending;
mod fold;
mod late_fills;
mod live;
mod lower_bound;
mod movegen;
mod pass;
mod piles;
mod refine;
mod state;
mod subsets;

use fearless_simd::{Fallback, u64x4, u64x8};

use self::pass::{FillBounds, RelaxedSearch};
use self::piles::Piles;
use self::refine::refine_until_real;
use super::bfs::LayeredBfs;
use super::budget::SearchResult;
use super::context::Context;
use super::pruning::folding;
use crate::cpu::detect_simd;
use crate::game::{Dealing, Move};

/// The most piles without SIMD. Compiling it for more would slow every build.
pub const PLAIN_PILES: usize = 4;
/// For the lines that decline no discard.
const BEAM_WIDTHS: [usize; 4] = [1, 8, 64, 512];
/// The width of each pass for the shortest line, if it is a beam, and the most nodes that it gets.
/// Each fill that a beam saves makes the proof several times smaller.
const SHORTEST_PASSES: [(Option<usize>, u64); 6] = [
    (Some(16), u64::MAX),
    (Some(64), u64::MAX),
    (None, 200_000),
    (Some(512), u64::MAX),
    (Some(4096), u64::MAX),
    (None, u64::MAX),
];
/// After a beam has failed, each ending gets so many nodes for each state of its width.
const ENDING_NODES_PER_WIDTH: u64 = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Best,
    /// The same, where another engine has searched the lines that decline no discard.
    BestThatDeclines,
    /// A line that is as good as the one found, and has the fewest moves.
    Shortest,
}

/// Records in `ctx` what `task` asks for, in about `limit` bytes. Unless it `uses_simd`, its vectors
/// are plain arrays, and it takes at most [`PLAIN_PILES`].
pub fn search(ctx: &mut Context, task: Task, uses_simd: bool, limit: usize) -> SearchResult {
    fn on<P: Piles>(cpu: P::Cpu, ctx: &mut Context, task: Task, limit: usize) -> SearchResult {
        match task {
            Task::Shortest => shortest::<P>(cpu, ctx, limit),
            _ => best::<P>(cpu, ctx, task, limit),
        }
    }
    match (detect_simd().filter(|_| uses_simd), ctx.game.view().rules().piles()) {
        (Some(cpu), ..=4) => on::<u64x4<_>>(cpu, ctx, task, limit),
        (Some(cpu), _) => on::<u64x8<_>>(cpu, ctx, task, limit),
        (None, _) => on::<u64x4<_>>(Fallback::new(), ctx, task, limit),
    }
}

fn best<P: Piles>(cpu: P::Cpu, ctx: &mut Context, task: Task, limit: usize) -> SearchResult {
    let (rules, beams) = (ctx.game.view().rules(), ctx.pruning.beams);
    let mut bfs = LayeredBfs::new(RelaxedSearch::<P>::new(cpu, ctx, rules, None), limit);
    ctx.raise_lower_bound(bfs.problem.lower_bound());
    ctx.halt_if_done()?;
    let (needs_ghosts, mut rows) = (folding::is_needed(rules), 0);
    for width in BEAM_WIDTHS.into_iter().filter(|_| beams && task == Task::Best) {
        match bfs.run(Some(width), ctx)? {
            // The game is smaller than its endings.
            true if needs_ghosts => break,
            true => return Ok(()),
            false => {}
        }
        if width > 1 {
            let nodes = ENDING_NODES_PER_WIDTH * width as u64;
            ending::raise_lower_bound::<P>(cpu, ctx, &mut rows, nodes, limit)?;
        }
    }
    if needs_ghosts { refine_until_real(&mut bfs, ctx) } else { bfs.run(None, ctx).map(drop) }
}

fn shortest<P: Piles>(cpu: P::Cpu, ctx: &mut Context, limit: usize) -> SearchResult {
    let (rules, beams) = (ctx.game.view().rules(), ctx.pruning.beams);
    let counts =
        |step: Move| step.relocates() || (step == Move::Deal && rules.dealing == Dealing::Gaps);
    let fills = ctx.best.moves.iter().filter(|&&step| counts(step)).count() as u8;
    if fills == 0 {
        return Ok(());
    }
    let fill_bounds = FillBounds { left: ctx.best.left_max, cutoff: fills, lower_bound: 0 };
    let mut bfs =
        LayeredBfs::new(RelaxedSearch::<P>::new(cpu, ctx, rules, Some(fill_bounds)), limit);
    // Most shortest lines decline no discard, so those are searched first. Where lines are too many
    // for a proof, the wider beams give a short one.
    for (width, nodes) in SHORTEST_PASSES.into_iter().filter(|pass| beams || pass.0.is_none()) {
        if ctx.within(nodes, |ctx| bfs.run(width, ctx))? == Some(true) {
            break;
        }
    }
    if folding::is_needed(rules) { refine_until_real(&mut bfs, ctx) } else { Ok(()) }
}
