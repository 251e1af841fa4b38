//! The search's inner loops, each over a list of tables.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::arena::{PAGE, parts, vectors};
use super::deal::DealtCards;
use super::lanes::{Mask, Pairs, Picks, bit_count, first, picks, vectorized};
use super::late_fills::{AwaitedCard, marked, unmark};
use super::line;
use super::lower_bound::is_hopeful;
use super::memory::{Memory, Step};
use super::movegen::{Choices, Play};
use super::positions::{NUMBERS, Tables};
use crate::bits::ones;
use crate::game::SUITS;
use crate::solver::budget::{Flow, Halt};
use crate::solver::context::Job;

/// What each step works with.
pub struct Stepper<'a, 'j, S: Simd> {
    pub cpu: S,
    pub job: &'a mut Job<'j>,
    pub play: Play<'a, S>,
    pub memory: Memory<'a>,
    pub fills_late: bool,
}

impl<S: Simd> Stepper<'_, '_, S> {
    /// The card that the fills of this round may wait for. The loops are compiled with one and
    /// without, which spares each the other's work.
    #[inline(always)]
    fn awaited(&self, round: usize) -> Option<AwaitedCard> {
        if self.fills_late { Some(AwaitedCard::of(self.play.numbering, round + 1)) } else { None }
    }

    /// Deals on each table, and sorts the results.
    #[inline(always)]
    pub fn deal(&mut self, step: &Step) -> Flow {
        self.job.budget.spend(step.tables.len())?;
        match self.awaited(step.round) {
            Some(next) => self.deal_card(step, next),
            None => self.deal_and_dig(step),
        }
        Ok(())
    }

    #[inline(always)]
    fn deal_card(&mut self, step: &Step, next: AwaitedCard) {
        let numbering = self.play.numbering;
        let card = DealtCards::new(self.cpu, numbering, step.round);
        for at in vectors(&step.tables) {
            let (mut tables, present) = self.memory.ready.load(self.cpu, at, step.tables.end);
            let unmarked = unmark(&mut tables);
            card.lay_on(&mut tables, unmarked);
            let tops = self.play.settle(&mut tables);
            self.sort(tables, &tops, present, present, Some(next));
        }
    }

    /// What the dealt cards beat is the same on every table, and goes in one stroke.
    #[inline(always)]
    fn deal_and_dig(&mut self, step: &Step) {
        let numbering = self.play.numbering;
        let spared = numbering.spared(self.cpu, step.round);
        let cards = DealtCards::new(self.cpu, numbering, step.round).sifted(&spared);
        for at in vectors(&step.tables) {
            let (mut tables, present) = self.memory.ready.load(self.cpu, at, step.tables.end);
            cards.lay_on(&mut tables, Mask::splat(self.cpu, true));
            tables.keep_down_from(&spared);
            let tops = self.play.settle(&mut tables);
            self.sort(tables, &tops, present, present, None);
        }
    }

    /// Makes every fill on each table that is new, and sorts the results.
    #[inline(always)]
    pub fn branch(&mut self, step: &Step) -> Flow {
        // A page at a time, so that the fills stay in the cache.
        for page in parts(&step.tables, PAGE) {
            self.memory.fills.cut_back(0);
            self.memory.seen.make_room(page.len())?;
            self.list_fills(&page, step.round);
            self.job.budget.spend(self.memory.fills.len())?;
            match self.awaited(step.round) {
                Some(next) => self.make_fills(Some(next)),
                None => self.make_fills(None),
            }
        }
        Ok(())
    }

    /// Lists each new table once for each of its fills, so that they are made in full vectors.
    #[inline(always)]
    fn list_fills(&mut self, list: &Range<usize>, round: usize) {
        let Memory { ready, open, seen, fills, .. } = &mut self.memory;
        for (vector, at) in vectors(list).enumerate() {
            seen.present(vector, &open.tables(self.cpu, at));
        }
        for (at, &new) in vectors(list).zip(seen.insert(self.cpu, list.len(), round)) {
            let mut tables = open.tables(self.cpu, at);
            let Choices { fills: mut untried, mut shed, may_deal } = self.play.choices(&mut tables);
            let numbers @ [a, b, c, d, e, f] = tables.numbers();
            ready.push(&numbers, new & may_deal);
            while let filling @ 1.. = new & (picks(untried.simd_ne(0)) | std::mem::take(&mut shed))
            {
                let fill = untried & -untried;
                fills.push(&[a, b, c, d, e, f, fill], filling);
                untried ^= fill;
            }
        }
    }

    #[inline(always)]
    fn make_fills(&mut self, awaited: Option<AwaitedCard>) {
        let list = 0..self.memory.fills.len();
        for at in vectors(&list) {
            let (mut tables, present) = self.memory.fills.load(self.cpu, at, list.end);
            let fill = self.memory.fills.row(self.cpu, at, NUMBERS);
            self.play.fill(&mut tables, fill);
            let before = tables.sum();
            let tops = self.play.settle(&mut tables);
            let can_wait = match awaited {
                Some(card) => picks(card.is_aside(fill) & tables.sum().simd_eq(before)),
                None => 0,
            };
            self.sort(tables, &tops, present, present & !can_wait, awaited);
        }
    }

    /// Sorts settled tables into those with a fill to try and those that wait for the deal.
    #[inline(always)]
    fn sort(
        &mut self,
        tables: Tables<S>,
        tops: &[Pairs<S>; 2],
        present: Picks,
        worth_a_deal: Picks,
        awaited: Option<AwaitedCard>,
    ) {
        let (mut open, mut tables) = (tables.has_gap(), tables);
        if let Some(card) = awaited {
            let waiting = open & card.is_beaten(tops);
            (open, tables) = (open & !waiting, marked(tables, waiting));
        }
        self.memory.open.push(&tables.numbers(), present & picks(open));
        self.memory.ready.push(&tables.numbers(), worth_a_deal & !picks(open));
    }

    /// Leaves a deal only the tables whose floor is below the bar, which are copied to a new list.
    #[inline(always)]
    pub fn drop_hopeless(&mut self, step: &mut Step) {
        let is_any_line_of_interest = self.job.bar > self.job.best.left_max;
        if is_any_line_of_interest || !self.memory.holds(step.tables.len()) {
            return;
        }
        let (ready, bar) = (&mut self.memory.ready, self.job.bar);
        let start = ready.start_list();
        for at in vectors(&step.tables) {
            let (stored, present) = (ready.tables(self.cpu, at), first(step.tables.end - at));
            let mut tables = stored;
            unmark(&mut tables);
            ready.push(
                &stored.numbers(),
                present & picks(is_hopeful(tables, &self.play, step.round, bar)),
            );
        }
        step.tables = start..ready.len();
    }

    /// Takes note of the best of these ready tables of the last round, if it beats the bar. A table
    /// that is not ready has a move that must be made, and no move leaves more cards.
    #[inline(never)]
    pub fn score(&mut self, list: Range<usize>) -> Flow {
        vectorized!(self.cpu, self.improve(&list));
        if self.job.is_done() { Err(Halt::Proven) } else { Ok(()) }
    }

    #[inline(always)]
    fn improve(&mut self, list: &Range<usize>) {
        for at in vectors(list) {
            let (tables, present) = self.memory.ready.load(self.cpu, at, list.end);
            let left = bit_count(&tables.stacks) - SUITS as i16;
            let better = ones((present & picks(left.simd_lt(i16::from(self.job.bar)))).into());
            if let Some(lane) = better.min_by_key(|&lane| left[lane]) {
                let table = tables.spread(lane);
                self.job.improve(left[lane] as u8, |game| {
                    line::to(&table, game, &self.play, &self.memory)
                });
            }
        }
    }
}
