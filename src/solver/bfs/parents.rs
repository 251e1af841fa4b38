//! Parent links, from which the path to any state is rebuilt.

use std::iter::successors;

use super::problem::{Node, Path, State};
use crate::game::Move;
use crate::solver::alloc::{OutOfMemory, reserve};

/// The parent of the start.
pub const NO_PARENT: u32 = u32::MAX;

/// One move of a path, the cards on the table after it, and the index of the link before.
#[derive(Clone, Copy)]
pub struct Link {
    cards: u64,
    parent: u32,
    last_move: Move,
}

/// The links of all expanded nodes.
#[derive(Default)]
pub struct ParentLinks(pub Vec<Link>);

impl ParentLinks {
    /// Records the last move to `node`, and returns the link's index.
    #[inline(always)]
    pub fn record<T: State>(&mut self, node: &Node<T>) -> Result<u32, OutOfMemory> {
        reserve(&mut self.0, 1)?;
        self.0.push(link_to(node));
        Ok(self.0.len() as u32 - 1)
    }

    pub fn path_to<T: State>(&self, node: &Node<T>) -> Path {
        let parent = |link: &Link| self.0.get(link.parent as usize).copied();
        let back = successors(Some(link_to(node)), parent);
        let mut path: Path = back.map(|link| (link.last_move, link.cards)).collect();
        path.reverse();
        path
    }
}

#[inline(always)]
fn link_to<T: State>(node: &Node<T>) -> Link {
    Link { cards: node.state.cards(), parent: node.parent, last_move: node.last_move }
}
