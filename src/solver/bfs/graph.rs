//! The edges of a pass, from which it is found afterwards which nodes lead to a goal.

use crate::solver::alloc::{OutOfMemory, reserve};

/// The id that the start comes from.
pub const NO_ID: u32 = 0;

/// From one id to another.
type Edge = [u32; 2];

/// Which node leads to which, by their [ids](super::Node::id).
#[derive(Default)]
pub struct Graph {
    edges: Vec<Edge>,
    last_id: u32,
    /// The most edges to keep. A graph that has so many is given up.
    room: usize,
    /// The bytes that the problem keeps along with the edges.
    charged: usize,
}

impl Graph {
    /// Forgets all, and keeps the next pass's edges if they fit in `bytes`.
    pub fn restart(&mut self, bytes: usize) {
        *self = Self { room: bytes / size_of::<Edge>(), ..Self::default() };
    }

    /// Frees the edges, and keeps no more in this pass.
    pub fn give_up(&mut self) {
        (self.edges, self.room, self.charged) = (Vec::new(), 0, 0);
    }

    /// Takes some of its room for what the problem keeps along with it.
    pub fn charge(&mut self, bytes: usize) {
        self.charged += bytes;
        self.room = self.room.saturating_sub(bytes / size_of::<Edge>());
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.edges[..]) + self.charged
    }

    /// Whether it has every edge of this pass.
    #[inline(always)]
    pub fn is_whole(&self) -> bool {
        self.edges.len() < self.room
    }

    #[inline(always)]
    pub fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    #[inline(always)]
    pub fn add(&mut self, from: u32, to: u32) -> Result<(), OutOfMemory> {
        if self.is_whole() {
            reserve(&mut self.edges, 1)?;
            self.edges.push([from, to]);
        }
        Ok(())
    }

    /// For each id, whether its node leads to one of the `goals`. The graph must be whole.
    pub fn leading_to(&self, goals: impl Iterator<Item = u32>) -> Vec<bool> {
        let (mut leads, mut has_grown) = (vec![false; self.last_id as usize + 1], true);
        goals.for_each(|id| leads[id as usize] = true);
        // Most edges are later than those that lead to them, so a few sweeps backwards suffice.
        while std::mem::take(&mut has_grown) {
            for &[from, to] in self.edges.iter().rev() {
                if leads[to as usize] {
                    has_grown |= !std::mem::replace(&mut leads[from as usize], true);
                }
            }
        }
        leads
    }
}
