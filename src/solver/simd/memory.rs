//! What a search keeps, and how much of it.

use std::ops::Range;

use super::arena::{MARGIN, PAGE, Pile};
use super::lanes::LANES;
use super::positions::NUMBERS;
use super::transposition::Seen;
use crate::solver::alloc::{Mapped, OutOfMemory};
use crate::solver::budget::{Flow, Halt};

/// Half the columns are tops and half are gaps.
const MOST_FILLS: usize = 2 * 2;

pub type TablePile<'a> = Pile<'a, NUMBERS, { (1 << 20) + MARGIN }>;
/// The tables of one page, each with one of its fills.
type FillPile<'a> = Pile<'a, { NUMBERS + 1 }, { 2 * MOST_FILLS * PAGE + MARGIN }>;

/// What is done to each table of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Deal,
    /// Every fill.
    Fill,
}

/// One step of a search.
#[derive(Clone)]
pub struct Step {
    pub work: Work,
    /// The round that the resulting tables are in.
    pub round: usize,
    /// A list in the pile of that work.
    pub tables: Range<usize>,
}

/// What is kept from game to game.
pub struct Storage {
    numbers: Mapped,
    sets: Box<[Seen; 2]>,
    trail: Vec<Step>,
    ranks: Vec<[i16; LANES]>,
}

impl Storage {
    pub fn new() -> Result<Self, OutOfMemory> {
        let numbers = Mapped::zeroed(2 * TablePile::BYTES + FillPile::BYTES, false)?;
        Ok(Self {
            numbers,
            sets: Box::new([Seen::new(), Seen::new()]),
            trail: Vec::new(),
            ranks: Vec::new(),
        })
    }

    /// The memory of a new search, which touches at most `limit` bytes.
    #[inline(always)]
    pub fn memory(&mut self, limit: usize, has_circles: bool) -> Memory<'_> {
        let (mut numbers, [seen, scouted]) = (self.numbers.items(), &mut *self.sets);
        seen.start_game(limit / 2, has_circles);
        scouted.start_game(limit / 16, has_circles);
        self.trail.clear();
        Memory {
            capacity: (limit / 64).min(TablePile::CAPACITY - PAGE),
            ready: Pile::within(&mut numbers),
            open: Pile::within(&mut numbers),
            fills: Pile::within(&mut numbers),
            seen,
            scouted,
            trail: &mut self.trail,
            ranks: &mut self.ranks,
        }
    }
}

/// The storage of one search.
pub struct Memory<'a> {
    /// The most tables in a pile.
    capacity: usize,
    /// Settled tables that wait for a deal.
    pub ready: TablePile<'a>,
    /// Settled tables that have a gap.
    pub open: TablePile<'a>,
    pub fills: FillPile<'a>,
    /// The open tables that have been branched on. Most repeats start from those, so to look up the
    /// others as well costs more than it saves.
    pub seen: &'a mut Seen,
    /// The same for a scout, which follows up only some of them. The two trade places while it is out.
    pub scouted: &'a mut Seen,
    /// The steps that led to the lists now in the piles.
    pub trail: &'a mut Vec<Step>,
    /// A scout's ranks for one list.
    pub ranks: &'a mut Vec<[i16; LANES]>,
}

impl Memory<'_> {
    /// Whether there is room for so many more tables in each pile.
    #[inline(always)]
    pub fn holds(&self, tables: usize) -> bool {
        self.ready.len().max(self.open.len()) + tables <= self.capacity
    }

    /// Whether a step of so many tables leaves room to spare.
    #[inline(always)]
    pub fn is_roomy_for(&self, tables: usize) -> bool {
        self.holds(tables * (MOST_FILLS + 1) + self.capacity / 4)
    }

    /// The most tables that the next step may take, so that all their successors fit. Steps shrink
    /// as the piles fill, down to a single vector, so in practice they are never full.
    pub fn room(&self) -> Flow<usize> {
        let free =
            self.capacity.checked_sub(self.ready.len().max(self.open.len())).ok_or(Halt::Full)?;
        let comfortable = free.saturating_sub(self.capacity / 4) / (MOST_FILLS + 1);
        Ok(comfortable.max(1).next_multiple_of(LANES))
    }
}
