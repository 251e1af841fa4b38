//! The SIMD engine: sixteen positions at a time, in AVX2 or NEON as found at run time.
//!
//! To read it in order: `layout`, `positions` and `fills` show how a position and a move are a few
//! 16-bit words, `movegen` has the rules on those, and `search` and `expand` are the search.

mod arena;
mod beam;
mod code;
mod deal;
mod expand;
mod fills;
mod lanes;
mod late_fills;
mod layout;
mod line;
mod lower_bound;
mod memory;
mod movegen;
mod positions;
mod search;
mod transposition;

use self::lanes::{COLUMNS, detect_simd};
use self::layout::LaneLayout;
pub use self::memory::Buffers;
use self::search::Search;
use super::budget::SearchResult;
use super::context::Context;
use super::pruning::idle_rounds;
use super::schedule::Schedule;
use crate::game::{Dealing, FillRule, Rules};

/// Three columns are too tall for the lanes, and more than four are won too soon to fill them.
pub fn supports(rules: Rules) -> bool {
    matches!(
        rules,
        Rules {
            columns: COLUMNS,
            ranks: _,
            dealing: Dealing::Card | Dealing::Row | Dealing::All,
            fill: FillRule::Any | FillRule::Aces | FillRule::None,
            must_discard: true,
            must_fill: _,
            lone_moves: _,
            cell: false,
            beneath: false,
        }
    )
}

/// Records in `ctx` each better line that `rules` allow, in about `limit` bytes. It is `None` if
/// the processor lacks the instructions, a column is too tall, or the system refuses the addresses.
pub fn search(
    ctx: &mut Context,
    rules: Rules,
    buffers: &mut Option<Buffers>,
    limit: usize,
) -> Option<SearchResult> {
    let cpu = detect_simd()?;
    let schedule = schedule(ctx, rules);
    let layout = LaneLayout::new(&schedule)?;
    if buffers.is_none() {
        *buffers = Buffers::new().ok();
    }
    Some(Search::run(cpu, ctx, &layout, buffers.as_mut()?.memory(limit, rules.lone_moves)))
}

/// The game's schedule. Making the rules constants here saves a division for each card.
#[inline(always)]
fn schedule(ctx: &Context, rules: Rules) -> Schedule {
    let (game, is_idle) = (ctx.game, idle_rounds::test(rules, ctx.pruning.idle_rounds));
    match rules.dealing {
        Dealing::Row => {
            Schedule::new(game, Rules { columns: COLUMNS, dealing: Dealing::Row, ..rules }, is_idle)
        }
        _ => Schedule::new(game, Rules { columns: COLUMNS, ..rules }, is_idle),
    }
}
