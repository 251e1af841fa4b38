//! When to run a beam search ahead of the full one, and on which positions. No answer depends on
//! this.

use fearless_simd::prelude::*;

use super::arena::vectors;
use super::code::is_ace;
use super::lanes::{Lanes, bitmask, first_lanes_mask, popcount, sum_bytes};
use super::memory::{Memory, Step, StepKind};
use super::positions::Positions;
use crate::bits::ones;
use crate::game::{Dealing, Rules};
use crate::solver::alloc::reserve;
use crate::solver::budget::SearchResult;
use crate::solver::pruning::Pruning;

/// Decides when a beam is due. Widths grow with the lists, so that beams which find nothing add
/// only a fraction to the search. The numbers were tuned by measurement.
pub struct BeamSchedule {
    /// How long a list must be to start the next beam.
    due_at: usize,
    /// The factor by which `due_at` grows after each beam.
    growth: usize,
    /// A beam's width is the list's length divided by this.
    share: usize,
}

/// Near the end, a list shorter than this is cheaper to finish than to search with a beam first.
const LONG_LIST: usize = 2000;

impl BeamSchedule {
    pub fn new(rules: Rules, pruning: Pruning) -> Self {
        let (due_at, growth, share) = match rules.dealing {
            _ if !pruning.beams => (usize::MAX, 1, 1),
            Dealing::Card => (24, 3, 6),
            _ => (96, 4, 8),
        };
        Self { due_at, growth, share }
    }

    /// The width of the beam to start from `step`, if one is due.
    #[inline(always)]
    pub fn due_width(&mut self, step: &Step, last_round: usize) -> Option<usize> {
        let length = step.positions.len();
        let nearly_done = step.round + 1 >= last_round && length < LONG_LIST;
        if length < self.due_at || nearly_done {
            return None;
        }
        self.due_at = length * self.growth;
        Some(length.div_ceil(self.share))
    }
}

/// Lower is more promising: few cards, and aces at the bottom of their columns.
#[inline(always)]
fn heuristic<L: Lanes>(positions: &Positions<L>) -> L {
    let other_bottoms = is_ace(positions.bottoms[0]) + is_ace(positions.bottoms[1]) + 2;
    popcount(&positions.columns) + sum_bytes::<L>(other_bottoms)
}

/// Narrows `step` to its `width` most promising positions, which are copied to a new list.
#[inline(always)]
pub fn narrow<L: Lanes>(
    cpu: L::Cpu,
    memory: &mut Memory<L>,
    step: &mut Step,
    width: usize,
) -> SearchResult {
    if !memory.holds(width) {
        return Ok(());
    }
    let Memory { to_deal, to_fill, heuristics, .. } = memory;
    let (list, arena) =
        (step.positions.clone(), if step.kind == StepKind::Deal { to_deal } else { to_fill });
    let start = arena.start_list();
    heuristics.clear();
    reserve(heuristics, list.len().next_multiple_of(L::LEN))?;
    for at in vectors::<L>(&list) {
        let heuristic = heuristic(&arena.positions(at));
        let present = first_lanes_mask::<L>(cpu, list.end - at);
        heuristics.extend_from_slice(present.select(heuristic, L::splat(cpu, i16::MAX)).as_slice());
    }
    let (threshold, mut ties) = threshold::<L>(cpu, heuristics, width);
    for (at, heuristic) in vectors::<L>(&list).zip(heuristics.chunks_exact(L::LEN)) {
        let heuristic = L::from_slice(cpu, heuristic);
        let mut best = bitmask(heuristic.simd_lt(threshold));
        for lane in ones(bitmask(heuristic.simd_eq(threshold)).into()).take(ties) {
            best |= 1 << lane;
            ties -= 1;
        }
        arena.push(&arena.positions(at).words(), best);
    }
    step.positions = start..arena.len;
    Ok(())
}

/// The worst heuristic value among the best `width`, and how many with that value are among them.
#[inline(always)]
fn threshold<L: Lanes>(cpu: L::Cpu, heuristics: &[i16], width: usize) -> (i16, usize) {
    let mut best = L::splat(cpu, i16::MAX);
    for heuristics in heuristics.chunks_exact(L::LEN) {
        best = best.min(L::from_slice(cpu, heuristics));
    }
    let (mut threshold, mut ties) = (best.reduce_min(), width);
    loop {
        let mut count = 0;
        for heuristics in heuristics.chunks_exact(L::LEN) {
            count +=
                bitmask(L::from_slice(cpu, heuristics).simd_eq(threshold)).count_ones() as usize;
        }
        if count >= ties {
            return (threshold, ties);
        }
        (threshold, ties) = (threshold + 1, ties - count);
    }
}
