//! The rules, played on a vector of tables: which discards to make at once, and which moves to try.

use super::Pruning;
use super::dead_weight;
use super::face::is_ace;
use super::lanes::{Lanes, for_columns};
use super::layout::Layout;
use super::spent::LowestToCome;
use super::tables::{Tables, beaten};
use crate::Fill;

/// Which beaten cards go without a branch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Eager {
    /// A beaten card stays beaten until the next deal, since its suit's highest card keeps showing.
    /// If it has to go by then, it may as well go now: nothing can be laid on it meanwhile, the
    /// higher card beats all that it beats, and its going takes away no gap and no card's support.
    /// This holds under `must_discard`, and under any rules once the stock is empty.
    All,
    /// Otherwise a card may be kept to beat a lower one later, to let the card dealt on it move, or
    /// to avoid a gap that must be filled. The last two are worth nothing with `lone_moves` and
    /// without `must_fill`, or without fills. A card with no lower one left is then spent, and goes.
    Spent,
    None,
}

/// One game, ready to be played in lanes.
pub struct Play<'a, L: Lanes, const N: usize> {
    pub layout: &'a Layout<N>,
    faces: [L::Names; N],
    eager_before_a_deal: Eager,
    eager_at_the_end: Eager,
    lowest_to_come: LowestToCome,
    sheds_dead_weight: bool,
}

impl<'a, L: Lanes, const N: usize> Play<'a, L, N> {
    #[inline(always)]
    pub fn new(cpu: L::Cpu, layout: &'a Layout<N>, pruning: Pruning) -> Self {
        let rules = layout.rules;
        let (eager_before_a_deal, eager_at_the_end) = if !pruning.eager_discards {
            (Eager::None, Eager::None)
        } else if rules.must_discard {
            (Eager::All, Eager::All)
        } else if rules.fill == Fill::None || (rules.lone_moves && !rules.must_fill) {
            (Eager::Spent, Eager::All)
        } else {
            (Eager::None, Eager::All)
        };
        let lowest_to_come = match eager_before_a_deal {
            Eager::Spent => LowestToCome::new(layout),
            _ => LowestToCome::default(),
        };
        let mut faces = [L::names(cpu, &[0; _]); N];
        for (names, column) in faces.iter_mut().zip(&layout.columns) {
            *names = L::names(cpu, &column.faces);
        }
        let sheds_dead_weight = pruning.dead_weight && rules.fill == Fill::Any;
        Self {
            layout,
            faces,
            eager_before_a_deal,
            eager_at_the_end,
            lowest_to_come,
            sheds_dead_weight,
        }
    }

    #[inline(always)]
    pub fn eager(&self, round: usize) -> Eager {
        if round < self.layout.last_round() {
            self.eager_before_a_deal
        } else {
            self.eager_at_the_end
        }
    }

    /// Makes the discards that need no branch, and returns the tops.
    #[inline(always)]
    pub fn settle(&self, tables: &mut Tables<L, N>, round: usize) -> [L; N] {
        let faces = &self.faces;
        match self.eager(round) {
            Eager::All => tables.discard(
                faces,
                #[inline(always)]
                |_, tops| beaten(tops),
            ),
            Eager::Spent => tables.discard(
                faces,
                #[inline(always)]
                |tables, tops| self.lowest_to_come.spent(tables, faces, tops, beaten(tops), round),
            ),
            Eager::None => tables.tops(faces),
        }
    }

    /// Where a settled table may offer some move besides the deal.
    #[inline(always)]
    pub fn is_open(&self, tables: &Tables<L, N>, round: usize) -> L {
        if self.eager(round) == Eager::All { tables.has_gap() } else { tables.all(-1) }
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
        let (rules, eager) = (self.layout.rules, self.eager(round));
        let tops = tables.tops(&self.faces);
        let mut may_deal = wanted;
        if eager != Eager::All {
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
        if self.sheds_dead_weight && eager == Eager::All {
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
