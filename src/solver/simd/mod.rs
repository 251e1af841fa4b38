//! The SIMD engine: 16 positions at a time in AVX2 or NEON, or 32 in AVX-512, as found at run time.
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

use fearless_simd::i16x16;

use self::lanes::COLUMNS;
use self::layout::LaneLayout;
pub use self::memory::Buffers;
use self::search::Search;
use super::budget::SearchResult;
use super::context::Context;
use super::pruning::idle_rounds;
use super::schedule::Schedule;
use crate::cpu::{detect_simd, detect_wide_simd, vectorized};
use crate::game::{Dealing, FillRule, Rules};

/// Three columns are too tall for the lanes, and more than four are won too soon to fill them.
pub fn supports(rules: Rules) -> bool {
    matches!(
        rules,
        Rules {
            columns: COLUMNS,
            dealing: Dealing::Card | Dealing::Row | Dealing::All,
            fill: FillRule::Any | FillRule::Aces | FillRule::None,
            must_discard: true,
            cell: false,
            ..
        }
    )
}

/// Records in `ctx` each better line that `rules` allow, in about `limit` bytes. It is `None` if
/// this engine cannot run: the processor lacks AVX2 and NEON, a column is dealt too many cards, or
/// the system will not map the arenas.
pub fn search(
    ctx: &mut Context,
    rules: Rules,
    buffers: &mut Option<Buffers>,
    limit: usize,
    may_be_wide: bool,
) -> Option<SearchResult> {
    let cpu = detect_simd()?;
    // Making the rules constants here saves a division for each card.
    let rules = Rules { columns: COLUMNS, ..rules };
    let is_idle = idle_rounds::test(rules, ctx.pruning.idle_rounds);
    let schedule = match rules.dealing {
        Dealing::Row => Schedule::new(ctx.game, Rules { dealing: Dealing::Row, ..rules }, is_idle),
        _ => Schedule::new(ctx.game, rules, is_idle),
    };
    let layout = LaneLayout::new(&schedule)?;
    if buffers.is_none() {
        *buffers = Buffers::new().ok();
    }
    let (buffers, has_cycles) = (buffers.as_mut()?, rules.lone_moves);
    Some(match detect_wide_simd().filter(|_| may_be_wide) {
        // Other targets never take this arm, and would spend minutes compiling it as scalar code.
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Some(cpu) => vectorized!(cpu, {
            let memory = buffers.memory(cpu, limit, has_cycles);
            Search::<fearless_simd::i16x32<_>>::run(cpu, ctx, &layout, memory)
        }),
        _ => vectorized!(cpu, {
            Search::<i16x16<_>>::run(cpu, ctx, &layout, buffers.memory(cpu, limit, has_cycles))
        }),
    })
}
