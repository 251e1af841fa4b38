//! The search's inner loops: a deal, or every move, for each table of a list.

use std::ops::Range;

use super::budget::{Flow, Stop};
use super::cuts::frozen_suits::floor;
use super::cuts::late_fills::NextCard;
use super::lanes::{Lanes, each, vectorized};
use super::line;
use super::memory::Step;
use super::pile::{PAGE, parts, vectors};
use super::search::Search;
use super::tables::Tables;
use crate::SUITS;

/// The round that a step's tables end in.
#[derive(Clone, Copy)]
struct Now {
    round: usize,
    is_last: bool,
    /// The card that fills may wait for.
    next_card: Option<NextCard>,
}

impl<L: Lanes, const N: usize> Search<'_, '_, L, N> {
    /// Deals on each table, and sorts the results.
    pub fn deal(&mut self, step: &Step) -> Flow {
        self.job.budget.spend(step.tables.len())?;
        let now = self.now(step.round);
        vectorized!(L, self.cpu, self.deal_and_settle(&step.tables, now))
    }

    /// Makes every move on each table that is new, and sorts the results.
    pub fn branch(&mut self, step: &Step) -> Flow {
        let now = self.now(step.round);
        // A page at a time, so that the unsettled tables stay in the cache.
        for page in parts(&step.tables, PAGE) {
            self.memory.unsettled.cut_back(0);
            self.seen().make_room(page.len())?;
            vectorized!(L, self.cpu, self.make_moves(&page, now));
            self.job.budget.spend(self.memory.unsettled.len())?;
            vectorized!(L, self.cpu, self.settle_moves(now))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn now(&self, round: usize) -> Now {
        let next_card = self.play.next_card(round);
        Now { round, is_last: round == self.play.layout.last_round(), next_card }
    }

    #[inline(always)]
    fn deal_and_settle(&mut self, list: &Range<usize>, now: Now) -> Flow {
        let laying = self.play.laying(self.cpu, now.round);
        for at in vectors::<L>(list) {
            let (mut tables, present) = self.memory.ready.load::<L>(self.cpu, at, list.end);
            tables.deal(&laying);
            let tops = self.play.settle(&mut tables, now.round);
            self.sort(&tables, &tops, present, present, now)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn make_moves(&mut self, list: &Range<usize>, now: Now) {
        for at in vectors::<L>(list) {
            let packed = self.memory.open.load_packed::<L>(self.cpu, at);
            let new = self.seen().insert(&packed, list.end - at, now.round);
            let (tables, unsettled) = (packed.unpack(new), &mut self.memory.unsettled);
            let may_deal = self.play.moves(
                &tables,
                now.round,
                new,
                #[inline(always)]
                |after, legal| match now.next_card {
                    Some(card) => unsettled.push_noted(
                        after,
                        legal.picks(),
                        card.column_untouched(&tables, after),
                    ),
                    None => unsettled.push(after, legal.picks()),
                },
            );
            self.queue_for_deal(&tables, may_deal, now);
        }
    }

    #[inline(always)]
    fn settle_moves(&mut self, now: Now) -> Flow {
        let list = 0..self.memory.unsettled.len();
        for at in vectors::<L>(&list) {
            let (moved, present) = self.memory.unsettled.load::<L>(self.cpu, at, list.end);
            let mut tables = moved;
            let tops = self.play.settle(&mut tables, now.round);
            let mut worth_a_deal = present;
            if now.next_card.is_some() {
                let column_untouched: L = self.memory.unsettled.notes(self.cpu, at);
                worth_a_deal = present & !(column_untouched & moved.equals(&tables));
            }
            self.sort(&tables, &tops, present, worth_a_deal, now)?;
        }
        Ok(())
    }

    /// Sorts settled tables into those with a move to try and those that wait for the deal.
    #[inline(always)]
    fn sort(
        &mut self,
        tables: &Tables<L, N>,
        tops: &[L; N],
        present: L,
        worth_a_deal: L,
        now: Now,
    ) -> Flow {
        let mut open = present & self.play.is_open(tables, now.round);
        if let Some(card) = now.next_card {
            open = open & !card.is_beaten(tops);
        }
        self.memory.open.push(tables, open.picks());
        self.queue_for_deal(tables, worth_a_deal & !open, now);
        if now.is_last {
            let left = tables.card_count() - tables.all(SUITS as i64);
            for lane in each((present & left.all(self.job.bar.into()).exceeds(left)).picks()) {
                self.record(&tables.spread(lane), left.lane(lane) as u8)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn queue_for_deal(&mut self, tables: &Tables<L, N>, mut ready: L, now: Now) {
        if now.is_last {
            return;
        }
        if now.round >= self.first_floored_round {
            let floor = floor(self.play.layout, tables, now.round + 1);
            ready = ready & floor.all(self.job.bar.into()).exceeds(floor);
        }
        self.memory.ready.push(tables, ready.picks());
    }

    /// Takes note of a table of the last round, if it is the best so far.
    #[cold]
    fn record(&mut self, table: &Tables<L, N>, left: u8) -> Flow {
        if left < self.job.bar {
            self.job.improve(left, |game| line::to(table, game, &self.play, self.memory));
        }
        if self.job.is_done() { Err(Stop::Proven) } else { Ok(()) }
    }
}
