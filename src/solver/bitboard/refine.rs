//! Passes over the [relaxed game](crate::solver::pruning::folding), until its best line is real.

use super::pass::RelaxedSearch;
use super::piles::Piles;
use crate::cpu::vectorized;
use crate::solver::bfs::{LayeredBfs, SearchProblem};
use crate::solver::budget::SearchResult;
use crate::solver::context::Context;

const NARROWEST: usize = 16;
const WIDEST: usize = 8192;
/// The factor from one beam's width to the next.
const GROWTH: usize = 8;
/// A full pass is cut short after so many nodes for each state of the widest beam so far. That
/// is late, since only a whole pass gives the live states.
const NODES_PER_WIDTH: u64 = 100_000;

/// Searches the relaxed game until its best line raises no ghost. Whenever that line does raise
/// some, those cards become branched, and the search starts again.
///
/// Only a full pass proves anything, but beams find most such lines for far less. So they go first
/// once there has been such a line, and grow wider each time that a full pass takes too long.
pub fn refine_until_real<P: Piles>(
    bfs: &mut LayeredBfs<RelaxedSearch<P>>,
    ctx: &mut Context,
) -> SearchResult {
    bfs.problem.movegen.leaves_ghosts = true;
    let narrowest = ctx.pruning.beams.then_some(NARROWEST);
    let (mut width, mut widest) = (None, narrowest.unwrap_or(WIDEST));
    loop {
        let is_cut = width.is_none() && widest < WIDEST;
        let nodes = if is_cut { NODES_PER_WIDTH * widest as u64 } else { u64::MAX };
        bfs.keep_graph(width.is_none() && ctx.pruning.live_states);
        let finished = ctx.within(nodes, |ctx| bfs.run(width, ctx))?;
        let (is_exhaustive, cutoff) = (finished == Some(true), bfs.problem.cutoff(ctx));
        let (search, graph) =
            (&mut bfs.problem, Some(&bfs.frontier.graph).filter(|_| is_exhaustive));
        let rounds = search.last_layer();
        vectorized!(search.cpu(), search.live.end_pass(graph, cutoff, rounds));
        width = match (search.best_with_ghosts.take().filter(|best| best.value < cutoff), width) {
            (Some(best), _) => {
                search.movegen.branched |= best.raised;
                match &mut search.fill_bounds {
                    _ if !is_exhaustive => {}
                    Some(fill_bounds) => fill_bounds.lower_bound = best.value,
                    None => ctx.raise_lower_bound(best.value),
                }
                narrowest
            }
            (None, _) if is_exhaustive => return Ok(()),
            (None, Some(width)) => (width < widest).then_some(GROWTH * width),
            (None, None) => {
                widest *= GROWTH;
                Some(widest)
            }
        };
    }
}
