//! The states of one layer: a transposition table, and a queue of those still to expand.

use std::hint::select_unpredictable;

use super::graph::Graph;
use super::problem::{Node, State};
use crate::game::DECK_SIZE;
use crate::solver::alloc::{OutOfMemory, reserve};

/// The distinct states of the layer that is being searched.
pub struct Frontier<T> {
    pub nodes: Vec<Node<T>>,
    pub graph: Graph,
    /// An open-addressed hash table, at most half full. An entry is the upper half of a state's
    /// hash, and its index in `nodes` plus one.
    index: Vec<u64>,
    /// One queue for each number of cards on the table. `waiting` has a bit for each that is not
    /// empty.
    queues: [Queue; DECK_SIZE + 1],
    waiting: u64,
}

/// A linked list of indexes into `nodes`.
#[derive(Clone, Copy, Default)]
struct Queue {
    first: u32,
    last: u32,
}

impl<T: State> Frontier<T> {
    /// The bytes that one state takes, when the hash table is at its sparsest.
    pub const BYTES_PER_STATE: usize = size_of::<Node<T>>() + 32;

    pub fn new() -> Self {
        let (nodes, index, waiting) = Default::default();
        Self { nodes, graph: Graph::default(), index, queues: [Queue::default(); _], waiting }
    }

    /// Forgets all states, and sizes the hash table for the `expected` number.
    pub fn restart(&mut self, expected: usize) -> Result<(), OutOfMemory> {
        self.nodes.clear();
        self.waiting = 0;
        self.index_for(expected)
    }

    fn index_for(&mut self, states: usize) -> Result<(), OutOfMemory> {
        let size = (2 * states).max(32).next_power_of_two();
        self.index.clear();
        reserve(&mut self.index, size)?;
        self.index.resize(size, 0);
        for (node, place) in self.nodes.iter().zip(1..) {
            let hash = node.state.hash() >> 32;
            let slot = self.slot(hash, |_| false);
            self.index[slot] = hash << 32 | place;
        }
        Ok(())
    }

    /// The first slot for `hash` that is free, or holds a state that `is_wanted`.
    #[inline(always)]
    fn slot(&self, hash: u64, is_wanted: impl Fn(&T) -> bool) -> usize {
        let mut slot = hash as usize;
        loop {
            slot &= self.index.len() - 1;
            let held = self.index[slot];
            if held == 0
                || held >> 32 == hash && is_wanted(&self.nodes[held as u32 as usize - 1].state)
            {
                return slot;
            }
            slot += 1;
        }
    }

    /// Adds a state, or merges it with an equal one. It is queued if it is new, cheaper, or gains
    /// by the merge.
    #[inline(always)]
    pub fn add(&mut self, mut node: Node<T>) -> Result<(), OutOfMemory> {
        if 2 * self.nodes.len() >= self.index.len() {
            self.index_for(self.index.len())?;
        }
        let hash = node.state.hash() >> 32;
        let slot = self.slot(hash, |known| known.is_same(&node.state));
        let Some(at) = (self.index[slot] as u32).checked_sub(1) else {
            reserve(&mut self.nodes, 1)?;
            let id = self.graph.new_id();
            self.nodes.push(Node { id, ..node });
            self.index[slot] = hash << 32 | self.nodes.len() as u64;
            self.enqueue(self.nodes.len() as u32 - 1);
            return self.graph.add(node.id, id);
        };
        let known = &mut self.nodes[at as usize];
        let (is_cheaper, Node { id, next, queued, .. }) =
            (node.state.cost() < known.state.cost(), *known);
        self.graph.add(node.id, id)?;
        if is_cheaper {
            std::mem::swap(known, &mut node);
            (known.id, known.next, known.queued) = (id, next, queued);
        }
        if (known.state.merge(&node.state) | is_cheaper) && !queued {
            self.enqueue(at);
        }
        Ok(())
    }

    #[inline(always)]
    fn enqueue(&mut self, at: u32) {
        let node = &mut self.nodes[at as usize];
        let cards = node.state.cards().count_ones() as usize;
        let queue = &mut self.queues[cards];
        node.queued = true;
        // No branch here could be predicted. In an empty queue, the node links to itself.
        let is_empty = self.waiting >> cards & 1 == 0;
        queue.first = select_unpredictable(is_empty, at, queue.first);
        self.nodes[select_unpredictable(is_empty, at, queue.last) as usize].next = at;
        queue.last = at;
        self.waiting |= 1 << cards;
    }

    /// The index of the next node to expand. Moves seldom add a card, so with the fullest first, most lines to a
    /// state have been merged before it is expanded. A beam wants the emptiest first instead.
    #[inline(always)]
    pub fn take(&mut self, emptiest_first: bool) -> Option<usize> {
        let fullest = self.waiting.checked_ilog2()?;
        let cards = if emptiest_first { self.waiting.trailing_zeros() } else { fullest };
        let queue = &mut self.queues[cards as usize];
        let at = queue.first as usize;
        self.waiting ^= u64::from(queue.first == queue.last) << cards;
        queue.first = self.nodes[at].next;
        self.nodes[at].queued = false;
        Some(at)
    }
}
