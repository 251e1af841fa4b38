//! The order of the search.
//!
//! It goes breadth first, since vectors need long lists and repeats then meet while they are fresh
//! in the cache. Two things are added to that. Whenever the lists have grown enough, a *scout* runs
//! ahead with only the most promising tables, to find a win or a good score to beat. And a list
//! that is too long for the memory left is searched to the end in parts, one after another.

use std::mem::swap;

use fearless_simd::prelude::*;

use super::arena::parts;
use super::beam::{BeamSchedule, narrow};
use super::expand::Expander;
use super::lanes::vectorized;
use super::layout::LaneLayout;
use super::lower_bound::lower_bound;
use super::memory::{Step, StepKind, Workspace};
use super::movegen::MoveGen;
use super::positions::Positions;
use crate::solver::budget::{Halt, SearchResult};
use crate::solver::context::Context;
use crate::solver::pruning::{frozen_suits, late_fills};

/// One search of one game.
pub struct Search<'a, 'j, S: Simd> {
    expander: Expander<'a, 'j, S>,
    last_round: usize,
    /// The first round whose tables are checked against the floor; before it, too few fail.
    first_bounded_round: usize,
    /// While scouting, the most tables that a step keeps.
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
        workspace: Workspace<'a>,
    ) -> SearchResult {
        let mut search = vectorized!(cpu, Self::new(cpu, ctx, layout, workspace));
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
        mut workspace: Workspace<'a>,
    ) -> Self {
        let (schedule, rules, pruning) = (layout.schedule, layout.schedule.rules, ctx.pruning);
        let (start, movegen) = (Positions::empty(cpu), MoveGen::new(cpu, layout, pruning));
        workspace.to_deal.push(&start.words(), 1);

        let mut first_bounded_round = usize::MAX;
        if pruning.frozen_suits && frozen_suits::holds(rules) {
            ctx.raise_lower_bound(
                lower_bound(start, &movegen, frozen_suits::first_root_round(schedule))[0] as u8,
            );
            first_bounded_round = frozen_suits::first_pruning_round(schedule);
        }
        let defers_fills = pruning.late_fills && late_fills::holds(rules);
        Self {
            expander: Expander { cpu, ctx, movegen, workspace, defers_fills },
            last_round: schedule.last_round(),
            first_bounded_round,
            width: None,
            beams: BeamSchedule::new(rules, pruning),
            splits: 0,
        }
    }

    /// Searches all that follows from `step`, and leaves the piles as it found them.
    #[inline(never)]
    fn explore(&mut self, step: Step) -> SearchResult {
        let Workspace { to_fill, to_deal, steps, .. } = &self.expander.workspace;
        let (open_mark, ready_mark, trail_mark) = (to_fill.len(), to_deal.len(), steps.len());
        vectorized!(self.expander.cpu, self.take_steps(step))?;
        self.expander.workspace.to_fill.truncate(open_mark);
        self.expander.workspace.to_deal.truncate(ready_mark);
        self.expander.workspace.steps.truncate(trail_mark);
        Ok(())
    }

    #[inline(always)]
    fn take_steps(&mut self, mut step: Step) -> SearchResult {
        let mut first_ready = self.expander.workspace.to_deal.start_list();
        while !step.positions.is_empty() {
            self.start_or_narrow_beam(&mut step)?;
            if step.kind == StepKind::Deal {
                first_ready = self.expander.workspace.to_deal.start_list();
            }
            let (first_open, first_new) = (
                self.expander.workspace.to_fill.start_list(),
                self.expander.workspace.to_deal.len(),
            );
            self.take(&step)?;
            let is_last = step.round == self.last_round;
            if is_last {
                let new = first_new..self.expander.workspace.to_deal.len();
                self.expander.score(new)?;
            }
            // The deal waits until the round's moves are exhausted, to take all its tables at once.
            let opened = first_open..self.expander.workspace.to_fill.len();
            let to_deal = first_ready..self.expander.workspace.to_deal.len();
            if !opened.is_empty() {
                step = Step { kind: StepKind::Fill, round: step.round, positions: opened };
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
            // To choose costs more than a few tables too many do.
            Some(width) if step.positions.len() > 2 * width => {
                Ok(narrow(self.expander.cpu, &mut self.expander.workspace, step, width)?)
            }
            Some(_) => Ok(()),
            None => match self.beams.due_width(step, self.last_round) {
                Some(width) => self.run_beam(step.clone(), width),
                None => Ok(()),
            },
        }
    }

    fn run_beam(&mut self, from: Step, width: usize) -> SearchResult {
        // A scout that had to forget could go round in circles of lone moves.
        self.width = Some(width.min(self.expander.workspace.beam_transpositions.capacity() / 32));
        self.expander.workspace.beam_transpositions.clear()?;
        swap(
            &mut self.expander.workspace.transpositions,
            &mut self.expander.workspace.beam_transpositions,
        );
        let result = self.explore(from);
        swap(
            &mut self.expander.workspace.transpositions,
            &mut self.expander.workspace.beam_transpositions,
        );
        self.width = None;
        result
    }

    /// Takes `step`, or else searches its list to the end in parts.
    #[inline(always)]
    fn take(&mut self, step: &Step) -> SearchResult {
        if !self.expander.workspace.is_roomy_for(step.positions.len()) {
            let room = self.expander.workspace.room()?;
            if step.positions.len() > room {
                return self.explore_in_parts(step, room);
            }
        }
        self.expander.workspace.steps.push(step.clone());
        match step.kind {
            StepKind::Fill => self.expander.branch(step),
            StepKind::Deal => {
                // Unless other parts are waiting, no earlier round is ever returned to.
                if self.splits == 0 {
                    self.expander.workspace.transpositions.clear()?;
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
