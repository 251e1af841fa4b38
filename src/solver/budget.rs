//! How long a search may go on.

use super::alloc::OutOfMemory;

/// How many nodes pass between two checks of whether to stop: a few milliseconds' worth, at most.
const NODES_PER_POLL: u64 = 1 << 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    /// It has a line that nothing can beat.
    Proven,
    /// It has used up its nodes, or was told to stop.
    Budget,
    /// It cannot go on within its limit of memory.
    MemoryLimit,
    /// The system refused it memory within that limit.
    OutOfMemory,
}

impl From<OutOfMemory> for Halt {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// `Ok` if a search ran to its end.
pub type SearchResult<T = ()> = Result<T, Halt>;

/// Counts nodes: the positions reached by a deal, or by any move but an automatic discard. Those of
/// the general engine count double, and the comparisons of folding are charged as nodes too.
pub struct Budget<'a> {
    pub nodes: u64,
    pub max_nodes: u64,
    next_poll: u64,
    pub stopped: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(max_nodes: u64, stopped: &'a dyn Fn() -> bool) -> Self {
        Self { nodes: 0, max_nodes, next_poll: max_nodes.min(NODES_PER_POLL), stopped }
    }

    /// Allows at most `max_nodes` in all for a while, and returns what to restore afterwards.
    pub fn lower_to(&mut self, max_nodes: u64) -> u64 {
        self.next_poll = self.next_poll.min(max_nodes);
        let lowered = self.max_nodes.min(max_nodes);
        std::mem::replace(&mut self.max_nodes, lowered)
    }

    #[inline(always)]
    pub fn spend(&mut self, nodes: usize) -> SearchResult {
        let total = self.nodes + nodes as u64;
        if total > self.next_poll {
            if total > self.max_nodes || (self.stopped)() {
                return Err(Halt::Budget);
            }
            self.next_poll = self.max_nodes.min(total + NODES_PER_POLL);
        }
        self.nodes = total;
        Ok(())
    }
}
