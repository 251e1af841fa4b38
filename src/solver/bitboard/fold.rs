//! Folding: finding the states that are supersets of another, column by column.

use super::movegen::MoveGen;
use super::state::{RelaxedState, union};
use super::subsets::SubsetIndex;
use crate::game::DECK_SIZE;
use crate::solver::alloc::reserve;
use crate::solver::bfs::{Node, State};
use crate::solver::budget::{Budget, SearchResult};
use crate::solver::schedule::Bitboard;

/// Storage for [folding](crate::solver::pruning::folding).
#[derive(Default)]
pub struct Folder {
    order: Vec<Key>,
    /// The index of each state that is kept. `subsets` has their signatures.
    kept: Vec<u32>,
    subsets: SubsetIndex,
}

/// All the columns hashed into one word. A state is a superset of another only if its signature is
/// too.
#[inline(always)]
fn signature<const N: usize>(state: &RelaxedState<N>) -> u64 {
    union::<N>(|column| state.columns[column] << ((64 - DECK_SIZE) / (N - 1) * column))
}

/// The sort key for folding, packed into one number for speed.
///
/// States with the same branched cards form a group, since only those fold into each other. In a
/// group, a state sorts after all its subsets and next to similar states. Of equal states, the one
/// that has raised the fewest ghosts comes first, and is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u128);

impl Key {
    #[inline(always)]
    fn new(branched: Bitboard, signature: u64, raised: Bitboard, at: u32) -> Self {
        let group = branched.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40;
        let rest = u64::from(raised.count_ones()) << 32 | u64::from(at);
        Self(u128::from(group) << 104 | u128::from(signature) << 40 | u128::from(rest))
    }

    fn group(self) -> u32 {
        (self.0 >> 104) as u32
    }

    fn signature(self) -> u64 {
        (self.0 >> 40) as u64
    }

    fn at(self) -> u32 {
        self.0 as u32
    }
}

impl Folder {
    /// Drops each state that is a superset of another, and leaves its extra cards as ghosts in that
    /// one.
    #[inline(always)]
    pub fn fold<const N: usize>(
        &mut self,
        nodes: &mut Vec<Node<RelaxedState<N>>>,
        movegen: &MoveGen<N>,
        round: usize,
        budget: &mut Budget,
    ) -> SearchResult {
        let Self { order, kept, subsets } = self;
        order.clear();
        kept.clear();
        reserve(order, nodes.len())?;
        reserve(kept, nodes.len())?;
        for (Node { state, .. }, at) in nodes.iter().zip(0..) {
            order.push(Key::new(movegen.needed(state, round), signature(state), state.raised, at));
        }
        order.sort_unstable();
        for group in order.chunk_by(|one, next| one.group() == next.group()) {
            let first = kept.len();
            subsets.clear();
            for key in group {
                let more = nodes[key.at() as usize].state;
                let needed = movegen.needed(&more, round);
                let fits = |less: usize| {
                    let less = &nodes[kept[first + less] as usize].state;
                    let missing = union::<N>(|column| less.columns[column] & !more.columns[column]);
                    (missing | needed & !less.cards() == 0) & (less.fills <= more.fills)
                };
                match subsets.last_subset(key.signature(), fits, budget)? {
                    Some(less) if movegen.leaves_ghosts => {
                        let less = &mut nodes[kept[first + less] as usize].state;
                        for (column, ghosts) in less.ghosts.iter_mut().enumerate() {
                            let extra = more.columns[column] & !less.columns[column];
                            *ghosts |= more.ghosts[column] | extra & !movegen.branched;
                        }
                    }
                    Some(_) => {}
                    None => {
                        subsets.add(kept.len() - first, key.signature())?;
                        kept.push(key.at());
                    }
                }
            }
        }
        kept.sort_unstable();
        for (to, &from) in kept.iter().enumerate() {
            nodes[to] = nodes[from as usize];
        }
        nodes.truncate(kept.len());
        Ok(())
    }
}
