//! Folding: finding the states that are supersets of another, pile by pile.

use super::movegen::MoveGen;
use super::piles::Piles;
use super::state::{RelaxedState, SORTED};
use super::subsets::SubsetIndex;
use crate::game::DECK_SIZE;
use crate::solver::alloc::reserve;
use crate::solver::bfs::{Graph, Node, State};
use crate::solver::budget::{Budget, SearchResult};

/// The upper bits of a sort key are a hash of the branched cards: only states that have the same ones
/// fold into each other.
const GROUP_BITS: u32 = 10;
/// A longer list is freed between folds, since the search does not count it.
const KEPT_BYTES: usize = 1 << 20;

/// Storage for [folding](crate::solver::pruning::folding).
pub struct Folder<P> {
    /// A sort key for each state, which ends in its index.
    order: Vec<u64>,
    /// The states that are kept. `subsets` has the signatures of those of one group.
    kept: Vec<Node<RelaxedState<P>>>,
    subsets: SubsetIndex,
}

/// All the piles hashed into one word. A state is a superset of another only if its signature is too.
#[inline(always)]
fn signature<P: Piles>(piles: P) -> u64 {
    let shifts = P::from_fn(piles.cpu(), |pile| ((64 - DECK_SIZE) * pile / (P::LEN - 1)) as u64);
    (piles << shifts).union()
}

impl<P: Piles> Folder<P> {
    pub fn new() -> Self {
        Self { order: Vec::new(), kept: Vec::new(), subsets: SubsetIndex::default() }
    }

    /// Drops each state that is a superset of another, and leaves its extra cards as ghosts in that
    /// one.
    #[inline(always)]
    pub fn fold(
        &mut self,
        nodes: &mut Vec<Node<RelaxedState<P>>>,
        movegen: &MoveGen<P>,
        graph: &mut Graph,
        budget: &mut Budget,
    ) -> SearchResult {
        let (Self { order, kept, subsets }, index_bits) =
            (self, nodes.len().next_power_of_two() as u64 - 1);
        order.clear();
        kept.clear();
        reserve(order, nodes.len())?;
        reserve(kept, nodes.len())?;
        for (Node { state, .. }, at) in nodes.iter().zip(0..) {
            let group = (state.cards() & movegen.branched).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            // In a group, a state sorts after its subsets, and next to similar states of its size.
            let rank = u64::from(state.cards().count_ones()) << 58 | signature(state.piles) >> 6;
            order.push((group & !(u64::MAX >> GROUP_BITS) | rank >> GROUP_BITS) & !index_bits | at);
        }
        order.sort_unstable();
        for group in order.chunk_by(|one, next| (one ^ next).leading_zeros() >= GROUP_BITS) {
            let first = kept.len();
            subsets.clear();
            for key in group {
                let node @ Node { state: more, .. } = &nodes[(key & index_bits) as usize];
                let (branched, signature) = (more.piles & movegen.branched, signature(more.piles));
                let signature = SubsetIndex::signature_of(signature);
                let fits = |less: usize| {
                    let less = &kept[first + less].state;
                    let misfits = less.piles & !more.piles | branched & !less.piles;
                    (misfits.filled() == 0)
                        & (less.fills <= more.fills)
                        & (more.flags & !less.flags & SORTED == 0)
                };
                let Some(less) = subsets.last_subset(more.piles.cpu(), signature, fits, budget)?
                else {
                    subsets.add(kept.len() - first, signature)?;
                    kept.push(*node);
                    continue;
                };
                let less = &mut kept[first + less];
                graph.add(node.id, less.id)?;
                if movegen.leaves_ghosts {
                    let extra = more.piles ^ less.state.piles;
                    less.state.ghosts = less.state.ghosts | more.ghosts | extra;
                }
            }
        }
        std::mem::swap(nodes, kept);
        if size_of_val(&kept[..]) > KEPT_BYTES {
            *kept = Vec::new();
        }
        Ok(())
    }
}
