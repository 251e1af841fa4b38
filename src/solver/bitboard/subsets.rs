//! A list of sets, in which to find one that lies within another.

use crate::solver::alloc::{OutOfMemory, reserve};
use crate::solver::budget::{Budget, Flow};

/// So many outlines are compared at once.
const FAN: usize = 16;
/// Comparing so many fans takes about as long as a node, and counts as one.
const FANS_A_NODE: usize = 16;

/// A list of outlines, and a tree over it: each level has what is common to a fan of the one below.
#[derive(Default)]
pub struct Outlines {
    levels: [Vec<[u64; FAN]>; 6],
    /// The lowest level that is a single fan.
    root: usize,
}

impl Outlines {
    pub fn clear(&mut self) {
        self.levels.iter_mut().for_each(Vec::clear);
        self.root = 0;
    }

    #[inline(always)]
    pub fn add(&mut self, mut at: usize, outline: u64) -> Result<(), OutOfMemory> {
        self.root = (at | 1).ilog(FAN) as usize;
        for level in &mut self.levels {
            if level.len() == at / FAN {
                reserve(level, 1)?;
                // Nothing holds all of these bits.
                level.push([u64::MAX; FAN]);
            }
            level[at / FAN][at % FAN] &= outline;
            at /= FAN;
        }
        Ok(())
    }

    /// The last one that lies within `outline` and `fits`. Being the most alike, it takes few ghosts.
    #[inline(always)]
    pub fn last_within(
        &self,
        outline: u64,
        fits: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Flow<Option<usize>> {
        let within = |fan: &[u64; FAN]| {
            (0..FAN).fold(0u32, |bits, at| bits | u32::from(fan[at] & !outline == 0) << at)
        };
        let (mut level, mut fan, mut fans, mut untried) = (self.root, 0, 0, [0; 6]);
        untried[level] = self.levels[level].first().map_or(0, within);
        let found = loop {
            let Some(last) = untried[level].checked_ilog2() else {
                if level == self.root {
                    break None;
                }
                (level, fan) = (level + 1, fan / FAN);
                continue;
            };
            untried[level] ^= 1 << last;
            let at = fan * FAN + last as usize;
            fans += 1;
            if level > 0 {
                (level, fan) = (level - 1, at);
                untried[level] = within(&self.levels[level][fan]);
            } else if fits(at) {
                break Some(at);
            }
        };
        budget.spend(fans / FANS_A_NODE).map(|()| found)
    }
}
