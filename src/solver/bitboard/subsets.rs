//! An index of bit sets that answers subset queries.

use fearless_simd::{prelude::*, u32x16};

use crate::solver::alloc::{OutOfMemory, reserve};
use crate::solver::budget::{Budget, SearchResult};

/// How many signatures make a block, which is compared at once.
const FANOUT: usize = 32;
/// Comparing this many blocks takes about as long as a node, and counts as one in the budget.
const BLOCKS_PER_NODE: usize = 16;

/// A list of signatures with a tree over it. Each entry of a level is the intersection of one block
/// of the level below, so a block is skipped unless its entry is a subset.
#[derive(Default)]
pub struct SubsetIndex {
    levels: [Vec<[u32; FANOUT]>; 6],
    /// The lowest level that is a single block.
    root: usize,
}

impl SubsetIndex {
    /// A set as a signature. None has the lowest bit, which marks an unused entry.
    #[inline(always)]
    pub fn signature_of(set: u64) -> u32 {
        (set | set >> 32) as u32 & !1
    }

    pub fn clear(&mut self) {
        self.levels[..=self.root].iter_mut().for_each(Vec::clear);
        self.root = 0;
    }

    #[inline(always)]
    pub fn add(&mut self, mut at: usize, signature: u32) -> Result<(), OutOfMemory> {
        if at == FANOUT << (FANOUT.ilog2() as usize * self.root) {
            // The root is full, and becomes the first entry of a new one.
            let mut block = [u32::MAX; FANOUT];
            block[0] = self.levels[self.root][0].iter().fold(u32::MAX, |all, entry| all & entry);
            self.root += 1;
            self.levels[self.root].push(block);
        }
        for level in &mut self.levels[..=self.root] {
            if level.len() == at / FANOUT {
                reserve(level, 1)?;
                // An unused entry has every bit, so it is no signature's subset.
                level.push([u32::MAX; FANOUT]);
            }
            level[at / FANOUT][at % FANOUT] &= signature;
            at /= FANOUT;
        }
        Ok(())
    }

    /// The index of the last subset of `signature` that `fits`. The last is the largest, so
    /// folding into it leaves few ghosts.
    #[inline(always)]
    pub fn last_subset(
        &self,
        cpu: impl Simd,
        signature: u32,
        fits: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> SearchResult<Option<usize>> {
        let (mut level, mut block, mut blocks, mut untried) = (self.root, 0, 0, [0; 6]);
        let Some(root) = self.levels[level].first() else { return Ok(None) };
        untried[level] = subsets(cpu, root, signature);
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
                untried[level] = subsets(cpu, &self.levels[level][block], signature);
            } else if fits(at) {
                break Some(at);
            }
        };
        budget.spend(blocks / BLOCKS_PER_NODE).map(|()| found)
    }
}

/// A bit for each entry of `block` that is a subset of `signature`.
#[inline(always)]
fn subsets(cpu: impl Simd, block: &[u32; FANOUT], signature: u32) -> u64 {
    let (low, high) =
        (u32x16::from_slice(cpu, &block[..16]), u32x16::from_slice(cpu, &block[16..]));
    (low & !signature).simd_eq(0).to_bitmask() | (high & !signature).simd_eq(0).to_bitmask() << 16
}
