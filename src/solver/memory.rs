//! What a search keeps, and how much of it.

use std::any::Any;
use std::ops::Range;

use super::budget::{Flow, Stop};
use super::lanes::{Lane, MOST_LANES};
use super::pile::Pile;
use super::seen::Seen;

/// Storage that is kept from game to game, for as long as its shape and its limit stay the same.
#[derive(Default)]
pub struct Reused(Option<(usize, Box<dyn Any + Send>)>);

impl Reused {
    pub fn sized<T: Any + Send>(&mut self, limit: usize, new: fn(usize) -> T) -> &mut T {
        self.0.take_if(|(old_limit, old)| *old_limit != limit || !old.is::<T>());
        let (_, kept) = self.0.get_or_insert_with(|| (limit, Box::new(new(limit))));
        kept.downcast_mut().expect("its type was just checked")
    }
}

/// What is done to each table of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Deal,
    /// Every discard and fill that needs a branch.
    Move,
}

/// One step of a search.
#[derive(Clone)]
pub struct Step {
    pub action: Action,
    /// The round that the resulting tables are in.
    pub round: usize,
    /// A list in the pile of that action.
    pub tables: Range<usize>,
}

/// The storage of a search.
pub struct Memory<T, const N: usize> {
    /// The most tables in a pile.
    capacity: usize,
    /// The piles have the memory for this many each, and that is well within their capacity.
    reserved: usize,
    /// Settled tables that wait for a deal.
    pub ready: Pile<T, N>,
    /// Settled tables that may have a move.
    pub open: Pile<T, N>,
    /// Tables just after a move.
    pub unsettled: Pile<T, N>,
    /// The open tables that have been branched on. Most repeats start from those, so to look up the
    /// others as well costs more than it saves.
    pub seen: Seen,
    /// The same for a scout, which follows up only some of them. The two trade places while it is out.
    pub scouted: Seen,
    /// The steps that led to the lists now in the piles.
    pub trail: Vec<Step>,
    /// A scout's ranks for one list.
    pub ranks: Vec<T>,
}

impl<T: Lane, const N: usize> Memory<T, N> {
    /// Half the columns are tops and half are gaps, and the table itself waits for the deal.
    const MOST_SUCCESSORS: usize = (N / 2 + 1) * N.div_ceil(2) + 1;

    /// Memory that grows as needed, to at most `limit` bytes.
    pub fn new(limit: usize) -> Self {
        Self {
            // Each pile keeps the pages that it once needed, so each gets its own share.
            capacity: limit * 5 / 16 / Pile::<T, N>::BYTES_PER_TABLE,
            reserved: 0,
            ready: Pile::default(),
            open: Pile::default(),
            unsettled: Pile::default(),
            seen: Seen::new::<T, N>(limit * 5 / 16),
            scouted: Seen::new::<T, N>(limit / 16),
            trail: Vec::new(),
            ranks: Vec::new(),
        }
    }

    pub fn clear(&mut self, has_circles: bool) {
        self.trail.clear();
        self.open.cut_back(0);
        self.ready.cut_back(0);
        self.seen.start_game(has_circles);
        self.scouted.start_game(has_circles);
    }

    pub fn pile(&mut self, action: Action) -> &mut Pile<T, N> {
        match action {
            Action::Deal => &mut self.ready,
            Action::Move => &mut self.open,
        }
    }

    /// Whether all the successors of so many tables are sure to fit.
    #[inline(always)]
    pub fn has_reserved(&self, tables: usize) -> bool {
        self.tallest() + tables * Self::MOST_SUCCESSORS <= self.reserved
    }

    /// The most tables that the next step may take, so that all their successors fit. Steps shrink
    /// as the piles fill, down to a single vector, so in practice they are never full.
    pub fn room(&self) -> Flow<usize> {
        let free = self.capacity.checked_sub(self.tallest()).ok_or(Stop::Full)?;
        let comfortable = free.saturating_sub(self.capacity / 4) / Self::MOST_SUCCESSORS;
        Ok(comfortable.max(1).next_multiple_of(MOST_LANES))
    }

    /// Gets the memory for all the successors of so many tables, so that no push can fail.
    pub fn reserve(&mut self, tables: usize) -> Flow {
        let needed = self.tallest() + tables * Self::MOST_SUCCESSORS;
        self.ready.reserve(needed)?;
        self.open.reserve(needed)?;
        self.reserved = self.reserved.max(needed).min(self.capacity / 2);
        Ok(())
    }

    #[inline(always)]
    fn tallest(&self) -> usize {
        self.ready.len().max(self.open.len())
    }
}
