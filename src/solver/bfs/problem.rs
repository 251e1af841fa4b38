//! What the breadth-first search needs from an engine.

use crate::game::Move;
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
    /// The index of the parent's link.
    pub(super) parent: u32,
    pub(super) last_move: Move,
    /// Whether it waits to be expanded.
    pub(super) queued: bool,
}

impl<T: State> Node<T> {
    /// A node with the same path and another state.
    pub fn with(self, state: T) -> Self {
        Self { state, ..self }
    }
}

/// Each move of a line, apart from automatic discards, with the [cards](State::cards) on the table
/// after it. The first is a deal that stands for the start.
pub type Path = Vec<(Move, u64)>;

/// One game, as one engine plays it. Its layers are numbered from 0, and a deal leads to a later
/// one.
pub trait SearchProblem {
    type State: State;

    /// How many nodes of the budget each state counts for.
    const COST: usize = 1;

    fn start(&self) -> Self::State;
    /// The layer in which the stock is empty.
    fn last_layer(&self) -> usize;
    /// Orders the roots for a beam. Lower is more promising.
    fn heuristic(&self, state: &Self::State, layer: usize) -> u32;
    /// Adds to `found` each move but the deal, with the state that it leads to.
    fn successors(&self, state: &Self::State, layer: usize, found: &mut Vec<(Move, Self::State)>);
    /// Keeps only the states to deal on, and may add some. Returns false if it stopped because
    /// there were over `max_states`.
    fn prune(
        &mut self,
        nodes: &mut Vec<Node<Self::State>>,
        layer: usize,
        max_states: usize,
        ctx: &mut Context,
    ) -> SearchResult<bool>;
    /// The layer and the state after the deal, if it is allowed.
    fn deal(&self, state: &Self::State, layer: usize) -> Option<(usize, Self::State)>;
    /// Scores a state of the last layer, and records its line if that is the best so far.
    fn visit_last(
        &mut self,
        state: &Self::State,
        ctx: &mut Context,
        path: &dyn Fn() -> Path,
    ) -> SearchResult;
}
