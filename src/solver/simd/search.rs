//! The order of the SIMD search.
//!
//! It is breadth first, since vectors need long lists, and repeats then meet while they are still
//! in the cache. Two things are added to that. Whenever the lists have grown enough, a beam search
//! runs ahead with only the most promising positions, to find a win or a good score to beat. And a
//! list that is too long for the memory left is searched to the end in parts, one after another.

use std::mem::swap;

use fearless_simd::prelude::*;

use super::arena::parts;
use super::beam::{BeamSchedule, narrow};
use super::expand::Expander;
use super::lanes::vectorized;
use super::layout::LaneLayout;
use super::lower_bound::lower_bound;
use super::memory::{Memory, Step, StepKind};
use super::movegen::MoveGen;
use super::positions::Positions;
use crate::solver::budget::{Halt, SearchResult};
use crate::solver::context::Context;
use crate::solver::pruning::{frozen_suits, late_fills};

/// One search of one game.
pub struct Search<'a, 'j, S: Simd> {
    expander: Expander<'a, 'j, S>,
    last_round: usize,
    /// The first round whose positions are checked against the lower bound; before it, too few
    /// fail.
    first_bounded_round: usize,
    /// During a beam search, its width.
    width: Option<usize>,
    beams: BeamSchedule,
    /// How many lists are being searched in parts.
    splits: usize,
}

impl<'a, 'j, S: Simd> Search<'a, 'j, S> {
    /// Tells `ctx` of each better line that the schedule's rules allow.
    pub fn run(
        cpu: S,
        ctx: &'a mut Context<'j>,
        layout: &'a LaneLayout,
        memory: Memory<'a>,
    ) -> SearchResult {
        let mut search = vectorized!(cpu, Self::new(cpu, ctx, layout, memory));
        if search.expander.ctx.is_done() {
            return Err(Halt::Proven);
        }
        search.explore(Step { kind: StepKind::Deal, round: 0, positions: 0..1 })
    }

    #[inline(always)]
    fn new(
        cpu: S,
        ctx: &'a mut Context<'j>,
        layout: &'a LaneLayout,
        mut memory: Memory<'a>,
    ) -> Self {
        let (schedule, rules, pruning) = (layout.schedule, layout.schedule.rules, ctx.pruning);
        let (start, movegen) = (Positions::empty(cpu), MoveGen::new(cpu, layout, pruning));
        memory.to_deal.push(&start.words(), 1);

        let mut first_bounded_round = usize::MAX;
        if pruning.frozen_suits && frozen_suits::holds(rules) {
            ctx.raise_lower_bound(
                lower_bound(start, &movegen, frozen_suits::first_root_round(schedule))[0] as u8,
            );
            first_bounded_round = frozen_suits::first_pruning_round(schedule);
        }
        let defers_fills = pruning.late_fills && late_fills::holds(rules);
        Self {
            expander: Expander { cpu, ctx, movegen, memory, defers_fills },
            last_round: schedule.last_round(),
            first_bounded_round,
            width: None,
            beams: BeamSchedule::new(rules, pruning),
            splits: 0,
        }
    }

    /// Searches all that follows from `step`, and leaves the arenas as it found them.
    #[inline(never)]
    fn explore(&mut self, step: Step) -> SearchResult {
        let Memory { to_fill, to_deal, steps, .. } = &self.expander.memory;
        let (fill_len, deal_len, steps_len) = (to_fill.len(), to_deal.len(), steps.len());
        vectorized!(self.expander.cpu, self.take_steps(step))?;
        self.expander.memory.to_fill.truncate(fill_len);
        self.expander.memory.to_deal.truncate(deal_len);
        self.expander.memory.steps.truncate(steps_len);
        Ok(())
    }

    #[inline(always)]
    fn take_steps(&mut self, mut step: Step) -> SearchResult {
        let mut first_to_deal = self.expander.memory.to_deal.start_list();
        while !step.positions.is_empty() {
            self.start_or_narrow_beam(&mut step)?;
            if step.kind == StepKind::Deal {
                first_to_deal = self.expander.memory.to_deal.start_list();
            }
            let (first_to_fill, first_new) =
                (self.expander.memory.to_fill.start_list(), self.expander.memory.to_deal.len());
            self.take(&step)?;
            let is_last = step.round == self.last_round;
            if is_last {
                let new = first_new..self.expander.memory.to_deal.len();
                self.expander.score(new)?;
            }
            // The deal waits until the round's moves are exhausted, to take all its positions at
            // once.
            let to_fill = first_to_fill..self.expander.memory.to_fill.len();
            let to_deal = first_to_deal..self.expander.memory.to_deal.len();
            if !to_fill.is_empty() {
                step = Step { kind: StepKind::Fill, round: step.round, positions: to_fill };
            } else if is_last {
                break;
            } else {
                step = Step { kind: StepKind::Deal, round: step.round + 1, positions: to_deal };
                if step.round > self.first_bounded_round {
                    self.expander.prune_by_bound(&mut step);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn start_or_narrow_beam(&mut self, step: &mut Step) -> SearchResult {
        match self.width {
            // Narrowing has a cost, so a list may grow to twice the width first.
            Some(width) if step.positions.len() > 2 * width => {
                Ok(narrow(self.expander.cpu, &mut self.expander.memory, step, width)?)
            }
            Some(_) => Ok(()),
            None => match self.beams.due_width(step, self.last_round) {
                Some(width) => self.run_beam(step.clone(), width),
                None => Ok(()),
            },
        }
    }

    fn run_beam(&mut self, from: Step, width: usize) -> SearchResult {
        // The beam must fit its transposition table: if that forgot, lone moves could cycle for
        // ever.
        self.width = Some(width.min(self.expander.memory.beam_tt.capacity() / 32));
        self.expander.memory.beam_tt.clear()?;
        swap(&mut self.expander.memory.tt, &mut self.expander.memory.beam_tt);
        let result = self.explore(from);
        swap(&mut self.expander.memory.tt, &mut self.expander.memory.beam_tt);
        self.width = None;
        result
    }

    /// Takes `step`, or else searches its list to the end in parts.
    #[inline(always)]
    fn take(&mut self, step: &Step) -> SearchResult {
        if !self.expander.memory.is_roomy_for(step.positions.len()) {
            let room = self.expander.memory.room()?;
            if step.positions.len() > room {
                return self.explore_in_parts(step, room);
            }
        }
        self.expander.memory.steps.push(step.clone());
        match step.kind {
            StepKind::Fill => self.expander.branch(step),
            StepKind::Deal => {
                // Unless other parts are waiting, no earlier round is ever returned to.
                if self.splits == 0 {
                    self.expander.memory.tt.clear()?;
                }
                self.expander.deal(step)
            }
        }
    }

    fn explore_in_parts(&mut self, step: &Step, length: usize) -> SearchResult {
        self.splits += 1;
        for positions in parts(&step.positions, length) {
            self.explore(Step { positions, ..*step })?;
        }
        self.splits -= 1;
        Ok(())
    }
}
