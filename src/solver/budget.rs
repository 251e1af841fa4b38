//! How long a search may go on.

use std::ops::ControlFlow::{self, Break, Continue};

/// A few milliseconds' worth, at most.
const NODES_BETWEEN_LOOKS: u64 = 1 << 15;

/// Why a search ends before it has tried everything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// It has a line that nothing can beat.
    Proven,
    /// It has used up its nodes or its memory, or was interrupted.
    GaveUp,
}

pub type Flow = ControlFlow<Stop>;

/// Counts nodes: the tables reached by a deal, or by a move that needed a branch.
pub struct Budget<'a> {
    pub nodes: u64,
    max_nodes: u64,
    next_look: u64,
    interrupted: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(max_nodes: u64, interrupted: &'a dyn Fn() -> bool) -> Self {
        Self { nodes: 0, max_nodes, next_look: max_nodes.min(NODES_BETWEEN_LOOKS), interrupted }
    }

    #[inline(always)]
    pub fn spend(&mut self, nodes: usize) -> Flow {
        let total = self.nodes + nodes as u64;
        if total > self.next_look {
            if total > self.max_nodes || (self.interrupted)() {
                return Break(Stop::GaveUp);
            }
            self.next_look = self.max_nodes.min(total + NODES_BETWEEN_LOOKS);
        }
        self.nodes = total;
        Continue(())
    }
}
