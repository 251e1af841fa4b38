//! Move generation on a vector of positions: the automatic discards, and the fills to branch on.

use fearless_simd::prelude::*;

use super::code::{beaten, beats, is_ace};
use super::fills;
use super::lanes::{COLUMNS, Codes, LaneBits, Lanes, any_byte, bitmask, masked, unrolled};
use super::layout::{LaneLayout, SuitMasks};
use super::positions::Positions;
use crate::game::FillRule;
use crate::solver::pruning::{Pruning, dead_weight};

/// Each lane's fills, the lanes that lost dead weight instead, and the lanes that may be dealt on.
#[derive(Clone, Copy)]
pub struct MoveMask<L: Lanes> {
    fills: L,
    dead_weight_lanes: LaneBits,
    pub may_deal: LaneBits,
}

impl<L: Lanes> MoveMask<L> {
    /// A copy for each sixteen of `lanes`. Fills that are taken so have the same order in vectors of
    /// any width, which keeps `moves` and `nodes` the same from one processor to another.
    #[inline(always)]
    pub fn by_sixteens(self, lanes: LaneBits) -> impl Iterator<Item = (Self, LaneBits)> {
        (0..L::LEN / 16).map(move |part| (self, lanes & 0xFFFF << (16 * part)))
    }

    /// Takes out one fill for each lane, and gives those of `lanes` that had one, unless none did.
    /// An empty fill stands for the discard of dead weight.
    #[inline(always)]
    pub fn take_fill(&mut self, lanes: LaneBits) -> Option<(L, LaneBits)> {
        let filling = bitmask(self.fills.simd_ne(0)) | std::mem::take(&mut self.dead_weight_lanes);
        let fill = self.fills & -self.fills;
        self.fills ^= fill;
        (lanes & filling != 0).then_some((fill, lanes & filling))
    }
}

pub struct MoveGen<'a, L: Lanes> {
    pub layout: &'a LaneLayout<'a>,
    pub suit_masks: SuitMasks<L>,
    pub lookups: [L::Pairs; COLUMNS],
    discards_dead_weight: bool,
}

impl<'a, L: Lanes> MoveGen<'a, L> {
    #[inline(always)]
    pub fn new(cpu: L::Cpu, layout: &'a LaneLayout, pruning: Pruning) -> Self {
        let discards_dead_weight = pruning.dead_weight && dead_weight::holds(layout.schedule.rules);
        let (suit_masks, lookups) = (layout.suit_masks(cpu), layout.lookups::<L>(cpu));
        Self { layout, suit_masks, lookups, discards_dead_weight }
    }

    /// Makes all the discards, and returns the tops. The inner loops pass `beneath` as a constant.
    #[inline(always)]
    pub fn auto_discard(&self, positions: &mut Positions<L>, beneath: bool) -> [L::Pairs; 2] {
        let mut tops = positions.tops(&self.lookups);
        loop {
            // These are looked up before it is known which tops go, so that neither waits.
            let under = positions.covered().tops(&self.lookups);
            let mut going = beaten(&tops);
            if beneath {
                unrolled!(pair in 0..2 => going[pair] |= beats([under[pair]], tops[pair]));
            }
            if !(going[0] | going[1]).any_true() {
                unrolled!(pair in 0..2 => positions.bottoms[pair] &= !tops[pair].simd_eq(0).to_vector());
                return tops;
            }
            positions.pop_each(&[going[0].to_vector(), going[1].to_vector()]);
            tops = unrolled!(pair in 0..2 => going[pair].select(under[pair], tops[pair]));
        }
    }

    /// The moves of positions that have a gap. In a lane where a top is dead weight, that card is
    /// discarded here, and no other move is listed.
    #[inline(always)]
    pub fn move_mask(&self, positions: &mut Positions<L>) -> MoveMask<L> {
        let (cpu, rules) = (positions.cpu(), self.layout.schedule.rules);
        let (tops, under) =
            (positions.tops(&self.lookups), positions.covered().tops(&self.lookups));
        let gaps = unrolled!(pair in 0..2 => tops[pair].simd_eq(0).to_vector());
        let mut movers = unrolled!(pair in 0..2 => !gaps[pair]);
        if rules.fill != FillRule::Any {
            movers = unrolled!(pair in 0..2 => is_ace(tops[pair]) & -i8::from(rules.fill == FillRule::Aces));
        }
        let propped = unrolled!(pair in 0..2 => movers[pair] & under[pair].simd_ne(0).to_vector());
        let owed = if rules.must_fill { bitmask(any_byte::<L>(&propped)) } else { 0 };
        let sources = if rules.lone_moves { movers } else { propped };
        let mut dead_weight_lanes = L::Mask::splat(cpu, false);
        if self.discards_dead_weight {
            let dead_weight = dead_weight(&tops, &under);
            positions.pop_each(&dead_weight);
            dead_weight_lanes = any_byte::<L>(&dead_weight);
        }
        let fills = masked(!dead_weight_lanes, fills::between(&sources, &gaps));
        let dead_weight_lanes = bitmask(dead_weight_lanes);
        MoveMask { fills, dead_weight_lanes, may_deal: !(owed | dead_weight_lanes) }
    }
}

/// For each column, where its top card lies on a higher one of its suit.
#[inline(always)]
fn dead_weight<S: Simd, P: Codes<S>>(tops: &[P; 2], under: &[P; 2]) -> [P; 2] {
    unrolled!(pair in 0..2 => beats([under[pair]], tops[pair]).to_vector())
}
