//! The bitboard engine: one state at a time, with a set of cards for each column, and
//! [ghosts](super::pruning::folding) for the discards that may be declined.
//!
//! It also finds the line with the fewest moves. Lines that leave the same number of cards have the
//! same deals and as many discards, so they differ only in their fills. That search uses a pruning
//! rule only if it never costs a fill:
//!
//! - [Eager discards](super::pruning::eager_discards) hold: the line that discards at once makes
//!   the same fills, less those of the beaten card.
//! - [Idle rounds](super::pruning::idle_rounds) and [frozen suits](super::pruning::frozen_suits)
//!   rule out no line that is good enough.
//! - [Dead weight](super::pruning::dead_weight) does not hold, since discarding it takes a fill.
//! - [Late fills](super::pruning::late_fills) hold in the form that [`late_fills`] gives them.
//! - Ghosts hold: a relaxed line makes only fills that its real line makes, and a state is folded
//!   only into one that has made no more.

mod fold;
mod late_fills;
mod lower_bound;
mod movegen;
mod pass;
mod state;
mod subsets;

use self::pass::{FillBounds, RelaxedSearch};
use super::bfs::LayeredBfs;
use super::budget::SearchResult;
use super::context::Context;
use crate::game::{Dealing, FillRule, MAX_COLUMNS, Move, Rules};

/// Beam widths: for the lines that decline no discard; before each full pass with ghosts; and for
/// the shortest line, where each fill that a beam saves makes the proof several times smaller.
const BEAM_WIDTHS: [usize; 4] = [1, 8, 64, 512];
const GHOST_BEAM_WIDTHS: [usize; 2] = [16, 128];
const SHORTEST_BEAM_WIDTHS: [usize; 2] = [16, 64];

pub fn supports(rules: Rules) -> bool {
    matches!(
        rules,
        Rules {
            columns: 3..=6,
            ranks: _,
            dealing: Dealing::Card | Dealing::Row | Dealing::All,
            fill: FillRule::Any | FillRule::Aces | FillRule::None,
            must_discard: _,
            must_fill: _,
            lone_moves: _,
            cell: false,
            beneath: _,
        }
    )
}

/// Records in `ctx` the best line below its cutoff, if there is one, in about `limit` bytes.
/// `tries_eager_beams` is false if another engine has searched the lines that decline no discard.
pub fn search(ctx: &mut Context, limit: usize, tries_eager_beams: bool) -> SearchResult {
    let search = if ctx.game.view().rules().columns <= 4 { best::<4> } else { best::<MAX_COLUMNS> };
    search(ctx, limit, tries_eager_beams)
}

/// Replaces the line in `ctx` with one that is as good and has the fewest moves.
pub fn shorten(ctx: &mut Context, limit: usize) -> SearchResult {
    let is_narrow = ctx.game.view().rules().columns <= 4;
    if is_narrow { shortest::<4>(ctx, limit) } else { shortest::<MAX_COLUMNS>(ctx, limit) }
}

fn best<const N: usize>(ctx: &mut Context, limit: usize, tries_eager_beams: bool) -> SearchResult {
    let mut bfs = LayeredBfs::new(RelaxedSearch::<N>::new(ctx, None), limit);
    ctx.raise_lower_bound(bfs.problem.lower_bound());
    ctx.halt_if_done()?;
    let (beams, may_decline) = (ctx.pruning.beams, !ctx.game.view().rules().must_discard);
    for width in BEAM_WIDTHS.into_iter().filter(|_| beams && tries_eager_beams) {
        match bfs.run(Some(width), ctx)? {
            true if may_decline => break,
            true => return Ok(()),
            false => {}
        }
    }
    refine_until_real(&mut bfs, if beams && may_decline { &GHOST_BEAM_WIDTHS } else { &[] }, ctx)
}

fn shortest<const N: usize>(ctx: &mut Context, limit: usize) -> SearchResult {
    let fills = ctx.best.moves.iter().filter(|step| matches!(step, Move::Fill(..))).count() as u8;
    if fills == 0 {
        return Ok(());
    }
    let fill_bounds = FillBounds { left: ctx.best.left_max, cutoff: fills, lower_bound: 0 };
    let mut bfs = LayeredBfs::new(RelaxedSearch::<N>::new(ctx, Some(fill_bounds)), limit);
    let (beams, must_discard) = (ctx.pruning.beams, ctx.game.view().rules().must_discard);
    // Most shortest lines decline no discard, so those are searched first.
    for width in SHORTEST_BEAM_WIDTHS.into_iter().filter(|_| beams).map(Some).chain([None]) {
        if bfs.run(width, ctx)? {
            break;
        }
    }
    if must_discard { Ok(()) } else { refine_until_real(&mut bfs, &[], ctx) }
}

/// Searches the relaxed game until its best line raises no ghost. Whenever that line does raise
/// some, those cards become branched, and the search starts again.
///
/// Beams go before each full pass. They often find such a line too, for far less.
fn refine_until_real<const N: usize>(
    bfs: &mut LayeredBfs<RelaxedSearch<N>>,
    mut beam_widths: &[usize],
    ctx: &mut Context,
) -> SearchResult {
    bfs.problem.movegen.leaves_ghosts = !ctx.game.view().rules().must_discard;
    let widest = &beam_widths[beam_widths.len().saturating_sub(1)..];
    loop {
        let is_exhaustive = bfs.run(beam_widths.first().copied(), ctx)?;
        let search = &mut bfs.problem;
        match search.best_with_ghosts.take().filter(|&(value, ..)| value < search.cutoff(ctx)) {
            None if is_exhaustive => return Ok(()),
            None => beam_widths = &beam_widths[1..],
            Some((value, _, raised)) => {
                search.movegen.branched |= raised;
                beam_widths = if beam_widths.is_empty() { widest } else { beam_widths };
                match &mut search.fill_bounds {
                    _ if !is_exhaustive => {}
                    Some(fill_bounds) => fill_bounds.lower_bound = value,
                    None => ctx.raise_lower_bound(value),
                }
            }
        }
    }
}
