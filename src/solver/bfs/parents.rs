//! The way back from any table of a sweep to its start.

use std::iter::successors;

use super::problem::{Node, Spot, Steps};
use crate::game::Move;
use crate::solver::alloc::{OutOfMemory, reserve};

/// The place of the move before the first.
pub const NOWHERE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Footprint {
    cards: u64,
    earlier: u32,
    last: Move,
}

#[derive(Default)]
pub struct Trail(pub Vec<Footprint>);

impl Trail {
    /// Notes the last move to `node`, and returns its place.
    #[inline(always)]
    pub fn note<T: Spot>(&mut self, node: &Node<T>) -> Result<u32, OutOfMemory> {
        reserve(&mut self.0, 1)?;
        self.0.push(footprint(node));
        Ok(self.0.len() as u32 - 1)
    }

    pub fn steps_to<T: Spot>(&self, node: &Node<T>) -> Steps {
        let earlier = |print: &Footprint| self.0.get(print.earlier as usize).copied();
        let back = successors(Some(footprint(node)), earlier);
        let mut steps: Steps = back.map(|print| (print.last, print.cards)).collect();
        steps.reverse();
        steps
    }
}

#[inline(always)]
fn footprint<T: Spot>(node: &Node<T>) -> Footprint {
    Footprint { cards: node.spot.cards(), earlier: node.earlier, last: node.last }
}
