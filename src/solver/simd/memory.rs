//! What a search keeps, and how much of it.

use std::ops::Range;

use super::arena::{Arena, MARGIN, PAGE};
use super::lanes::LANES;
use super::positions::WORDS;
use super::transposition::TranspositionTable;
use crate::solver::alloc::{Mapped, OutOfMemory};
use crate::solver::budget::{Halt, SearchResult};

/// Half the columns are tops and half are gaps.
const MOST_FILLS: usize = 2 * 2;

pub type PositionArena<'a> = Arena<'a, WORDS, { (1 << 20) + MARGIN }>;
/// The tables of one page, each with one of its fills.
type FillArena<'a> = Arena<'a, { WORDS + 1 }, { 2 * MOST_FILLS * PAGE + MARGIN }>;

/// What is done to each table of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StepKind {
    Deal,
    /// Every fill.
    Fill,
}

/// One step of a search.
#[derive(Clone)]
pub struct Step {
    pub kind: StepKind,
    /// The round that the resulting tables are in.
    pub round: usize,
    /// A list in the pile of that work.
    pub positions: Range<usize>,
}

/// What is kept from game to game.
pub struct Buffers {
    words: Mapped,
    sets: Box<[TranspositionTable; 2]>,
    steps: Vec<Step>,
    heuristics: Vec<[i16; LANES]>,
}

impl Buffers {
    pub fn new() -> Result<Self, OutOfMemory> {
        let words = Mapped::zeroed(2 * PositionArena::BYTES + FillArena::BYTES, false)?;
        Ok(Self {
            words,
            sets: Box::new([TranspositionTable::new(), TranspositionTable::new()]),
            steps: Vec::new(),
            heuristics: Vec::new(),
        })
    }

    /// The memory of a new search, which touches at most `limit` bytes.
    #[inline(always)]
    pub fn workspace(&mut self, limit: usize, has_cycles: bool) -> Workspace<'_> {
        let (mut words, [transpositions, beam_transpositions]) =
            (self.words.items(), &mut *self.sets);
        transpositions.start_game(limit / 2, has_cycles);
        beam_transpositions.start_game(limit / 16, has_cycles);
        self.steps.clear();
        Workspace {
            capacity: (limit / 64).min(PositionArena::CAPACITY - PAGE),
            to_deal: Arena::within(&mut words),
            to_fill: Arena::within(&mut words),
            fills: Arena::within(&mut words),
            transpositions,
            beam_transpositions,
            steps: &mut self.steps,
            heuristics: &mut self.heuristics,
        }
    }
}

/// The storage of one search.
pub struct Workspace<'a> {
    /// The most tables in a pile.
    capacity: usize,
    /// Settled tables that wait for a deal.
    pub to_deal: PositionArena<'a>,
    /// Settled tables that have a gap.
    pub to_fill: PositionArena<'a>,
    pub fills: FillArena<'a>,
    /// The open tables that have been branched on. Most repeats start from those, so to look up the
    /// others as well costs more than it saves.
    pub transpositions: &'a mut TranspositionTable,
    /// The same for a scout, which follows up only some of them. The two trade places while it is out.
    pub beam_transpositions: &'a mut TranspositionTable,
    /// The steps that led to the lists now in the piles.
    pub steps: &'a mut Vec<Step>,
    /// A scout's ranks for one list.
    pub heuristics: &'a mut Vec<[i16; LANES]>,
}

impl Workspace<'_> {
    /// Whether there is room for so many more tables in each pile.
    #[inline(always)]
    pub fn holds(&self, positions: usize) -> bool {
        self.to_deal.len().max(self.to_fill.len()) + positions <= self.capacity
    }

    /// Whether a step of so many tables leaves room to spare.
    #[inline(always)]
    pub fn is_roomy_for(&self, positions: usize) -> bool {
        self.holds(positions * (MOST_FILLS + 1) + self.capacity / 4)
    }

    /// The most tables that the next step may take, so that all their successors fit. Steps shrink
    /// as the piles fill, down to a single vector, so in practice they are never full.
    pub fn room(&self) -> SearchResult<usize> {
        let free = self
            .capacity
            .checked_sub(self.to_deal.len().max(self.to_fill.len()))
            .ok_or(Halt::MemoryLimit)?;
        let comfortable = free.saturating_sub(self.capacity / 4) / (MOST_FILLS + 1);
        Ok(comfortable.max(1).next_multiple_of(LANES))
    }
}
