//! When to run ahead with a few tables, and with which. Nothing here can change an answer.

use fearless_simd::prelude::*;

use super::arena::vectors;
use super::code::is_ace;
use super::lanes::{LANES, Lanes, all, among_first, bit_count, picks};
use super::memory::{Memory, Step, Work};
use super::positions::Tables;
use crate::bits::ones;
use crate::game::{Dealing, Rules};
use crate::solver::alloc::{OutOfMemory, reserve};
use crate::solver::pruning::Pruning;

/// Decides when a scout is due. Their widths grow with the lists, so that those that find nothing
/// add only a fraction to the search. The numbers are the best of those measured.
pub struct Scouting {
    /// How long a list must be for the next scout.
    due_at: usize,
    /// How many times longer it must be for the one after.
    growth: usize,
    /// A scout takes one table in so many, and is cut back to that when it has twice as many.
    share: usize,
}

/// Lists shorter than this are cheaper to finish than to scout, once the end is near.
const LONG_LIST: usize = 2000;

impl Scouting {
    pub fn new(rules: Rules, pruning: Pruning) -> Self {
        let (due_at, growth, share) = match rules.dealing {
            _ if !pruning.scouts => (usize::MAX, 1, 1),
            Dealing::Card => (24, 3, 6),
            _ => (96, 4, 8),
        };
        Self { due_at, growth, share }
    }

    /// The width of the scout to send from `step`, if one is due.
    #[inline(always)]
    pub fn scout(&mut self, step: &Step, last_round: usize) -> Option<usize> {
        let length = step.tables.len();
        let nearly_done = step.round + 1 >= last_round && length < LONG_LIST;
        if length < self.due_at || nearly_done {
            return None;
        }
        self.due_at = length * self.growth;
        Some(length.div_ceil(self.share))
    }
}

/// Lower is more promising: few cards, and aces out of the way.
#[inline(always)]
fn rank<S: Simd>(tables: &Tables<S>) -> Lanes<S> {
    let by_byte: Lanes<S> = (is_ace(tables.bottoms[0]) + is_ace(tables.bottoms[1]) + 2).bitcast();
    bit_count(&tables.stacks) + ((by_byte + (by_byte << 8)) >> 8)
}

/// Leaves `step` only its `width` most promising tables, which are copied to a new list.
#[inline(always)]
pub fn narrow<S: Simd>(
    cpu: S,
    memory: &mut Memory,
    step: &mut Step,
    width: usize,
) -> Result<(), OutOfMemory> {
    if !memory.holds(width) {
        return Ok(());
    }
    let Memory { ready, open, ranks, .. } = memory;
    let (list, pile) = (step.tables.clone(), if step.work == Work::Deal { ready } else { open });
    let start = pile.start_list();
    ranks.clear();
    reserve(ranks, list.len().div_ceil(LANES))?;
    for at in vectors(&list) {
        let rank = rank(&pile.tables(cpu, at));
        ranks.push(among_first(cpu, list.end - at).select(rank, all(cpu, i16::MAX)).into());
    }
    let (cut, mut ties) = cut(cpu, ranks, width);
    for (at, &rank) in vectors(&list).zip(&**ranks) {
        let rank = Lanes::load_array(cpu, rank);
        let mut best = picks(rank.simd_lt(cut));
        for lane in ones(picks(rank.simd_eq(cut)).into()).take(ties) {
            best |= 1 << lane;
            ties -= 1;
        }
        pile.push(&pile.tables(cpu, at).numbers(), best);
    }
    step.tables = start..pile.len();
    Ok(())
}

/// The worst rank among the best `width`, and how many of that rank are among them.
#[inline(always)]
fn cut<S: Simd>(cpu: S, ranks: &[[i16; LANES]], width: usize) -> (i16, usize) {
    let mut best = all(cpu, i16::MAX);
    for &ranks in ranks {
        best = best.min(Lanes::load_array(cpu, ranks));
    }
    let (mut cut, mut ties) = (best.reduce_min(), width);
    loop {
        let mut count = 0;
        for &ranks in ranks {
            count += picks(Lanes::load_array(cpu, ranks).simd_eq(cut)).count_ones() as usize;
        }
        if count >= ties {
            return (cut, ties);
        }
        (cut, ties) = (cut + 1, ties - count);
    }
}
