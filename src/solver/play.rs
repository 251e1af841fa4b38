//! The rules, played on a vector of tables: which discards to make at once, and which moves to try.

use super::Pruning;
use super::cuts::late_fills::{self, NextCard};
use super::cuts::{dead_weight, eager_discards};
use super::fills::{GapRules, fills};
use super::lanes::Lanes;
use super::laying::Laying;
use super::layout::Layout;
use super::tables::{Tables, beaten};
use crate::Dealing;

/// One game, ready to be played in lanes.
pub struct Play<'a, L: Lanes, const N: usize> {
    pub layout: &'a Layout<N>,
    faces: [L::Names; N],
    gaps: GapRules<L>,
    first_eager_round: usize,
    sheds_dead_weight: bool,
    fills_late: bool,
}

impl<'a, L: Lanes, const N: usize> Play<'a, L, N> {
    #[inline(always)]
    pub fn new(cpu: L::Cpu, layout: &'a Layout<N>, pruning: Pruning) -> Self {
        let rules = layout.rules;
        let mut faces = [L::names(cpu, &[0; _]); N];
        for (names, column) in faces.iter_mut().zip(&layout.columns) {
            *names = L::names(cpu, &column.faces);
        }
        let first_eager_round = if pruning.eager_discards {
            eager_discards::first_round(rules, layout.last_round())
        } else {
            usize::MAX
        };
        Self {
            layout,
            faces,
            gaps: GapRules::new(cpu, rules),
            first_eager_round,
            sheds_dead_weight: pruning.dead_weight && dead_weight::holds(rules),
            fills_late: pruning.late_fills && pruning.eager_discards && late_fills::holds(rules),
        }
    }

    /// Whether beaten cards go without a branch in this round.
    #[inline(always)]
    fn is_eager(&self, round: usize) -> bool {
        round >= self.first_eager_round
    }

    /// The card that the fills of this round may wait for.
    #[inline(always)]
    pub fn next_card(&self, round: usize) -> Option<NextCard> {
        self.layout.rounds.get(round + 1).filter(|_| self.fills_late).map(NextCard::of)
    }

    /// What the deal of `round` lays on every table.
    #[inline(always)]
    pub fn laying(&self, cpu: L::Cpu, round: usize) -> Laying<L, N> {
        let sifted = self.is_eager(round) && self.layout.rules.dealing == Dealing::Row;
        Laying::new(cpu, &self.layout.rounds[round], sifted)
    }

    /// Makes the discards that need no branch, and returns the tops.
    #[inline(always)]
    pub fn settle(&self, tables: &mut Tables<L, N>, round: usize) -> [L; N] {
        if !self.is_eager(round) {
            return tables.tops(&self.faces);
        }
        loop {
            let tops = tables.tops(&self.faces);
            if tables.lift_each(&beaten(&tops)) {
                continue;
            }
            if !self.sheds_dead_weight
                || !tables.lift_each(&dead_weight::sheddable(tables, &self.faces, &tops))
            {
                tables.tidy();
                return tops;
            }
        }
    }

    /// Where a settled table may offer some move besides the deal.
    #[inline(always)]
    pub fn is_open(&self, tables: &Tables<L, N>, round: usize) -> L {
        if self.is_eager(round) { tables.has_gap() } else { tables.all(-1) }
    }

    /// Calls `visit` with the tables after each move to try, the lanes among `wanted` where that
    /// move is legal, and those where it leaves alone the column of a card that fills may wait for.
    /// Returns the lanes among `wanted` where a deal is to be tried.
    #[inline(always)]
    pub fn moves(
        &self,
        tables: &Tables<L, N>,
        round: usize,
        wanted: L,
        mut visit: impl FnMut(&Tables<L, N>, L, L),
    ) -> L {
        let (rules, eager) = (self.layout.rules, self.is_eager(round));
        let tops = tables.tops(&self.faces);
        let mut may_deal = wanted;
        if !eager {
            for (column, &beaten) in beaten(&tops).iter().enumerate() {
                let mut after = *tables;
                after.lift(column, beaten);
                visit(&after, wanted & beaten, wanted.all(0));
                may_deal = may_deal & !(beaten & flag(wanted, rules.must_discard));
            }
        }
        let with_gap = wanted & tables.has_gap();
        let (movers, uncovering) = self.gaps.movers(tables, &tops, with_gap);
        fills(tables, &tops, &movers, self.next_card(round), visit);
        may_deal & !(uncovering & self.gaps.must_fill)
    }
}

#[inline(always)]
fn flag<L: Lanes>(like: L, on: bool) -> L {
    like.all(-i64::from(on))
}
