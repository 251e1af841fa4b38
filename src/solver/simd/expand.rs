//! The search's inner loops, each over a list of positions.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::arena::{PAGE, parts, vectors};
use super::deal::DealtCards;
use super::lanes::{LaneBits, Mask, Pairs, bitmask, first_lanes, popcount, vectorized};
use super::late_fills::{NextCard, marked, unmark};
use super::line;
use super::lower_bound::may_beat_cutoff;
use super::memory::{Memory, Step};
use super::movegen::{MoveGen, MoveMask};
use super::positions::{Positions, WORDS};
use crate::bits::ones;
use crate::game::SUITS;
use crate::solver::budget::{Halt, SearchResult};
use crate::solver::context::Context;

/// Makes the successors of lists of positions.
pub struct Expander<'a, 'j, S: Simd> {
    pub cpu: S,
    pub ctx: &'a mut Context<'j>,
    pub movegen: MoveGen<'a, S>,
    pub memory: Memory<'a>,
    pub defers_fills: bool,
}

impl<S: Simd> Expander<'_, '_, S> {
    /// The card that the fills of this round may wait for. The loops are compiled once with such a
    /// card and once without, so that neither pays for the other.
    #[inline(always)]
    fn next_card(&self, round: usize) -> Option<NextCard> {
        if self.defers_fills { Some(NextCard::of(self.movegen.layout, round + 1)) } else { None }
    }

    /// Deals on each position of the step, and enqueues the results.
    #[inline(always)]
    pub fn deal(&mut self, step: &Step) -> SearchResult {
        self.ctx.budget.spend(step.positions.len())?;
        match self.next_card(step.round) {
            Some(next) => self.deal_card(step, next),
            None => self.deal_row(step),
        }
        Ok(())
    }

    #[inline(always)]
    fn deal_card(&mut self, step: &Step, next: NextCard) {
        let layout = self.movegen.layout;
        let card = DealtCards::new(self.cpu, layout, step.round);
        for at in vectors(&step.positions) {
            let (mut positions, present) =
                self.memory.to_deal.load(self.cpu, at, step.positions.end);
            let unmarked = unmark(&mut positions);
            card.lay_on(&mut positions, unmarked);
            let tops = self.movegen.auto_discard(&mut positions);
            self.enqueue(positions, &tops, present, present, Some(next));
        }
    }

    /// Deals a row. The cards that it beats are the same in every position, so one mask removes
    /// them.
    #[inline(always)]
    fn deal_row(&mut self, step: &Step) {
        let layout = self.movegen.layout;
        let unbeaten = layout.unbeaten(self.cpu, step.round);
        let cards = DealtCards::new(self.cpu, layout, step.round).without_beaten_bottoms(&unbeaten);
        for at in vectors(&step.positions) {
            let (mut positions, present) =
                self.memory.to_deal.load(self.cpu, at, step.positions.end);
            cards.lay_on(&mut positions, Mask::splat(self.cpu, true));
            positions.keep_down_from(&unbeaten);
            let tops = self.movegen.auto_discard(&mut positions);
            self.enqueue(positions, &tops, present, present, None);
        }
    }

    /// Makes every fill on each position that is new, and enqueues the results.
    #[inline(always)]
    pub fn branch(&mut self, step: &Step) -> SearchResult {
        // A page at a time, so that the fills stay in the cache.
        for page in parts(&step.positions, PAGE) {
            self.memory.fills.truncate(0);
            self.memory.tt.make_room(page.len())?;
            self.list_fills(&page, step.round);
            self.ctx.budget.spend(self.memory.fills.len())?;
            match self.next_card(step.round) {
                Some(next) => self.make_fills(Some(next)),
                None => self.make_fills(None),
            }
        }
        Ok(())
    }

    /// Lists each new position once for each of its fills, so that they are made in full vectors.
    #[inline(always)]
    fn list_fills(&mut self, list: &Range<usize>, round: usize) {
        let Memory { to_deal, to_fill, tt, fills, .. } = &mut self.memory;
        for (vector, at) in vectors(list).enumerate() {
            tt.prepare(vector, &to_fill.positions(self.cpu, at));
        }
        for (at, &new) in vectors(list).zip(tt.insert(self.cpu, list.len(), round)) {
            let mut positions = to_fill.positions(self.cpu, at);
            let MoveMask { fills: mut untried, mut dead_weight_lanes, may_deal } =
                self.movegen.move_mask(&mut positions);
            let words @ [a, b, c, d, e, f] = positions.words();
            to_deal.push(&words, new & may_deal);
            while let filling @ 1.. =
                new & (bitmask(untried.simd_ne(0)) | std::mem::take(&mut dead_weight_lanes))
            {
                let fill = untried & -untried;
                fills.push(&[a, b, c, d, e, f, fill], filling);
                untried ^= fill;
            }
        }
    }

    #[inline(always)]
    fn make_fills(&mut self, next_card: Option<NextCard>) {
        let list = 0..self.memory.fills.len();
        for at in vectors(&list) {
            let (mut positions, present) = self.memory.fills.load(self.cpu, at, list.end);
            let fill = self.memory.fills.row(self.cpu, at, WORDS);
            self.movegen.fill(&mut positions, fill);
            let before = positions.sum();
            let tops = self.movegen.auto_discard(&mut positions);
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
        positions: Positions<S>,
        tops: &[Pairs<S>; 2],
        present: LaneBits,
        needs_deal: LaneBits,
        next_card: Option<NextCard>,
    ) {
        let (mut to_fill, mut positions) = (positions.has_gap(), positions);
        if let Some(card) = next_card {
            let waiting = to_fill & card.is_beaten(tops);
            (to_fill, positions) = (to_fill & !waiting, marked(positions, waiting));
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
        for at in vectors(&step.positions) {
            let (stored, present) =
                (to_deal.positions(self.cpu, at), first_lanes(step.positions.end - at));
            let mut positions = stored;
            unmark(&mut positions);
            to_deal.push(
                &stored.words(),
                present & bitmask(may_beat_cutoff(positions, &self.movegen, step.round, cutoff)),
            );
        }
        step.positions = start..to_deal.len();
    }

    /// Records the best of these positions of the last round, if it is below the cutoff. Only
    /// `to_deal` needs scoring: any other position has a move that must be made, and no move leaves
    /// more cards.
    #[inline(never)]
    pub fn score(&mut self, list: Range<usize>) -> SearchResult {
        vectorized!(self.cpu, self.improve(&list));
        if self.ctx.is_done() { Err(Halt::Proven) } else { Ok(()) }
    }

    #[inline(always)]
    fn improve(&mut self, list: &Range<usize>) {
        for at in vectors(list) {
            let (positions, present) = self.memory.to_deal.load(self.cpu, at, list.end);
            let left = popcount(&positions.columns) - SUITS as i16;
            let better = ones((present & bitmask(left.simd_lt(i16::from(self.ctx.cutoff)))).into());
            if let Some(lane) = better.min_by_key(|&lane| left[lane]) {
                let position = positions.broadcast(lane);
                self.ctx.record_line(left[lane] as u8, |game| {
                    line::to(&position, game, &self.movegen, &self.memory)
                });
            }
        }
    }
}
