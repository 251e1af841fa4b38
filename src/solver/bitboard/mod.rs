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
use self::state::RelaxedState;
use super::bfs::LayeredBfs;
use super::budget::{Halt, SearchResult};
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
/// `tries_beams` is false if another engine has searched the lines that decline no discard.
pub fn search(ctx: &mut Context, limit: usize, tries_beams: bool) -> SearchResult {
    let search = if is_narrow(ctx) { best::<4> } else { best::<MAX_COLUMNS> };
    search(ctx, limit, tries_beams)
}

/// Replaces the line in `ctx` with one that is as good and has the fewest moves.
pub fn shorten(ctx: &mut Context, limit: usize) -> SearchResult {
    if is_narrow(ctx) { shortest::<4>(ctx, limit) } else { shortest::<MAX_COLUMNS>(ctx, limit) }
}

fn is_narrow(ctx: &Context) -> bool {
    ctx.game.view().rules().columns <= 4
}

fn best<const N: usize>(ctx: &mut Context, limit: usize, tries_beams: bool) -> SearchResult {
    let (mut search, mut bfs) = (RelaxedSearch::<N>::new(ctx, None), LayeredBfs::new(limit));
    ctx.raise_lower_bound(search.lower_bound());
    if ctx.is_done() {
        return Err(Halt::Proven);
    }
    let beam_widths = |widths: &'static [usize]| if ctx.pruning.beams { widths } else { &[] };
    let (real_beams, ghost_beams) = (
        beam_widths(if tries_beams { &BEAM_WIDTHS } else { &[] }),
        beam_widths(&GHOST_BEAM_WIDTHS),
    );
    for &width in real_beams {
        match bfs.run(&mut search, Some(width), ctx)? {
            true if search.movegen.may_decline => break,
            true => return Ok(()),
            false => {}
        }
    }
    let beam_widths = if search.movegen.may_decline { ghost_beams } else { &[] };
    refine_until_real(&mut search, &mut bfs, beam_widths, ctx)
}

fn shortest<const N: usize>(ctx: &mut Context, limit: usize) -> SearchResult {
    let fills = ctx.best.moves.iter().filter(|step| matches!(step, Move::Fill(..))).count() as u8;
    if fills == 0 {
        return Ok(());
    }
    let fill_bounds = FillBounds { left: ctx.best.left_max, cutoff: fills, lower_bound: 0 };
    let (mut search, mut bfs) =
        (RelaxedSearch::<N>::new(ctx, Some(fill_bounds)), LayeredBfs::new(limit));
    // Most shortest lines decline no discard, so those are searched first.
    let beam_widths = if ctx.pruning.beams { &SHORTEST_BEAM_WIDTHS[..] } else { &[] };
    for width in beam_widths.iter().copied().map(Some).chain([None]) {
        if bfs.run(&mut search, width, ctx)? {
            break;
        }
    }
    if search.movegen.may_decline {
        refine_until_real(&mut search, &mut bfs, &[], ctx)
    } else {
        Ok(())
    }
}

/// Searches the relaxed game until its best line raises no ghost. Whenever that line does raise
/// some, those cards become branched, and the search starts again.
///
/// Beams go before each full pass. They often find such a line too, for far less.
fn refine_until_real<const N: usize>(
    search: &mut RelaxedSearch<N>,
    bfs: &mut LayeredBfs<RelaxedState<N>>,
    mut beam_widths: &[usize],
    ctx: &mut Context,
) -> SearchResult {
    search.movegen.leaves_ghosts = search.movegen.may_decline;
    let widest = &beam_widths[beam_widths.len().saturating_sub(1)..];
    loop {
        let is_exhaustive = bfs.run(search, beam_widths.first().copied(), ctx)?;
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
