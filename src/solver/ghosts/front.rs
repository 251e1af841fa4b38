//! The tables of one round, with their ghosts.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::guide::Id;
use super::shadow::Shadow;
use crate::solver::deck::Cards;
use crate::solver::room::{OutOfMemory, reserve};

#[derive(Clone, Copy)]
pub struct Node<const N: usize> {
    pub shadow: Shadow<N>,
    /// The table of the guide that it walks beside.
    pub beside: Id,
}

impl<const N: usize> Node<N> {
    /// Equal tables beside different ones of the guide have different turns, so they stay apart.
    #[inline(always)]
    fn key(&self) -> (Id, &[Cards; N]) {
        (self.beside, &self.shadow.columns)
    }
}

#[derive(Default)]
pub struct Front<const N: usize> {
    pub nodes: Vec<Node<N>>,
    index: HashTable<u32>,
    /// The first table whose turns have never been made.
    next: usize,
    /// Earlier tables that have had new ghosts since.
    again: Vec<u32>,
}

impl<const N: usize> Front<N> {
    /// With the index at its sparsest, and while it grows.
    pub const BYTES_PER_TABLE: usize = size_of::<Node<N>>() + 12;

    /// Hands its tables over to `done`, and prepares for about so many new ones.
    pub fn restart(&mut self, done: &mut Vec<Node<N>>, expected: usize) -> Result<(), OutOfMemory> {
        std::mem::swap(&mut self.nodes, done);
        self.nodes.clear();
        self.again.clear();
        (self.index, self.next) = (HashTable::new(), 0);
        self.index.try_reserve(expected, |_| 0).map_err(|_| OutOfMemory)
    }

    /// Adds a table, or merges it with an equal one, and returns its place.
    #[inline(always)]
    pub fn add(&mut self, node: Node<N>) -> Result<usize, OutOfMemory> {
        let nodes = &mut self.nodes;
        let hash = |&at: &u32| FxBuildHasher.hash_one(nodes[at as usize].key());
        let is_same = |&at: &u32| nodes[at as usize].key() == node.key();
        self.index.try_reserve(1, hash).map_err(|_| OutOfMemory)?;
        match self.index.entry(FxBuildHasher.hash_one(node.key()), is_same, hash) {
            Entry::Occupied(known) => {
                let at = *known.get() as usize;
                if nodes[at].shadow.merge(&node.shadow) && at < self.next {
                    reserve(&mut self.again, 1)?;
                    self.again.push(at as u32);
                }
                Ok(at)
            }
            Entry::Vacant(slot) => {
                slot.insert(nodes.len() as u32);
                reserve(nodes, 1)?;
                nodes.push(node);
                Ok(nodes.len() - 1)
            }
        }
    }

    /// The place of a table whose turns are to be made.
    #[inline(always)]
    pub fn take(&mut self) -> Option<usize> {
        if self.next == self.nodes.len() {
            return self.again.pop().map(|at| at as usize);
        }
        self.next += 1;
        Some(self.next - 1)
    }
}
