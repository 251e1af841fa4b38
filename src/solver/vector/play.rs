//! The rules, played on a vector of tables: which discards to make at once, and which fills to try.
//!
//! A set of fills is a number, with bit 4 × gap + source for each.

use fearless_simd::prelude::*;

use super::deal::DealtCards;
use super::face::{beaten, beats, is_ace};
use super::lanes::{
    COLUMNS, Lanes, Mask, Pairs, Picks, all, doubled, either, only, picks, unrolled,
};
use super::numbering::{BOTTOM, Kinds, Numbering};
use super::tables::Tables;
use crate::solver::cuts::{Pruning, dead_weight};
use crate::{Dealing, Fill, Rules};

const fn from(source: usize) -> i16 {
    0x1111 << source
}

const fn into(gap: usize) -> i16 {
    0xF << (4 * gap)
}

/// The fills from or into `column`.
pub const fn touching(column: usize) -> i16 {
    from(column) | into(column)
}

/// The source and the gap of one fill.
pub const fn columns_of(fill: i16) -> (usize, usize) {
    (fill.trailing_zeros() as usize % 4, fill.trailing_zeros() as usize / 4)
}

pub struct Choices<S: Simd> {
    pub fills: Lanes<S>,
    pub shed: Picks,
    pub may_deal: Picks,
}

/// One game, ready to be played in lanes.
pub struct Play<'a, S: Simd> {
    pub numbering: &'a Numbering<'a>,
    pub kinds: Kinds<S>,
    pub rules: Rules,
    names: [Pairs<S>; COLUMNS],
    sheds_dead_weight: bool,
}

impl<'a, S: Simd> Play<'a, S> {
    #[inline(always)]
    pub fn new(cpu: S, numbering: &'a Numbering, pruning: Pruning) -> Self {
        let rules = numbering.schedule.rules;
        let sheds_dead_weight = pruning.dead_weight && dead_weight::holds(rules);
        Self {
            numbering,
            kinds: numbering.kinds(cpu),
            rules,
            names: numbering.names(cpu),
            sheds_dead_weight,
        }
    }

    /// What the deal of `round` lays on every table.
    #[inline(always)]
    pub fn deal(&self, cpu: S, round: usize) -> DealtCards<S> {
        DealtCards::new(cpu, self.numbering, round, self.rules.dealing == Dealing::Row)
    }

    /// Makes all the discards, and returns the tops.
    #[inline(always)]
    pub fn settle(&self, tables: &mut Tables<S>) -> [Pairs<S>; 2] {
        loop {
            let tops = tables.tops(&self.names);
            let going = beaten(&tops);
            if !(going[0] | going[1]).simd_lt(0).any_true() {
                tables.tidy(&tops);
                return tops;
            }
            tables.lift_each(&going);
        }
    }

    /// The choices on tables that have a gap. Where a top is dead weight, it goes, and there are none.
    #[inline(always)]
    pub fn choices(&self, tables: &mut Tables<S>) -> Choices<S> {
        let (cpu, too_short) = (tables.cpu(), if self.rules.lone_moves { 0 } else { BOTTOM });
        let (mut stacks, tops) = (tables.stacks, tables.tops(&self.names));
        if self.rules.fill != Fill::Any {
            let aces = unrolled!(pair in 0..2 => is_ace(tops[pair]) & -i8::from(self.rules.fill == Fill::Aces));
            unrolled!(column in 0..4 => stacks[column] &= doubled(&aces, column));
        }
        let [a, b, c, d] =
            unrolled!(at in 0..4 => only(stacks[at].simd_gt(too_short), all(cpu, from(at))));
        let [e, f, g, h] = unrolled!(at in 0..4 => only(tables.is_gap(at), all(cpu, into(at))));
        let tallest = stacks[0].max(stacks[1]).max(stacks[2].max(stacks[3]));
        let may_deal = tallest.simd_le(if self.rules.must_fill { BOTTOM } else { i16::MAX });
        let mut shed = Mask::splat(cpu, false);
        if self.sheds_dead_weight {
            let mut uncovered = *tables;
            unrolled!(column in 0..4 => uncovered.lift(column, all(cpu, -1)));
            let under = uncovered.tops(&self.names);
            let dead_weight = unrolled!(pair in 0..2 => beats(under[pair], tops[pair]));
            tables.lift_each(&dead_weight);
            shed = either(&dead_weight);
        }
        let fills = only(!shed, (a | b | c | d) & (e | f | g | h));
        Choices { fills, shed: picks(shed), may_deal: picks(may_deal & !shed) }
    }

    /// Makes one fill in each lane, or none.
    #[inline(always)]
    pub fn fill(&self, tables: &mut Tables<S>, fill: Lanes<S>) {
        let tops = tables.tops(&self.names);
        let is_right = (fill & (from(2) | from(3))).simd_ne(0);
        let pair = is_right.select(tops[1].bitcast::<Lanes<S>>(), tops[0].bitcast::<Lanes<S>>());
        let pair = [pair.bitcast::<Pairs<S>>(); 2];
        let face =
            (fill & (from(1) | from(3))).simd_ne(0).select(doubled(&pair, 1), doubled(&pair, 0));
        unrolled!(column in 0..4 => tables.lift(column, (fill & from(column)).simd_ne(0).to_vector()));
        tables
            .place(face.bitcast(), &unrolled!(column in 0..4 => (fill & into(column)).simd_ne(0)));
    }
}
