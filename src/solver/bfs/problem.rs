//! What the breadth-first search needs from an engine.

use std::iter::successors;

use fearless_simd::Simd;

use super::Graph;
use crate::game::Move;
use crate::solver::alloc::{OutOfMemory, reserve};
use crate::solver::budget::SearchResult;
use crate::solver::context::Context;

/// A node's position, with whatever else the engine tracks along a line.
pub trait State: Copy {
    /// A hash of the position alone.
    fn hash(&self) -> u64;
    fn is_same(&self, other: &Self) -> bool;
    /// The cards on the table, a bit for each.
    fn cards(&self) -> u64;
    /// When two lines reach one position, the state with the lower cost is kept.
    fn cost(&self) -> u32;
    /// Merges in another state of the same position. Returns whether this one changed, and so must
    /// be expanded again.
    fn merge(&mut self, _other: &Self) -> bool {
        false
    }
}

/// A state, and the last move on the way there.
#[derive(Clone, Copy)]
pub struct Node<T> {
    pub state: T,
    /// Its number in this pass. Until the frontier takes it, that of the node that it came from.
    pub id: u32,
    /// The index of the parent's link.
    pub parent: u32,
    pub last_move: Move,
    /// Whether it waits to be expanded.
    pub queued: bool,
    /// While it waits, the index of the next node in its queue.
    pub next: u32,
}

/// What is kept of an expanded node, to rebuild the paths through it: only its state's cards.
#[derive(Clone, Copy)]
pub struct Link {
    cards: u64,
    parent: u32,
    last_move: Move,
}

pub const NO_PARENT: u32 = u32::MAX;

impl<T: State> Node<T> {
    /// Adds this node to `links`, and returns its index there.
    #[inline(always)]
    pub fn record(&self, links: &mut Vec<Link>) -> Result<u32, OutOfMemory> {
        let Self { parent, last_move, .. } = *self;
        reserve(links, 1)?;
        links.push(Link { cards: self.state.cards(), parent, last_move });
        Ok(links.len() as u32 - 1)
    }

    pub fn path(&self, links: &[Link]) -> Path {
        let link = |at: u32| links.get(at as usize);
        let back = successors(link(self.parent), |child| link(child.parent));
        let mut path = vec![(self.last_move, self.state.cards())];
        path.extend(back.map(|link| (link.last_move, link.cards)));
        path.reverse();
        path
    }
}

/// Each move of a line, apart from automatic discards, with the [cards](State::cards) on the table
/// after it. The first is a deal that stands for the start.
pub type Path = Vec<(Move, u64)>;

/// One game, as one engine plays it. Its layers are numbered from 0, and a deal leads to a later
/// one.
pub trait SearchProblem {
    type State: State;
    /// The instructions that the search is compiled for.
    type Cpu: Simd;

    /// How many nodes of the budget each state counts for.
    const COST: usize = 1;

    fn cpu(&self) -> Self::Cpu;
    fn starts(&self) -> Vec<(usize, Self::State)>;
    /// The layer in which the stock is empty.
    fn last_layer(&self) -> usize;
    /// Orders the roots for a beam. Lower is more promising.
    fn heuristic(&self, state: &Self::State, layer: usize) -> u32;
    /// Calls `visit` with each move but the deal, and the state that it leads to.
    fn successors(&self, state: &Self::State, layer: usize, visit: impl FnMut(Move, Self::State));
    /// Keeps only the states to deal on. One that stands in for another gets an edge from it.
    fn prune(
        &mut self,
        _nodes: &mut Vec<Node<Self::State>>,
        _graph: &mut Graph,
        _layer: usize,
        _ctx: &mut Context,
    ) -> SearchResult {
        Ok(())
    }
    /// Calls `visit` with the layer and the state after each deal that is allowed.
    fn deals(&self, state: &Self::State, layer: usize, visit: impl FnMut(usize, Self::State));
    /// Scores a state of the last layer, and records its line if that is the best so far.
    fn visit_last(
        &mut self,
        node: &Node<Self::State>,
        ctx: &mut Context,
        path: &dyn Fn() -> Path,
    ) -> SearchResult;
}
