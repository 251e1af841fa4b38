//! The search of [endings], from the shortest up.

use super::pass::RelaxedSearch;
use super::piles::Piles;
use crate::solver::bfs::LayeredBfs;
use crate::solver::budget::{Halt, SearchResult};
use crate::solver::context::Context;
use crate::solver::pruning::endings;

/// Longer endings cost about as much as the game.
const MOST_ROWS: usize = 9;
/// An ending that bounds nothing is mostly won by so narrow a beam.
const BEAM_WIDTH: usize = 4;

/// Raises the lower bound by each ending of over `rows` rows that takes at most so many `nodes`.
/// `rows` becomes the length of the longest one that has no more to tell.
pub fn raise_lower_bound<P: Piles>(
    cpu: P::Cpu,
    ctx: &mut Context,
    rows: &mut usize,
    nodes: u64,
    limit: usize,
) -> SearchResult {
    let rules = endings::rules_for(ctx.game.view().rules());
    let Some(rules) = rules.filter(|_| ctx.pruning.endings) else { return Ok(()) };
    let mut bfs = LayeredBfs::new(RelaxedSearch::<P>::new(cpu, ctx, rules, None), limit);
    for length in *rows + 1..=MOST_ROWS {
        let movegen = &mut bfs.problem.movegen;
        let stocks = &movegen.layout.stocks[..movegen.layout.schedule.last_round()];
        let is_within = |stock: &u64| stock.count_ones() as usize <= length * rules.columns;
        let Some(first) = stocks.iter().position(is_within) else { continue };
        movegen.start_ending(first);
        let searched =
            ctx.within(nodes, |ctx| Ok(bfs.run(Some(BEAM_WIDTH), ctx)? || bfs.run(None, ctx)?));
        let best = bfs.problem.best_with_ghosts.take().map_or(ctx.cutoff, |best| best.value);
        match searched {
            Ok(Some(_)) => ctx.raise_lower_bound(best),
            // It has a line that meets the lower bound.
            Err(Halt::Proven) => {}
            // A longer ending may yet be quicker, if its first rows leave few moves.
            Ok(None) | Err(Halt::MemoryLimit) => continue,
            Err(halt) => return Err(halt),
        }
        *rows = length;
        ctx.halt_if_done()?;
    }
    Ok(())
}
