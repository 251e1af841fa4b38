//! The rules, played on a vector of tables: which discards to make at once, and which fills to try.

use fearless_simd::prelude::*;

use super::code::{beaten, beats, is_ace};
use super::fills;
use super::lanes::{COLUMNS, Lanes, Mask, Pairs, Picks, all, either, only, picks, unrolled};
use super::layout::{Kinds, Numbering};
use super::positions::Tables;
use crate::game::{Fill, Rules};
use crate::solver::pruning::{Pruning, dead_weight};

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
        let (cpu, mut uncovered) = (tables.cpu(), *tables);
        unrolled!(column in 0..4 => uncovered.lift(column, all(cpu, -1)));
        let (tops, under) = (tables.tops(&self.names), uncovered.tops(&self.names));
        let gaps = unrolled!(pair in 0..2 => tops[pair].simd_eq(0).to_vector());
        let mut movers = unrolled!(pair in 0..2 => !gaps[pair]);
        if self.rules.fill != Fill::Any {
            movers = unrolled!(pair in 0..2 => is_ace(tops[pair]) & -i8::from(self.rules.fill == Fill::Aces));
        }
        let propped = unrolled!(pair in 0..2 => movers[pair] & under[pair].simd_ne(0).to_vector());
        let owed = if self.rules.must_fill { picks(either(&propped)) } else { 0 };
        let sources = if self.rules.lone_moves { movers } else { propped };
        let mut shed = Mask::splat(cpu, false);
        if self.sheds_dead_weight {
            let dead_weight = unrolled!(pair in 0..2 => beats(under[pair], tops[pair]));
            tables.lift_each(&dead_weight);
            shed = either(&dead_weight);
        }
        let (fills, shed) = (only(!shed, fills::between(&sources, &gaps)), picks(shed));
        Choices { fills, shed, may_deal: !(owed | shed) }
    }

    /// Makes one fill in each lane, or none.
    #[inline(always)]
    pub fn fill(&self, tables: &mut Tables<S>, fill: Lanes<S>) {
        let faces = fills::moved(fill, &tables.tops(&self.names));
        unrolled!(column in 0..4 => tables.lift(column, fills::leaves(fill, column)));
        tables.place(faces, &fills::targets(fill));
    }
}
