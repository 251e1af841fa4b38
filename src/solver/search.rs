//! The order of the search.
//!
//! It goes breadth first, since vectors need long lists and repeats then meet while they are fresh
//! in the cache. Two things are added to that. Whenever the lists have grown enough, a *scout* runs
//! ahead with only the most promising tables, to find a win or a good score to beat. And a list
//! that is too long for the memory left is searched to the end in parts, one after another.

use std::mem::swap;

use super::budget::{Flow, Stop};
use super::cuts::frozen_suits::{self, floor};
use super::job::Job;
use super::lanes::{Lanes, vectorized};
use super::layout::Layout;
use super::memory::{Action, Memory, Step};
use super::pile::parts;
use super::play::Play;
use super::scout::{Schedule, narrow};
use super::tables::Tables;

/// One search of one game.
pub struct Search<'a, 'j, L: Lanes, const N: usize> {
    pub cpu: L::Cpu,
    pub job: &'a mut Job<'j>,
    pub play: Play<'a, L, N>,
    pub memory: &'a mut Memory<L::Lane, N>,
    /// The first round whose tables are checked against the floor; before it, too few fail.
    pub first_floored_round: usize,
    /// While scouting, the most tables that a step keeps.
    width: Option<usize>,
    schedule: Schedule,
    /// How many lists are being searched in parts.
    splits: usize,
}

impl<'a, 'j, L: Lanes, const N: usize> Search<'a, 'j, L, N> {
    /// Tells `job` of each better line that the layout's rules allow.
    pub fn run(
        cpu: L::Cpu,
        job: &'a mut Job<'j>,
        layout: &'a Layout<N>,
        memory: &'a mut Memory<L::Lane, N>,
    ) -> Flow {
        let mut search = vectorized!(L, cpu, Self::new(cpu, job, layout, memory));
        if search.job.is_done() {
            return Err(Stop::Proven);
        }
        search.explore(Step { action: Action::Deal, round: 0, tables: 0..1 })
    }

    #[inline(always)]
    fn new(
        cpu: L::Cpu,
        job: &'a mut Job<'j>,
        layout: &'a Layout<N>,
        memory: &'a mut Memory<L::Lane, N>,
    ) -> Self {
        let start = Tables::<L, N>::empty(cpu);
        memory.clear(layout.rules.lone_moves);
        memory.ready.push(&start, L::first(cpu, 1));

        let mut first_floored_round = usize::MAX;
        if job.pruning.frozen_suits && frozen_suits::holds(layout.rules) {
            job.rule_out_below(
                floor(layout, &start, frozen_suits::first_telling_round(layout)).lane(0) as u8,
            );
            first_floored_round = frozen_suits::first_useful_round(layout);
        }
        Self {
            cpu,
            play: Play::new(cpu, layout, job.pruning),
            memory,
            first_floored_round,
            width: None,
            schedule: Schedule::new(layout.rules, job.pruning),
            splits: 0,
            job,
        }
    }

    /// Searches all that follows from `step`, and leaves the piles as it found them.
    #[inline(never)]
    fn explore(&mut self, step: Step) -> Flow {
        let Memory { open, ready, trail, .. } = self.memory;
        let (open_mark, ready_mark, trail_mark) = (open.len(), ready.len(), trail.len());
        vectorized!(L, self.cpu, self.take_steps(step))?;
        self.memory.open.cut_back(open_mark);
        self.memory.ready.cut_back(ready_mark);
        self.memory.trail.truncate(trail_mark);
        Ok(())
    }

    #[inline(always)]
    fn take_steps(&mut self, mut step: Step) -> Flow {
        let mut first_ready = self.memory.ready.start_list();
        while !step.tables.is_empty() {
            self.scout_or_narrow(&mut step)?;
            if step.action == Action::Deal {
                first_ready = self.memory.ready.start_list();
            }
            let (first_open, first_new) = (self.memory.open.start_list(), self.memory.ready.len());
            self.take(&step)?;
            let is_last = step.round == self.play.layout.last_round();
            if is_last {
                let new = first_new..self.memory.ready.len();
                self.score(new)?;
            }
            // The deal waits until the round's moves are exhausted, to take all its tables at once.
            let opened = first_open..self.memory.open.len();
            let ready = first_ready..self.memory.ready.len();
            if !opened.is_empty() {
                step = Step { action: Action::Move, round: step.round, tables: opened };
            } else if is_last {
                break;
            } else {
                step = Step { action: Action::Deal, round: step.round + 1, tables: ready };
                if step.round > self.first_floored_round {
                    self.drop_hopeless(&mut step)?;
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
                Ok(narrow::<L, N>(self.cpu, self.memory, step, width)?)
            }
            Some(_) => Ok(()),
            None => match self.schedule.scout(step, self.play.layout.last_round()) {
                Some(width) => self.scout(step.clone(), width),
                None => Ok(()),
            },
        }
    }

    fn scout(&mut self, from: Step, width: usize) -> Flow {
        // A scout that had to forget could go round in circles of lone moves.
        self.width = Some(width.min(self.memory.scouted.capacity() / 32));
        self.memory.scouted.clear()?;
        swap(&mut self.memory.seen, &mut self.memory.scouted);
        let flow = self.explore(from);
        swap(&mut self.memory.seen, &mut self.memory.scouted);
        self.width = None;
        flow
    }

    /// Takes `step`, or else searches its list to the end in parts.
    #[inline(always)]
    fn take(&mut self, step: &Step) -> Flow {
        if !self.memory.has_reserved(step.tables.len()) {
            let room = self.memory.room()?;
            if step.tables.len() > room {
                return self.explore_in_parts(step, room);
            }
            self.memory.reserve(step.tables.len())?;
        }
        self.memory.trail.push(step.clone());
        match step.action {
            Action::Move => self.branch(step),
            Action::Deal => {
                // Unless other parts are waiting, no earlier round is ever returned to.
                if self.splits == 0 {
                    self.memory.seen.clear()?;
                }
                self.deal(step)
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
