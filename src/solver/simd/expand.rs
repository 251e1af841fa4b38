//! The search's inner loops, each over a list of positions.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::arena::{PAGE, parts, vectors};
use super::deal::DealtCards;
use super::fills;
use super::lanes::{LaneBits, Lanes, bitmask, first_lanes, popcount};
use super::late_fills::{NextCard, unmark};
use super::line;
use super::lower_bound::lower_bound;
use super::memory::{Memory, Step};
use super::positions::{Positions, WORDS};
use super::search::Search;
use crate::bits::ones;
use crate::cpu::vectorized;
use crate::game::SUITS;
use crate::solver::budget::SearchResult;

impl<L: Lanes> Search<'_, '_, L> {
    /// The card that the fills of this round may wait for. The loops are compiled with such a card,
    /// for `beneath`, and for neither, so that none pays for another.
    #[inline(always)]
    fn next_card(&self, round: usize) -> Option<NextCard> {
        if self.defers_fills { Some(NextCard::of(self.movegen.layout, round + 1)) } else { None }
    }

    /// Deals on each position of the step, and enqueues the results.
    #[inline(always)]
    pub fn deal(&mut self, step: &Step) -> SearchResult {
        self.ctx.budget.spend(step.positions.len())?;
        match self.next_card(step.round) {
            Some(next) => self.deal_list(step, Some(next), false),
            None if self.movegen.layout.schedule.rules.beneath => self.deal_list(step, None, true),
            None => self.deal_list(step, None, false),
        }
        Ok(())
    }

    /// Where fills wait, the positions that are marked get no card. Elsewhere the cards that the
    /// deal beats are the same in every position, so one mask removes them.
    #[inline(always)]
    fn deal_list(&mut self, step: &Step, next_card: Option<NextCard>, beneath: bool) {
        let (cpu, layout) = (self.cpu, self.movegen.layout);
        let unbeaten = layout.unbeaten(cpu, step.round);
        let mut cards = DealtCards::new(cpu, &self.movegen, step.round);
        if next_card.is_none() {
            cards = cards.without_beaten_bottoms(&unbeaten);
        }
        for at in vectors::<L>(&step.positions) {
            let (mut positions, present) = self.memory.to_deal.load(at, step.positions.end);
            if next_card.is_some() {
                let unmarked = unmark(&mut positions);
                cards.lay_on(&mut positions, unmarked);
            } else {
                cards.lay_on(&mut positions, L::Mask::splat(cpu, true));
                positions.keep_down_from(&unbeaten);
            }
            let tops = self.movegen.auto_discard(&mut positions, beneath);
            self.enqueue(positions, &tops, present, present, next_card);
        }
    }

    /// Makes every fill on each position that is new, and enqueues the results.
    #[inline(always)]
    pub fn branch(&mut self, step: &Step) -> SearchResult {
        // A page at a time, so that the fills stay in the cache.
        for page in parts(&step.positions, PAGE) {
            self.memory.fills.len = 0;
            self.memory.tt.make_room(page.len())?;
            self.list_fills(&page, step.round);
            self.ctx.budget.spend(self.memory.fills.len)?;
            match self.next_card(step.round) {
                Some(next) => self.make_fills(Some(next), false),
                None if self.movegen.layout.schedule.rules.beneath => self.make_fills(None, true),
                None => self.make_fills(None, false),
            }
        }
        Ok(())
    }

    /// Lists each new position once for each of its fills, so that they are made in full vectors.
    #[inline(always)]
    fn list_fills(&mut self, list: &Range<usize>, round: usize) {
        let Memory { to_deal, to_fill, tt, fills, .. } = &mut self.memory;
        for at in vectors::<L>(list) {
            tt.prepare(at - list.start, &to_fill.positions(at));
        }
        tt.insert(list.len(), round);
        for at in vectors::<L>(list) {
            let new = tt.count_new::<L>(at - list.start);
            let mut positions = to_fill.positions(at);
            let moves = self.movegen.move_mask(&mut positions);
            let words @ [a, b, c, d, e, f] = positions.words();
            to_deal.push(&words, new & moves.may_deal);
            for (mut moves, lanes) in moves.by_sixteens(new) {
                while let Some((fill, filling)) = moves.take_fill(lanes) {
                    fills.push(&[a, b, c, d, e, f, fill], filling);
                }
            }
        }
    }

    #[inline(always)]
    fn make_fills(&mut self, next_card: Option<NextCard>, beneath: bool) {
        let list = 0..self.memory.fills.len;
        for at in vectors::<L>(&list) {
            let (mut positions, present) = self.memory.fills.load(at, list.end);
            let fill = self.memory.fills.row(at, WORDS);
            fills::make(&mut positions, fill, &self.movegen.lookups);
            let before = positions.sum();
            let tops = self.movegen.auto_discard(&mut positions, beneath);
            let can_wait = match next_card {
                Some(card) => bitmask(card.avoids_column(fill) & positions.sum().simd_eq(before)),
                None => 0,
            };
            self.enqueue(positions, &tops, present, present & !can_wait, next_card);
        }
    }

    /// Puts each position in `to_fill` if it has a fill to try, and otherwise in `to_deal`.
    #[inline(always)]
    fn enqueue(
        &mut self,
        mut positions: Positions<L>,
        tops: &[L::Pairs; 2],
        present: LaneBits,
        needs_deal: LaneBits,
        next_card: Option<NextCard>,
    ) {
        let mut to_fill = positions.has_gap();
        if let Some(card) = next_card {
            to_fill &= !card.mark(&mut positions, tops);
        }
        self.memory.to_fill.push(&positions.words(), present & bitmask(to_fill));
        self.memory.to_deal.push(&positions.words(), needs_deal & !bitmask(to_fill));
    }

    /// Keeps only the step's positions whose lower bound is below the cutoff, in a new list.
    #[inline(always)]
    pub fn prune_by_bound(&mut self, step: &mut Step) {
        let is_any_line_of_interest = self.ctx.cutoff > self.ctx.best.left_max;
        if is_any_line_of_interest || !self.memory.holds(step.positions.len()) {
            return;
        }
        let (to_deal, cutoff) = (&mut self.memory.to_deal, self.ctx.cutoff);
        let start = to_deal.start_list();
        for at in vectors::<L>(&step.positions) {
            let (stored, present) =
                (to_deal.positions(at), first_lanes::<L>(step.positions.end - at));
            let mut positions = stored;
            unmark(&mut positions);
            let bound = lower_bound(positions, &self.movegen, step.round, cutoff == 1);
            to_deal.push(&stored.words(), present & bitmask(bound.simd_lt(i16::from(cutoff))));
        }
        step.positions = start..to_deal.len;
    }

    /// Records the best of these positions of the last round, if it is below the cutoff. Only
    /// `to_deal` needs scoring: any other position has a move that must be made, and no move leaves
    /// more cards.
    #[inline(never)]
    pub fn score(&mut self, list: Range<usize>) -> SearchResult {
        vectorized!(self.cpu, {
            for at in vectors::<L>(&list) {
                let (positions, present) = self.memory.to_deal.load(at, list.end);
                let left = popcount(&positions.columns) - SUITS as i16;
                let better = present & bitmask(left.simd_lt(i16::from(self.ctx.cutoff)));
                if let Some(lane) = ones(better.into()).min_by_key(|&lane| left[lane]) {
                    let position = positions.broadcast(lane);
                    let line = |game: &_| line::to(&position, game, &self.movegen, &self.memory);
                    self.ctx.record_line(left[lane] as u8, line);
                }
            }
        });
        self.ctx.halt_if_done()
    }
}
