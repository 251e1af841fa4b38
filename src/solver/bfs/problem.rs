//! What a sweep needs to know of the game that it searches.

use crate::game::Move;
use crate::solver::budget::SearchResult;
use crate::solver::context::Context;

/// A table, and what the line to it has cost.
pub trait State: Copy {
    /// The same for all spots with the same table.
    fn hash(&self) -> u64;
    fn is_same(&self, other: &Self) -> bool;
    /// The cards on the table, a bit for each.
    fn cards(&self) -> u64;
    /// Of two lines to one table, the cheaper is kept.
    fn cost(&self) -> u32;
    /// Takes on what else another line to the same table allows, and tells whether that is anything.
    fn merge(&mut self, _other: &Self) -> bool {
        false
    }
}

/// A spot, and the last move on the way there.
#[derive(Clone, Copy)]
pub struct Node<T> {
    pub state: T,
    /// The place in the trail of the move before.
    pub(super) parent: u32,
    pub(super) last_move: Move,
    /// Whether its moves are still to be made.
    pub(super) queued: bool,
}

impl<T: State> Node<T> {
    /// Another spot that the same line reaches.
    pub fn with(self, state: T) -> Self {
        Self { state, ..self }
    }
}

/// Each move of a line that needed a branch, and the [cards](State::cards) that stay on the table
/// after it. The first is a deal that stands for the start.
pub type Path = Vec<(Move, u64)>;

/// One game, as one engine plays it. Its *stages* are numbered from 0, and a deal leads to a later
/// one.
pub trait SearchProblem {
    type State: State;

    /// The nodes that each table counts for.
    const COST: usize = 1;

    fn start(&self) -> Self::State;
    /// The stage in which the stock is empty.
    fn last_layer(&self) -> usize;
    /// Lower is more promising.
    fn heuristic(&self, state: &Self::State, layer: usize) -> u32;
    /// Adds to `found` each move but the deal, and where it leads.
    fn successors(&self, state: &Self::State, layer: usize, found: &mut Vec<(Move, Self::State)>);
    /// Leaves the tables that are worth a deal. It may add some, and tells whether it was done
    /// before there were `max_states`.
    fn prune(
        &mut self,
        nodes: &mut Vec<Node<Self::State>>,
        layer: usize,
        max_states: usize,
        ctx: &mut Context,
    ) -> SearchResult<bool>;
    /// The stage and the spot after the deal, if it is allowed.
    fn deal(&self, state: &Self::State, layer: usize) -> Option<(usize, Self::State)>;
    /// Judges a spot of the last stage.
    fn visit_last(
        &mut self,
        state: &Self::State,
        ctx: &mut Context,
        path: &dyn Fn() -> Path,
    ) -> SearchResult;
}
