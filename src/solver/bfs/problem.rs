//! What a sweep needs to know of the game that it searches.

use crate::game::Move;
use crate::solver::budget::Flow;
use crate::solver::context::Job;

/// A table, and what the line to it has cost.
pub trait Spot: Copy {
    /// The same for all spots with the same table.
    fn hash(&self) -> u64;
    fn is_same(&self, other: &Self) -> bool;
    /// The cards on the table, a bit for each.
    fn cards(&self) -> u64;
    /// Of two lines to one table, the cheaper is kept.
    fn cost(&self) -> u32;
    /// Takes on what else another line to the same table allows, and tells whether that is anything.
    fn absorb(&mut self, _other: &Self) -> bool {
        false
    }
}

/// A spot, and the last move on the way there.
#[derive(Clone, Copy)]
pub struct Node<T> {
    pub spot: T,
    /// The place in the trail of the move before.
    pub(super) earlier: u32,
    pub(super) last: Move,
    /// Whether its moves are still to be made.
    pub(super) queued: bool,
}

impl<T: Spot> Node<T> {
    /// Another spot that the same line reaches.
    pub fn with(self, spot: T) -> Self {
        Self { spot, ..self }
    }
}

/// Each move of a line that needed a branch, and the [cards](Spot::cards) that stay on the table
/// after it. The first is a deal that stands for the start.
pub type Steps = Vec<(Move, u64)>;

/// One game, as one engine plays it. Its *stages* are numbered from 0, and a deal leads to a later
/// one.
pub trait Walk {
    type Spot: Spot;

    /// The nodes that each table counts for.
    const COST: usize = 1;

    fn start(&self) -> Self::Spot;
    /// The stage in which the stock is empty.
    fn last_stage(&self) -> usize;
    /// Lower is more promising.
    fn rank(&self, spot: &Self::Spot, stage: usize) -> u32;
    /// Adds to `found` each move but the deal, and where it leads.
    fn moves(&self, spot: &Self::Spot, stage: usize, found: &mut Vec<(Move, Self::Spot)>);
    /// Leaves the tables that are worth a deal. It may add some, and tells whether it was done
    /// before there were `most`.
    fn thin(
        &mut self,
        nodes: &mut Vec<Node<Self::Spot>>,
        stage: usize,
        most: usize,
        job: &mut Job,
    ) -> Flow<bool>;
    /// The stage and the spot after the deal, if it is allowed.
    fn deal(&self, spot: &Self::Spot, stage: usize) -> Option<(usize, Self::Spot)>;
    /// Judges a spot of the last stage.
    fn finish(&mut self, spot: &Self::Spot, job: &mut Job, steps: &dyn Fn() -> Steps) -> Flow;
}
