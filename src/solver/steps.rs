//! The search's inner loops, each over a list of tables.

use std::ops::Range;

use super::budget::{Flow, Stop};
use super::cuts::frozen_suits::floor;
use super::cuts::late_fills::{NextCard, marked, take_marks};
use super::lanes::{Lanes, each, vectorized};
use super::line;
use super::memory::{Memory, Step};
use super::pile::{PAGE, parts, vectors};
use super::search::Search;
use super::tables::Tables;
use crate::SUITS;

impl<L: Lanes, const N: usize> Search<'_, '_, L, N> {
    /// Deals on each table, and sorts the results.
    #[inline(always)]
    pub fn deal(&mut self, step: &Step) -> Flow {
        self.job.budget.spend(step.tables.len())?;
        let (laying, next_card) =
            (self.play.laying(self.cpu, step.round), self.play.next_card(step.round));
        for at in vectors::<L>(&step.tables) {
            let (mut tables, present) = self.memory.ready.load::<L>(self.cpu, at, step.tables.end);
            let passed_over = take_marks(&mut tables);
            tables.deal(&laying, !passed_over);
            let tops = self.play.settle(&mut tables, step.round);
            self.sort(&tables, &tops, present, present, step.round, next_card);
        }
        Ok(())
    }

    /// Makes every move on each table that is new, and sorts the results.
    #[inline(always)]
    pub fn branch(&mut self, step: &Step) -> Flow {
        // A page at a time, so that the unsettled tables stay in the cache.
        for page in parts(&step.tables, PAGE) {
            self.memory.unsettled.cut_back(0);
            self.memory.seen.make_room(page.len())?;
            self.make_moves(&page, step.round);
            self.job.budget.spend(self.memory.unsettled.len())?;
            self.settle_moves(step.round);
        }
        Ok(())
    }

    #[inline(always)]
    fn make_moves(&mut self, list: &Range<usize>, round: usize) {
        let Memory { ready, open, seen, unsettled, .. } = self.memory;
        for at in vectors::<L>(list) {
            let new = seen.insert(open, at..list.end.min(at + L::COUNT), round);
            if new == 0 {
                continue;
            }
            let new = L::mask(self.cpu, new);
            let tables = open.load_where(at, new);
            let may_deal = self.play.moves(
                &tables,
                round,
                new,
                #[inline(always)]
                |after, legal, aside| unsettled.push(&marked(after, aside), legal),
            );
            ready.push(&tables, may_deal);
        }
    }

    #[inline(always)]
    fn settle_moves(&mut self, round: usize) {
        let (list, next_card) = (0..self.memory.unsettled.len(), self.play.next_card(round));
        for at in vectors::<L>(&list) {
            let (mut tables, present) = self.memory.unsettled.load::<L>(self.cpu, at, list.end);
            let (aside, before) = (take_marks(&mut tables), tables.sum());
            let tops = self.play.settle(&mut tables, round);
            let can_wait = aside & tables.sum().equals(before);
            self.sort(&tables, &tops, present, present & !can_wait, round, next_card);
        }
    }

    /// Sorts settled tables into those with a move to try and those that wait for the deal.
    #[inline(always)]
    fn sort(
        &mut self,
        tables: &Tables<L, N>,
        tops: &[L; N],
        present: L,
        worth_a_deal: L,
        round: usize,
        next_card: Option<NextCard>,
    ) {
        let (mut open, mut waiting) = (present & self.play.is_open(tables, round), tables.all(0));
        if let Some(card) = next_card {
            waiting = open & card.is_beaten(tops);
            open = open & !waiting;
        }
        self.memory.open.push(tables, open);
        self.memory.ready.push(&marked(tables, waiting), worth_a_deal & !open);
    }

    /// Leaves a deal only the tables whose floor is below the bar, which are copied to a new list.
    #[inline(always)]
    pub fn drop_hopeless(&mut self, step: &mut Step) -> Flow {
        let ready = &mut self.memory.ready;
        let start = ready.start_list();
        ready.reserve(start + step.tables.len())?;
        for at in vectors::<L>(&step.tables) {
            let (stored, present) = ready.load::<L>(self.cpu, at, step.tables.end);
            let mut tables = stored;
            take_marks(&mut tables);
            let floor = floor(self.play.layout, &tables, step.round);
            ready.push(&stored, present & floor.all(self.job.bar.into()).exceeds(floor));
        }
        step.tables = start..ready.len();
        Ok(())
    }

    /// Takes note of the best of these ready tables of the last round, if it beats the bar. A table
    /// that is not ready has a move that must be made, and no move leaves more cards.
    #[inline(never)]
    pub fn score(&mut self, list: Range<usize>) -> Flow {
        vectorized!(L, self.cpu, self.improve(&list));
        if self.job.is_done() { Err(Stop::Proven) } else { Ok(()) }
    }

    #[inline(always)]
    fn improve(&mut self, list: &Range<usize>) {
        for at in vectors::<L>(list) {
            let (tables, present) = self.memory.ready.load::<L>(self.cpu, at, list.end);
            let left = tables.card_count() - tables.all(SUITS as i64);
            let better = each((present & left.all(self.job.bar.into()).exceeds(left)).picks());
            if let Some(lane) = better.min_by_key(|&lane| left.lane(lane)) {
                let table = tables.spread(lane);
                self.job.improve(left.lane(lane) as u8, |game| {
                    line::to(&table, game, &self.play, self.memory)
                });
            }
        }
    }
}
