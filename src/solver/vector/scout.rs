//! When to run ahead with a few tables, and with which. Nothing here can change an answer.

use fearless_simd::prelude::*;

use super::face::is_ace;
use super::lanes::{LANES, Lanes, all, bit_count, picks};
use super::memory::{Memory, Step, Work};
use super::pile::vectors;
use super::tables::Tables;
use crate::bits::ones;
use crate::solver::alloc::{OutOfMemory, reserve};
use crate::solver::cuts::Pruning;
use crate::{DECK_SIZE, Dealing, Rules, SUITS};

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

const WORST_RANK: usize = DECK_SIZE + SUITS + 1;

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
    let (start, missing) = (pile.start_list(), (list.len() + LANES).saturating_sub(ranks.len()));
    reserve(ranks, missing)?;
    ranks.resize(ranks.len() + missing, 0);

    for at in vectors(&list) {
        let tables = pile.tables(cpu, at);
        rank(&tables)
            .min(all(cpu, WORST_RANK as i16))
            .store_slice(&mut ranks[at - list.start..][..LANES]);
    }
    let (cut, mut ties) = cut(&ranks[..list.len()], width);
    for at in vectors(&list) {
        let (tables, present) = pile.load(cpu, at, list.end);
        let rank = Lanes::from_slice(cpu, &ranks[at - list.start..][..LANES]);
        let mut best = present & picks(rank.simd_lt(cut));
        for lane in ones((present & picks(rank.simd_eq(cut))).into()).take(ties) {
            best |= 1 << lane;
            ties -= 1;
        }
        pile.push(&tables.numbers(), best);
    }
    step.tables = start..pile.len();
    Ok(())
}

/// The worst rank among the best `width`, and how many of that rank are among them.
#[inline(always)]
fn cut(ranks: &[i16], width: usize) -> (i16, usize) {
    let (mut counts, mut best) = ([0u32; WORST_RANK + 1], WORST_RANK);
    for &rank in ranks {
        counts[rank as usize] += 1;
        best = best.min(rank as usize);
    }
    let (mut cut, mut ties) = (best, width as u32);
    while counts[cut] < ties {
        ties -= counts[cut];
        cut += 1;
    }
    (cut as i16, ties as usize)
}
