//! The order of the search.
//!
//! It goes breadth first, since vectors need long lists and repeats then meet while they are fresh
//! in the cache. Two things are added to that. Whenever the lists have grown enough, a *scout* runs
//! ahead with only the most promising tables, to find a win or a good score to beat. And a list
//! that is too long for the memory left is searched to the end in parts, one after another.

use std::mem::swap;

use fearless_simd::prelude::*;

use super::arena::parts;
use super::beam::{Scouting, narrow};
use super::expand::Stepper;
use super::lanes::vectorized;
use super::layout::Numbering;
use super::lower_bound::floor;
use super::memory::{Memory, Step, Work};
use super::movegen::Play;
use super::positions::Tables;
use crate::solver::budget::{Flow, Halt};
use crate::solver::context::Job;
use crate::solver::pruning::{frozen_suits, late_fills};

/// One search of one game.
pub struct Search<'a, 'j, S: Simd> {
    on: Stepper<'a, 'j, S>,
    last_round: usize,
    /// The first round whose tables are checked against the floor; before it, too few fail.
    first_floored_round: usize,
    /// While scouting, the most tables that a step keeps.
    width: Option<usize>,
    scouting: Scouting,
    /// How many lists are being searched in parts.
    splits: usize,
}

impl<'a, 'j, S: Simd> Search<'a, 'j, S> {
    /// Tells `job` of each better line that the schedule's rules allow.
    pub fn run(cpu: S, job: &'a mut Job<'j>, numbering: &'a Numbering, memory: Memory<'a>) -> Flow {
        let mut search = vectorized!(cpu, Self::new(cpu, job, numbering, memory));
        if search.on.job.is_done() {
            return Err(Halt::Proven);
        }
        search.explore(Step { work: Work::Deal, round: 0, tables: 0..1 })
    }

    #[inline(always)]
    fn new(cpu: S, job: &'a mut Job<'j>, numbering: &'a Numbering, mut memory: Memory<'a>) -> Self {
        let (schedule, rules, pruning) =
            (numbering.schedule, numbering.schedule.rules, job.pruning);
        let (start, play) = (Tables::empty(cpu), Play::new(cpu, numbering, pruning));
        memory.ready.push(&start.numbers(), 1);

        let mut first_floored_round = usize::MAX;
        if pruning.frozen_suits && frozen_suits::holds(rules) {
            job.rule_out_below(
                floor(start, &play, frozen_suits::first_telling_round(schedule))[0] as u8,
            );
            first_floored_round = frozen_suits::first_useful_round(schedule);
        }
        let fills_late = pruning.late_fills && late_fills::holds(rules);
        Self {
            on: Stepper { cpu, job, play, memory, fills_late },
            last_round: schedule.last_round(),
            first_floored_round,
            width: None,
            scouting: Scouting::new(rules, pruning),
            splits: 0,
        }
    }

    /// Searches all that follows from `step`, and leaves the piles as it found them.
    #[inline(never)]
    fn explore(&mut self, step: Step) -> Flow {
        let Memory { open, ready, trail, .. } = &self.on.memory;
        let (open_mark, ready_mark, trail_mark) = (open.len(), ready.len(), trail.len());
        vectorized!(self.on.cpu, self.take_steps(step))?;
        self.on.memory.open.cut_back(open_mark);
        self.on.memory.ready.cut_back(ready_mark);
        self.on.memory.trail.truncate(trail_mark);
        Ok(())
    }

    #[inline(always)]
    fn take_steps(&mut self, mut step: Step) -> Flow {
        let mut first_ready = self.on.memory.ready.start_list();
        while !step.tables.is_empty() {
            self.scout_or_narrow(&mut step)?;
            if step.work == Work::Deal {
                first_ready = self.on.memory.ready.start_list();
            }
            let (first_open, first_new) =
                (self.on.memory.open.start_list(), self.on.memory.ready.len());
            self.take(&step)?;
            let is_last = step.round == self.last_round;
            if is_last {
                let new = first_new..self.on.memory.ready.len();
                self.on.score(new)?;
            }
            // The deal waits until the round's moves are exhausted, to take all its tables at once.
            let opened = first_open..self.on.memory.open.len();
            let ready = first_ready..self.on.memory.ready.len();
            if !opened.is_empty() {
                step = Step { work: Work::Fill, round: step.round, tables: opened };
            } else if is_last {
                break;
            } else {
                step = Step { work: Work::Deal, round: step.round + 1, tables: ready };
                if step.round > self.first_floored_round {
                    self.on.drop_hopeless(&mut step);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn scout_or_narrow(&mut self, step: &mut Step) -> Flow {
        match self.width {
            // To choose costs more than a few tables too many do.
            Some(width) if step.tables.len() > 2 * width => {
                Ok(narrow(self.on.cpu, &mut self.on.memory, step, width)?)
            }
            Some(_) => Ok(()),
            None => match self.scouting.scout(step, self.last_round) {
                Some(width) => self.scout(step.clone(), width),
                None => Ok(()),
            },
        }
    }

    fn scout(&mut self, from: Step, width: usize) -> Flow {
        // A scout that had to forget could go round in circles of lone moves.
        self.width = Some(width.min(self.on.memory.scouted.capacity() / 32));
        self.on.memory.scouted.clear()?;
        swap(&mut self.on.memory.seen, &mut self.on.memory.scouted);
        let flow = self.explore(from);
        swap(&mut self.on.memory.seen, &mut self.on.memory.scouted);
        self.width = None;
        flow
    }

    /// Takes `step`, or else searches its list to the end in parts.
    #[inline(always)]
    fn take(&mut self, step: &Step) -> Flow {
        if !self.on.memory.is_roomy_for(step.tables.len()) {
            let room = self.on.memory.room()?;
            if step.tables.len() > room {
                return self.explore_in_parts(step, room);
            }
        }
        self.on.memory.trail.push(step.clone());
        match step.work {
            Work::Fill => self.on.branch(step),
            Work::Deal => {
                // Unless other parts are waiting, no earlier round is ever returned to.
                if self.splits == 0 {
                    self.on.memory.seen.clear()?;
                }
                self.on.deal(step)
            }
        }
    }

    fn explore_in_parts(&mut self, step: &Step, length: usize) -> Flow {
        self.splits += 1;
        for tables in parts(&step.tables, length) {
            self.explore(Step { tables, ..*step })?;
        }
        self.splits -= 1;
        Ok(())
    }
}
