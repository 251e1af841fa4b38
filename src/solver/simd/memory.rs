//! The memory of the SIMD search.

use std::ops::Range;

use super::arena::{Arena, MARGIN, PAGE};
use super::lanes::{Lanes, MOST_LANES};
use super::positions::WORDS;
use super::transposition::TranspositionTable;
use crate::solver::alloc::{Mapped, OutOfMemory};
use crate::solver::budget::{Halt, SearchResult};

/// The most fills that a position has: two tops, each with two gaps to go to.
const MOST_FILLS: usize = 2 * 2;

/// The sizes of the arenas.
const POSITIONS: usize = (1 << 20) + MARGIN;
const FILLS: usize = 2 * MOST_FILLS * PAGE + MARGIN;

/// What a step does to each position of its list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StepKind {
    Deal,
    Fill,
}

/// One pass over a list of positions, which makes the next lists.
#[derive(Clone)]
pub struct Step {
    pub kind: StepKind,
    /// The round that the resulting positions are in.
    pub round: usize,
    /// The list, as a range of `to_deal` or `to_fill`, according to `kind`.
    pub positions: Range<usize>,
}

/// The allocations that are kept from game to game.
#[derive(Default)]
pub struct Buffers {
    words: Mapped,
    tables: Box<[TranspositionTable; 2]>,
    steps: Vec<Step>,
    heuristics: Vec<i16>,
}

impl Buffers {
    pub fn new() -> Result<Self, OutOfMemory> {
        let bytes = size_of::<i16>() * (2 * WORDS * POSITIONS + (WORDS + 1) * FILLS);
        Ok(Self { words: Mapped::zeroed(bytes, false)?, ..Self::default() })
    }

    /// The memory of a new search, which touches at most `limit` bytes.
    #[inline(always)]
    pub fn memory<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        limit: usize,
        has_cycles: bool,
    ) -> Memory<'_, L> {
        let (mut words, [tt, beam_tt]) = (self.words.items(), &mut *self.tables);
        tt.start_game(limit / 2, has_cycles);
        beam_tt.start_game(limit / 16, has_cycles);
        self.steps.clear();
        Memory {
            capacity: (limit / 64).min(POSITIONS - MARGIN - PAGE),
            to_deal: Arena::within(cpu, &mut words),
            to_fill: Arena::within(cpu, &mut words),
            fills: Arena::within(cpu, &mut words),
            tt,
            beam_tt,
            steps: &mut self.steps,
            heuristics: &mut self.heuristics,
        }
    }
}

pub struct Memory<'a, L: Lanes> {
    /// The most positions in an arena.
    capacity: usize,
    /// Positions that wait for a deal. Like all stored positions, they have had their automatic
    /// discards.
    pub to_deal: Arena<'a, L, WORDS, POSITIONS>,
    /// Positions with a gap, whose fills are still to be made.
    pub to_fill: Arena<'a, L, WORDS, POSITIONS>,
    /// The positions of one page, each with one of its fills.
    pub fills: Arena<'a, L, { WORDS + 1 }, FILLS>,
    /// The transposition table: the positions of `to_fill` that have been expanded. Most repeats
    /// start from those, so looking up the others as well costs more than it saves.
    pub tt: &'a mut TranspositionTable,
    /// A beam's own table, since it expands only some positions. It is swapped with
    /// `tt` while the beam runs.
    pub beam_tt: &'a mut TranspositionTable,
    /// The steps that led to the lists now in the arenas.
    pub steps: &'a mut Vec<Step>,
    /// The heuristic values of the list that a beam is narrowing.
    pub heuristics: &'a mut Vec<i16>,
}

impl<L: Lanes> Memory<'_, L> {
    /// Whether each arena has room for this many more positions.
    #[inline(always)]
    pub fn holds(&self, positions: usize) -> bool {
        self.to_deal.len.max(self.to_fill.len) + positions <= self.capacity
    }

    /// The most positions that the next step may take, so that all their successors fit with a
    /// quarter of each arena to spare. Steps shrink as the arenas fill, down to a single vector, so
    /// in practice they are never full.
    #[inline(always)]
    pub fn room(&self) -> SearchResult<usize> {
        let used = self.to_deal.len.max(self.to_fill.len);
        let free = self.capacity.checked_sub(used).ok_or(Halt::MemoryLimit)?;
        let comfortable = free.saturating_sub(self.capacity / 4) / (MOST_FILLS + 1);
        Ok(comfortable.max(1).next_multiple_of(MOST_LANES))
    }
}
