//! Move generation on a vector of positions: the automatic discards, and the fills to branch on.

use fearless_simd::prelude::*;

use super::code::{beaten, beats, is_ace};
use super::fills;
use super::lanes::{COLUMNS, LaneBits, Lanes, Mask, Pairs, any_byte, bitmask, masked, unrolled};
use super::layout::{LaneLayout, SuitMasks};
use super::positions::Positions;
use crate::game::FillRule;
use crate::solver::pruning::{Pruning, dead_weight};

/// Each lane's fills, the lanes that lost dead weight instead, and the lanes that may be dealt on.
pub struct MoveMask<S: Simd> {
    fills: Lanes<S>,
    dead_weight_lanes: LaneBits,
    pub may_deal: LaneBits,
}

impl<S: Simd> MoveMask<S> {
    /// Takes out one fill for each lane, and gives those of `lanes` that had one, unless none did.
    /// An empty fill stands for the discard of dead weight.
    #[inline(always)]
    pub fn take_fill(&mut self, lanes: LaneBits) -> Option<(Lanes<S>, LaneBits)> {
        let filling = bitmask(self.fills.simd_ne(0)) | std::mem::take(&mut self.dead_weight_lanes);
        let fill = self.fills & -self.fills;
        self.fills ^= fill;
        (lanes & filling != 0).then_some((fill, lanes & filling))
    }
}

pub struct MoveGen<'a, S: Simd> {
    pub layout: &'a LaneLayout<'a>,
    pub suit_masks: SuitMasks<S>,
    pub lookups: [Pairs<S>; COLUMNS],
    discards_dead_weight: bool,
}

impl<'a, S: Simd> MoveGen<'a, S> {
    #[inline(always)]
    pub fn new(cpu: S, layout: &'a LaneLayout, pruning: Pruning) -> Self {
        let discards_dead_weight = pruning.dead_weight && dead_weight::holds(layout.schedule.rules);
        let (suit_masks, lookups) = (layout.suit_masks(cpu), layout.lookups(cpu));
        Self { layout, suit_masks, lookups, discards_dead_weight }
    }

    /// Makes all the discards, and returns the tops. The inner loops pass `beneath` as a constant.
    #[inline(always)]
    pub fn auto_discard(&self, positions: &mut Positions<S>, beneath: bool) -> [Pairs<S>; 2] {
        loop {
            let tops = positions.tops(&self.lookups);
            let mut going = beaten(&tops);
            if beneath {
                let more = dead_weight(&tops, &positions.covered().tops(&self.lookups));
                unrolled!(pair in 0..2 => going[pair] |= more[pair]);
            }
            if !(going[0] | going[1]).simd_lt(0).any_true() {
                unrolled!(pair in 0..2 => positions.bottoms[pair] &= !tops[pair].simd_eq(0).to_vector());
                return tops;
            }
            positions.pop_each(&going);
        }
    }

    /// The moves of positions that have a gap. In a lane where a top is dead weight, that card is
    /// discarded here, and no other move is listed.
    #[inline(always)]
    pub fn move_mask(&self, positions: &mut Positions<S>) -> MoveMask<S> {
        let (cpu, rules) = (positions.cpu(), self.layout.schedule.rules);
        let (tops, under) =
            (positions.tops(&self.lookups), positions.covered().tops(&self.lookups));
        let gaps = unrolled!(pair in 0..2 => tops[pair].simd_eq(0).to_vector());
        let mut movers = unrolled!(pair in 0..2 => !gaps[pair]);
        if rules.fill != FillRule::Any {
            movers = unrolled!(pair in 0..2 => is_ace(tops[pair]) & -i8::from(rules.fill == FillRule::Aces));
        }
        let propped = unrolled!(pair in 0..2 => movers[pair] & under[pair].simd_ne(0).to_vector());
        let owed = if rules.must_fill { bitmask(any_byte(&propped)) } else { 0 };
        let sources = if rules.lone_moves { movers } else { propped };
        let mut dead_weight_lanes = Mask::splat(cpu, false);
        if self.discards_dead_weight {
            let dead_weight = dead_weight(&tops, &under);
            positions.pop_each(&dead_weight);
            dead_weight_lanes = any_byte(&dead_weight);
        }
        let fills = masked(!dead_weight_lanes, fills::between(&sources, &gaps));
        let dead_weight_lanes = bitmask(dead_weight_lanes);
        MoveMask { fills, dead_weight_lanes, may_deal: !(owed | dead_weight_lanes) }
    }
}

/// For each column, where its top card lies on a higher one of its suit.
#[inline(always)]
fn dead_weight<S: Simd>(tops: &[Pairs<S>; 2], under: &[Pairs<S>; 2]) -> [Pairs<S>; 2] {
    unrolled!(pair in 0..2 => beats([under[pair]], tops[pair]))
}
