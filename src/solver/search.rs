//! The order of the search.
//!
//! It goes breadth first, since vectors need long lists and repeats then meet while they are fresh
//! in the cache. Two things are added to that. Whenever the lists have grown enough, a *scout* runs
//! ahead with only the most promising tables, to find a win or a good score to beat. And a list
//! that is too long for the memory left is searched to the end in parts, one after another.

use std::ops::ControlFlow::{Break, Continue};

use super::budget::{Budget, Flow, Stop};
use super::floor::{self, floor};
use super::lanes::{Lanes, vectorized};
use super::layout::Layout;
use super::memory::{Action, Memory, Step};
use super::pile::parts;
use super::play::Play;
use super::scout::{Schedule, narrowed};
use super::seen::Seen;
use super::tables::Tables;
use super::{Goal, Job, Solution};

/// One search of one game.
pub struct Search<'a, L: Lanes, const N: usize> {
    pub cpu: L::Cpu,
    pub job: Job<'a>,
    pub play: Play<'a, L, N>,
    pub memory: &'a mut Memory<L::Lane, N>,
    pub budget: Budget<'a>,
    pub best: Solution,
    /// Only lines that leave fewer cards than this are of interest.
    pub bar: u8,
    /// The first round whose tables are checked against the floor; before it, too few fail.
    pub first_floored_round: usize,
    /// While scouting, the most tables that a step keeps.
    width: Option<usize>,
    schedule: Schedule,
    /// How many lists are being searched in parts.
    splits: usize,
}

impl<'a, L: Lanes, const N: usize> Search<'a, L, N> {
    pub fn solve(
        cpu: L::Cpu,
        job: Job<'a>,
        layout: &'a Layout<N>,
        memory: &'a mut Memory<L::Lane, N>,
    ) -> Solution {
        let mut search = vectorized!(L, cpu, Self::new(cpu, job, layout, memory));
        if search.best.left_min < search.bar {
            let first = Step { action: Action::Deal, round: 0, tables: 0..1 };
            if search.explore(first) != Break(Stop::GaveUp) {
                search.best.left_min = search.bar;
            }
        }
        Solution { nodes: search.budget.nodes, ..search.best }
    }

    #[inline(always)]
    fn new(
        cpu: L::Cpu,
        job: Job<'a>,
        layout: &'a Layout<N>,
        memory: &'a mut Memory<L::Lane, N>,
    ) -> Self {
        let start = Tables::<L, N>::empty(cpu);
        memory.trail.clear();
        memory.open.cut_back(0);
        memory.ready.cut_back(0);
        memory.ready.push(&start, 1);

        let floored = job.pruning.frozen_suits && N <= floor::MOST_COLUMNS;
        let (left_min, first_floored_round) = if floored {
            (floor(layout, &start, 0).lane(0) as u8, floor::first_useful_round(layout))
        } else {
            (0, usize::MAX)
        };
        let left_max = job.game.table().left() as u8;
        Self {
            cpu,
            job,
            play: Play::new(cpu, layout, job.pruning),
            memory,
            budget: Budget::new(job.query.max_nodes, job.interrupted),
            best: Solution { left_min, left_max, nodes: 0, moves: Vec::new() },
            bar: if job.query.goal == Goal::Win { 1 } else { left_max + 1 },
            first_floored_round,
            width: None,
            schedule: Schedule::new(job),
            splits: 0,
        }
    }

    /// Searches all that follows from `step`, and leaves the piles as it found them.
    fn explore(&mut self, mut step: Step) -> Flow {
        let Memory { open, ready, trail, .. } = self.memory;
        let (open_mark, ready_mark, trail_mark) = (open.len(), ready.len(), trail.len());
        let mut first_ready = ready.start_list();
        while !step.tables.is_empty() {
            if let Some(width) = self.width {
                step = narrowed::<L, N>(self.cpu, self.memory, step, width);
            } else if let Some(width) = self.schedule.scout(&step, self.play.layout.last_round()) {
                self.scout(step.clone(), width)?;
            }
            if step.action == Action::Deal {
                first_ready = self.memory.ready.start_list();
            }
            let first_open = self.memory.open.start_list();
            self.take(&step)?;
            // The deal waits until the round's moves are exhausted, to take all its tables at once.
            let opened = first_open..self.memory.open.len();
            let ready = first_ready..self.memory.ready.len();
            step = if opened.is_empty() {
                Step { action: Action::Deal, round: step.round + 1, tables: ready }
            } else {
                Step { action: Action::Move, round: step.round, tables: opened }
            };
        }
        self.memory.open.cut_back(open_mark);
        self.memory.ready.cut_back(ready_mark);
        self.memory.trail.truncate(trail_mark);
        Continue(())
    }

    fn scout(&mut self, from: Step, width: usize) -> Flow {
        // A scout that had to forget could go round in circles of lone moves.
        let width = width.min(self.memory.scouted.capacity() / 16);
        self.memory.scouted.clear();
        self.width = Some(width);
        self.explore(from)?;
        self.width = None;
        Continue(())
    }

    /// Takes `step`, or else searches its list to the end in parts.
    fn take(&mut self, step: &Step) -> Flow {
        let Some(room) = self.memory.room() else { return Break(Stop::GaveUp) };
        if step.tables.len() > room {
            return self.explore_in_parts(step, room);
        }
        self.memory.trail.push(step.clone());
        match step.action {
            Action::Move => self.branch(step),
            Action::Deal => {
                // Unless other parts are waiting, no earlier round is ever returned to.
                if self.splits == 0 {
                    self.seen().clear();
                }
                self.deal(step)
            }
        }
    }

    /// The tables branched on by the scout if one is out, or else by the search proper.
    #[inline(always)]
    pub fn seen(&mut self) -> &mut Seen {
        if self.width.is_some() { &mut self.memory.scouted } else { &mut self.memory.seen }
    }

    fn explore_in_parts(&mut self, step: &Step, length: usize) -> Flow {
        self.splits += 1;
        for tables in parts(&step.tables, length) {
            self.explore(Step { tables, ..*step })?;
        }
        self.splits -= 1;
        Continue(())
    }
}
