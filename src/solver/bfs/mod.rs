//! The one traversal of the general and the scalar search: breadth first, from deal to deal.
//!
//! A stage starts from the tables that deals have brought to it, makes every move until no new
//! table comes of it, and deals on what it has found. A *beam* does so with only the most promising
//! tables. A stage that is too large for the memory is played in parts, each to the end of the game.

mod frontier;
mod parents;
mod problem;

use multiversion::multiversion;

use self::frontier::Front;
use self::parents::{NOWHERE, Trail};
pub use self::problem::{Node, Spot, Steps, Walk};
use super::alloc::reserve;
use super::budget::{Flow, Halt};
use super::context::Job;
use crate::game::Move;

/// How many tables a beam's stage may come to, for each that it starts from. A beam of one only
/// deals, until the last stage.
const SPREAD: usize = 6;

/// The storage of a sweep.
pub struct Sweep<T> {
    limit: usize,
    stages: Vec<Stage<T>>,
    front: Front<T>,
    trail: Trail,
    found: Vec<(Move, T)>,
    /// An empty list, to spare asking the system for one.
    spare: Vec<Node<T>>,
}

struct Stage<T> {
    arrivals: Vec<Node<T>>,
    /// How much of the trail they need.
    trail: usize,
    /// The most of them that are known to fit at once.
    part: usize,
}

impl<T: Spot> Sweep<T> {
    /// A sweep that holds about `limit` bytes at most.
    pub fn new(limit: usize) -> Self {
        let (stages, trail, found, spare) = Default::default();
        Self { limit, stages, front: Front::new(), trail, found, spare }
    }

    /// The widest beam that there is room for.
    pub fn widest(&self) -> usize {
        self.limit / 16 / SPREAD / Front::<T>::BYTES_PER_TABLE
    }

    /// Plays every line of `walk`, or a beam of this `width`. Tells whether it left out none.
    pub fn run<W>(&mut self, walk: &mut W, width: Option<usize>, job: &mut Job) -> Flow<bool>
    where
        W: Walk<Spot = T>,
    {
        let stage = || Stage { arrivals: Vec::new(), trail: 0, part: usize::MAX };
        self.stages.clear();
        self.stages.resize_with(walk.last_stage() + 1, stage);
        self.trail.0.clear();
        self.arrive(0, walk.start(), NOWHERE)?;
        let (mut next, mut is_whole) = (Some(0), true);
        while let Some(stage) = next {
            is_whole &= play(self, walk, stage, width, job)?;
            let has_arrivals = |&stage: &usize| !self.stages[stage].arrivals.is_empty();
            next = (stage + 1..self.stages.len()).find(has_arrivals);
            if next.is_none() {
                next = (0..=stage).rfind(has_arrivals);
                let waiting = self.stages.iter().filter(|stage| !stage.arrivals.is_empty());
                self.trail.0.truncate(waiting.map(|stage| stage.trail).max().unwrap_or(0));
            }
        }
        Ok(is_whole)
    }

    #[inline(always)]
    fn arrive(&mut self, stage: usize, spot: T, earlier: u32) -> Flow {
        let Stage { arrivals, trail, .. } = &mut self.stages[stage];
        if arrivals.capacity() == 0 {
            std::mem::swap(arrivals, &mut self.spare);
        }
        reserve(arrivals, 1)?;
        arrivals.push(Node { spot, earlier, last: Move::Deal, queued: false });
        *trail = self.trail.0.len();
        Ok(())
    }

    /// How many tables a stage may have. The next needs as many, a part leaves some waiting, and
    /// folding and spare lists take more again. A larger share is no quicker.
    fn room(&self) -> usize {
        let waiting: usize = self.stages.iter().map(|stage| stage.arrivals.capacity()).sum();
        let used = waiting * size_of::<Node<T>>() + size_of_val(&self.trail.0[..]);
        (self.limit.saturating_sub(used) / 8).max(self.limit / 256) / Front::<T>::BYTES_PER_TABLE
    }

    /// Fills the front with the best of a stage's arrivals. Tells whether those are all.
    #[inline(always)]
    fn admit_best(&mut self, walk: &impl Walk<Spot = T>, stage: usize, width: usize) -> Flow<bool> {
        let (arrivals, mut order) = (&self.stages[stage].arrivals, Vec::new());
        let rank =
            |node: &Node<T>| if arrivals.len() > width { walk.rank(&node.spot, stage) } else { 0 };
        reserve(&mut order, arrivals.len())?;
        order.extend(arrivals.iter().zip(0..).map(|(node, at)| u64::from(rank(node)) << 32 | at));
        order.sort_unstable();
        self.front.restart(2 * width.min(order.len()))?;
        for place in order {
            if self.front.nodes.len() == width {
                return Ok(false);
            }
            self.front.add(arrivals[place as u32 as usize])?;
        }
        Ok(true)
    }

    /// Makes the moves of every table in the front. Tells whether it did before there were `most`.
    #[inline(always)]
    fn spread<W>(
        &mut self,
        walk: &mut W,
        stage: usize,
        most: usize,
        is_beam: bool,
        job: &mut Job,
    ) -> Flow<bool>
    where
        W: Walk<Spot = T>,
    {
        let is_last = stage == walk.last_stage();
        while let Some(node) = self.front.take(is_beam) {
            if is_last {
                walk.finish(&node.spot, job, &|| self.trail.steps_to(&node))?;
            }
            if self.front.nodes.len() > most {
                return Ok(false);
            }
            walk.moves(&node.spot, stage, &mut self.found);
            if !self.found.is_empty() {
                let earlier = self.trail.note(&node)?;
                job.budget.spend(W::COST * self.found.len())?;
                for &(last, spot) in &self.found {
                    self.front.add(Node { spot, earlier, last, queued: false })?;
                }
                self.found.clear();
            }
        }
        Ok(true)
    }
}

/// Plays a stage, or as much of it as there is room for. Tells whether it dropped nothing.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn play<W: Walk>(
    sweep: &mut Sweep<W::Spot>,
    walk: &mut W,
    stage: usize,
    width: Option<usize>,
    job: &mut Job,
) -> Flow<bool> {
    let (count, noted) = (sweep.stages[stage].arrivals.len(), sweep.trail.0.len());
    sweep.found.clear();
    let (is_whole, postponed) = loop {
        let part = count.min(sweep.stages[stage].part);
        let (has_all, most) = if let Some(width) = width {
            // The last stage is where a win is, and has no later one to feed.
            let spare = if stage == walk.last_stage() { 1000 } else { 0 };
            (sweep.admit_best(walk, stage, width)?, SPREAD * (width - 1) + spare)
        } else {
            sweep.front.restart(2 * part)?;
            for &node in &sweep.stages[stage].arrivals[count - part..] {
                sweep.front.add(node)?;
            }
            let all = sweep.limit / 2 / Front::<W::Spot>::BYTES_PER_TABLE;
            (true, if part == 1 { all } else { sweep.room() })
        };
        let mut has_spread = sweep.spread(walk, stage, most, width.is_some(), job)?;
        if (has_spread || width.is_some()) && stage < walk.last_stage() {
            // Tables that are added now need no place in the index.
            let most = if width.is_some() { usize::MAX } else { most * 3 / 2 };
            has_spread &= walk.thin(&mut sweep.front.nodes, stage, most, job)?;
        }
        match part {
            _ if has_spread || width.is_some() => break (has_all && has_spread, count - part),
            1 => return Err(Halt::Full),
            _ => sweep.stages[stage].part = part / 2,
        }
        sweep.trail.0.truncate(noted);
    };
    let arrivals = &mut sweep.stages[stage].arrivals;
    arrivals.truncate(postponed);
    if postponed == 0 {
        sweep.spare = std::mem::take(arrivals);
    } else if postponed < arrivals.capacity() / 2 {
        arrivals.shrink_to_fit();
    }
    if stage < walk.last_stage() {
        for at in 0..sweep.front.nodes.len() {
            if let Some((next, spot)) = walk.deal(&sweep.front.nodes[at].spot, stage) {
                job.budget.spend(W::COST)?;
                let earlier = sweep.trail.note(&sweep.front.nodes[at])?;
                sweep.arrive(next, spot, earlier)?;
            }
        }
    }
    Ok(is_whole)
}
