//! An index of bit sets that answers subset queries.

use crate::solver::alloc::{OutOfMemory, reserve};
use crate::solver::budget::{Budget, SearchResult};

/// How many signatures make a block, which is compared at once.
const FANOUT: usize = 16;
/// Comparing this many blocks takes about as long as a node, and counts as one in the budget.
const BLOCKS_PER_NODE: usize = 16;

/// A list of signatures with a tree over it. Each entry of a level is the intersection of one block
/// of the level below, so a block is skipped unless its entry is a subset.
#[derive(Default)]
pub struct SubsetIndex {
    levels: [Vec<[u64; FANOUT]>; 6],
    /// The lowest level that is a single block.
    root: usize,
}

impl SubsetIndex {
    pub fn clear(&mut self) {
        self.levels.iter_mut().for_each(Vec::clear);
        self.root = 0;
    }

    #[inline(always)]
    pub fn add(&mut self, mut at: usize, signature: u64) -> Result<(), OutOfMemory> {
        self.root = (at | 1).ilog(FANOUT) as usize;
        for level in &mut self.levels {
            if level.len() == at / FANOUT {
                reserve(level, 1)?;
                // An unused entry has every bit, so it is no signature's subset.
                level.push([u64::MAX; FANOUT]);
            }
            level[at / FANOUT][at % FANOUT] &= signature;
            at /= FANOUT;
        }
        Ok(())
    }

    /// The index of the last subset of `signature` that `fits`. The last is the most similar, so
    /// folding into it leaves few ghosts.
    #[inline(always)]
    pub fn last_subset(
        &self,
        signature: u64,
        fits: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> SearchResult<Option<usize>> {
        let within = |block: &[u64; FANOUT]| {
            (0..FANOUT).fold(0u32, |bits, at| bits | u32::from(block[at] & !signature == 0) << at)
        };
        let (mut level, mut block, mut blocks, mut untried) = (self.root, 0, 0, [0; 6]);
        untried[level] = self.levels[level].first().map_or(0, within);
        let found = loop {
            let Some(last) = untried[level].checked_ilog2() else {
                if level == self.root {
                    break None;
                }
                (level, block) = (level + 1, block / FANOUT);
                continue;
            };
            untried[level] ^= 1 << last;
            let at = block * FANOUT + last as usize;
            blocks += 1;
            if level > 0 {
                (level, block) = (level - 1, at);
                untried[level] = within(&self.levels[level][block]);
            } else if fits(at) {
                break Some(at);
            }
        };
        budget.spend(blocks / BLOCKS_PER_NODE).map(|()| found)
    }
}
