//! The rules, played on a vector of tables: which discards to make at once, and which moves to try.

use super::Pruning;
use super::cuts::late_fills::{self, NextCard};
use super::cuts::{dead_weight, eager_discards};
use super::face::is_ace;
use super::lanes::{Lanes, for_columns};
use super::laying::Laying;
use super::layout::Layout;
use super::tables::{Tables, beaten};
use crate::{Dealing, Fill};

/// One game, ready to be played in lanes.
pub struct Play<'a, L: Lanes, const N: usize> {
    pub layout: &'a Layout<N>,
    faces: [L::Names; N],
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
        if self.is_eager(round) {
            tables.discard_all(&self.faces)
        } else {
            tables.tops(&self.faces)
        }
    }

    /// Where a settled table may offer some move besides the deal.
    #[inline(always)]
    pub fn is_open(&self, tables: &Tables<L, N>, round: usize) -> L {
        if self.is_eager(round) { tables.has_gap() } else { tables.all(-1) }
    }

    /// Calls `visit` with the tables after each move to try, and the lanes among `wanted` where that
    /// move is legal. Returns the lanes among `wanted` where a deal is to be tried.
    #[inline(always)]
    pub fn moves(
        &self,
        tables: &Tables<L, N>,
        round: usize,
        wanted: L,
        mut visit: impl FnMut(&Tables<L, N>, L),
    ) -> L {
        let (rules, eager) = (self.layout.rules, self.is_eager(round));
        let tops = tables.tops(&self.faces);
        let mut may_deal = wanted;
        if !eager {
            for (column, &beaten) in beaten(&tops).iter().enumerate() {
                let mut after = *tables;
                after.lift(column, beaten);
                visit(&after, wanted & beaten);
                may_deal = may_deal & !(beaten & flag(wanted, rules.must_discard));
            }
        }
        let with_gap = wanted & tables.has_gap();
        let (mut movers, uncovering) = self.movers(tables, &tops, with_gap);
        may_deal = may_deal & !(uncovering & flag(wanted, rules.must_fill));
        let mut forced = tables.all(0);
        if self.sheds_dead_weight && eager {
            forced =
                with_gap & dead_weight::keep_to_leftmost(&mut movers, tables, &self.faces, &tops);
        }
        fills(tables, &tops, &movers, forced, visit);
        may_deal & !forced
    }

    /// For each column, the lanes `with_gap` where its top may move; and those where some such move
    /// leaves a card behind.
    #[inline(always)]
    fn movers(&self, tables: &Tables<L, N>, tops: &[L; N], with_gap: L) -> ([L; N], L) {
        let rules = self.layout.rules;
        let (mut movers, mut uncovering) = (*tops, tables.all(0));
        for (column, mover) in movers.iter_mut().enumerate() {
            let allowed = match rules.fill {
                Fill::Any => with_gap & !tables.is_gap(column),
                Fill::Aces => with_gap & is_ace(tops[column]),
                Fill::None => tables.all(0),
            };
            let leaves_a_card = allowed & tables.is_tall(column);
            *mover = if rules.lone_moves { allowed } else { leaves_a_card };
            uncovering = uncovering | leaves_a_card;
        }
        (movers, uncovering)
    }
}

#[inline(always)]
fn flag<L: Lanes>(like: L, on: bool) -> L {
    like.all(-i64::from(on))
}

/// Visits each move of a top card among `movers` into a gap. All lanes fill their leftmost gap
/// together, then their next, which keeps more of them busy than going column by column.
#[inline(always)]
fn fills<L: Lanes, const N: usize>(
    tables: &Tables<L, N>,
    tops: &[L; N],
    movers: &[L; N],
    one_gap_will_do: L,
    mut visit: impl FnMut(&Tables<L, N>, L),
) {
    let (mut untried, mut can_move) = (*movers, tables.all(0));
    for (column, gap) in untried.iter_mut().enumerate() {
        (*gap, can_move) = (tables.is_gap(column), can_move | movers[column]);
    }
    loop {
        let (mut targets, mut found) = (untried, tables.all(0));
        for (target, gap) in targets.iter_mut().zip(&mut untried) {
            (*target, *gap, found) = (*gap & !found, *gap & found, found | *gap);
        }
        let filling = found & can_move;
        if !filling.any() {
            return;
        }
        for_columns::<N>(
            #[inline(always)]
            |from| {
                let mut after = *tables;
                after.lift(from, tables.all(-1));
                for (to, &target) in targets.iter().enumerate() {
                    if to != from {
                        after.place(to, tops[from], target);
                    }
                }
                visit(&after, filling & movers[from]);
            },
        );
        can_move = can_move & !one_gap_will_do;
    }
}
