//! The tables of the rounds being searched, one round on top of another, and the turns between them.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::deck::Cards;
use super::guide::{Id, NOWHERE};
use super::shadow::{Shadow, Turn};
use crate::solver::budget::{Flow, Stop};
use crate::solver::room::{OutOfMemory, reserve};

/// Three tops, three gaps, three discards and a deal.
pub const MOST_TURNS: usize = 13;

#[derive(Clone, Copy)]
pub struct Node<const N: usize> {
    pub shadow: Shadow<N>,
    /// Its place in the old guide; once its round is charted, that in the new one.
    pub place: Id,
    /// The table after the deal; once that one is charted, its place in the new guide.
    pub dealt: Id,
    /// Its links, as they were last made.
    pub first_link: u32,
    pub link_count: u8,
}

/// A discard or a fill.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: Id,
    pub to: Id,
    pub turn: Turn,
    pub raises: bool,
}

pub struct Graph<const N: usize> {
    /// The most bytes for this and for the guides.
    pub limit: usize,
    pub nodes: Vec<Node<N>>,
    pub links: Vec<Link>,
}

/// Finds the tables of one round.
#[derive(Default)]
pub struct Index(HashTable<Id>);

impl<const N: usize> Graph<N> {
    /// With its links and its share of the index.
    pub const BYTES_PER_TABLE: usize = size_of::<Node<N>>() + 3 * size_of::<Link>();

    pub fn new(limit: usize) -> Self {
        Self { limit, nodes: Vec::new(), links: Vec::new() }
    }

    /// Adds a table, or merges it with an equal one. Returns its number, and whether an earlier
    /// table has new ghosts.
    #[inline(always)]
    pub fn add(&mut self, shadow: Shadow<N>, place: Id, index: &mut Index) -> Flow<(Id, bool)> {
        let (node, nodes) = (Node::new(shadow, place), &mut self.nodes);
        let hash = |id: &Id| FxBuildHasher.hash_one(nodes[*id as usize].key());
        let is_same = |id: &Id| nodes[*id as usize].key() == node.key();
        index.0.try_reserve(1, hash).map_err(|_| OutOfMemory)?;
        match index.0.entry(FxBuildHasher.hash_one(node.key()), is_same, hash) {
            Entry::Occupied(known) => {
                Ok((*known.get(), nodes[*known.get() as usize].shadow.merge(&shadow)))
            }
            Entry::Vacant(_) if nodes.len() * Self::BYTES_PER_TABLE > self.limit * 2 / 5 => {
                Err(Stop::Full)
            }
            Entry::Vacant(slot) => {
                let id = *slot.insert(nodes.len() as Id).get();
                reserve(nodes, 1)?;
                nodes.push(node);
                Ok((id, false))
            }
        }
    }
}

impl Index {
    pub fn for_about(tables: usize) -> Result<Self, OutOfMemory> {
        let mut index = Self::default();
        index.0.try_reserve(tables, |_| 0).map_err(|_| OutOfMemory)?;
        Ok(index)
    }
}

impl<const N: usize> Node<N> {
    #[inline(always)]
    pub fn new(shadow: Shadow<N>, place: Id) -> Self {
        Self { shadow, place, dealt: NOWHERE, first_link: 0, link_count: 0 }
    }

    pub fn links(&self) -> Range<usize> {
        self.first_link as usize..self.first_link as usize + usize::from(self.link_count)
    }

    /// Tables that walk beside different ones of the guide have different turns, so they stay apart.
    #[inline(always)]
    fn key(&self) -> (Cards, [Cards; N]) {
        (self.place.into(), self.shadow.columns)
    }
}
