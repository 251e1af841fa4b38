//! The order of the SIMD search.
//!
//! It is breadth first, since vectors need long lists, and repeats then meet while they are still
//! in the cache. Two things are added to that. Whenever the lists have grown enough, a beam search
//! runs ahead with only the most promising positions, to find a win or a good score to beat. And a
//! list that is too long for the memory left is searched to the end in parts, one after another.

use std::mem::swap;

use super::arena::parts;
use super::beam::{BeamSchedule, narrow};
use super::lanes::Lanes;
use super::layout::LaneLayout;
use super::lower_bound::lower_bound;
use super::memory::{Memory, Step, StepKind};
use super::movegen::MoveGen;
use super::positions::Positions;
use crate::cpu::vectorized;
use crate::solver::budget::SearchResult;
use crate::solver::context::Context;
use crate::solver::pruning::{frozen_suits, late_fills};

/// One search of one game. Its inner loops are in [`expand`](super::expand).
pub struct Search<'a, 'j, L: Lanes> {
    pub cpu: L::Cpu,
    pub ctx: &'a mut Context<'j>,
    pub movegen: MoveGen<'a, L>,
    pub memory: Memory<'a, L>,
    pub defers_fills: bool,
    last_round: usize,
    /// The first round whose positions are checked against the lower bound; before it, too few
    /// fail.
    first_bounded_round: Option<usize>,
    /// During a beam search, its width.
    width: Option<usize>,
    beams: BeamSchedule,
    /// How many lists are being searched in parts.
    splits: usize,
}

impl<'a, 'j, L: Lanes> Search<'a, 'j, L> {
    /// Tells `ctx` of each better line that the schedule's rules allow.
    #[inline(always)]
    pub fn run(
        cpu: L::Cpu,
        ctx: &'a mut Context<'j>,
        layout: &'a LaneLayout,
        mut memory: Memory<'a, L>,
    ) -> SearchResult {
        let (schedule, rules, pruning) = (layout.schedule, layout.schedule.rules, ctx.pruning);
        let (start, movegen) = (Positions::empty(cpu), MoveGen::new(cpu, layout, pruning));
        memory.to_deal.push(&start.words(), 1);

        let first_bounded_round = frozen_suits::first_pruning_round(schedule, pruning.frozen_suits);
        if first_bounded_round.is_some() {
            let round = frozen_suits::first_root_round(schedule);
            ctx.raise_lower_bound(lower_bound(start, &movegen, round, false)[0] as u8);
        }
        ctx.halt_if_done()?;
        let mut search = Self {
            cpu,
            ctx,
            movegen,
            memory,
            defers_fills: pruning.late_fills && late_fills::holds(rules),
            last_round: schedule.last_round(),
            first_bounded_round,
            width: None,
            beams: BeamSchedule::new(rules, pruning),
            splits: 0,
        };
        search.explore(Step { kind: StepKind::Deal, round: 0, positions: 0..1 })
    }

    /// Searches all that follows from `step`, and leaves the arenas as it found them.
    #[inline(never)]
    fn explore(&mut self, step: Step) -> SearchResult {
        let Memory { to_fill, to_deal, steps, .. } = &self.memory;
        let (fill_len, deal_len, steps_len) = (to_fill.len, to_deal.len, steps.len());
        vectorized!(self.cpu, self.take_steps(step))?;
        (self.memory.to_fill.len, self.memory.to_deal.len) = (fill_len, deal_len);
        self.memory.steps.truncate(steps_len);
        Ok(())
    }

    #[inline(always)]
    fn take_steps(&mut self, mut step: Step) -> SearchResult {
        let mut first_to_deal = self.memory.to_deal.start_list();
        while !step.positions.is_empty() {
            self.start_or_narrow_beam(&mut step)?;
            if step.kind == StepKind::Deal {
                first_to_deal = self.memory.to_deal.start_list();
            }
            let (first_to_fill, first_new) =
                (self.memory.to_fill.start_list(), self.memory.to_deal.len);
            self.take(&step)?;
            let is_last = step.round == self.last_round;
            if is_last {
                self.score(first_new..self.memory.to_deal.len)?;
            }
            // The deal waits until the round's moves are exhausted, to take all its positions at
            // once.
            let to_fill = first_to_fill..self.memory.to_fill.len;
            let to_deal = first_to_deal..self.memory.to_deal.len;
            if !to_fill.is_empty() {
                step = Step { kind: StepKind::Fill, round: step.round, positions: to_fill };
            } else if is_last {
                break;
            } else {
                step = Step { kind: StepKind::Deal, round: step.round + 1, positions: to_deal };
                if self.first_bounded_round.is_some_and(|first| step.round > first) {
                    self.prune_by_bound(&mut step);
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
                narrow(self.cpu, &mut self.memory, step, width)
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
        self.width = Some(width.min(self.memory.beam_tt.capacity() / 32));
        self.memory.beam_tt.clear()?;
        swap(&mut self.memory.tt, &mut self.memory.beam_tt);
        let result = self.explore(from);
        swap(&mut self.memory.tt, &mut self.memory.beam_tt);
        self.width = None;
        result
    }

    /// Takes `step`, or else searches its list to the end in parts.
    #[inline(always)]
    fn take(&mut self, step: &Step) -> SearchResult {
        let room = self.memory.room()?;
        if step.positions.len() > room {
            self.splits += 1;
            for positions in parts(&step.positions, room) {
                self.explore(Step { positions, ..*step })?;
            }
            self.splits -= 1;
            return Ok(());
        }
        self.memory.steps.push(step.clone());
        match step.kind {
            StepKind::Fill => self.branch(step),
            StepKind::Deal => {
                // Unless other parts are waiting, no earlier round is ever returned to.
                if self.splits == 0 {
                    self.memory.tt.clear()?;
                }
                self.deal(step)
            }
        }
    }
}
