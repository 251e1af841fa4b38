//! A pass that is too large for the memory, as several that fit.
//!
//! Each round deals on only as many of its tables as there is room for. The pass is then made again,
//! the same up to the last round that left some out, and goes on there with the next of them.

use std::ops::Range;

/// Which lines one run of a pass takes.
pub struct Part {
    /// The same for every part of a pass, so that each comes to the same lists.
    pub bar: u8,
    pub bytes: usize,
    /// For each round so far, the tables that it dealt on, and how many there were.
    dealt: Vec<(Range<usize>, usize)>,
}

impl Part {
    pub fn first(bar: u8, bytes: usize) -> Self {
        Self { bar, bytes, dealt: Vec::new() }
    }

    /// The first table that `round` deals on.
    pub fn start(&self, round: usize) -> usize {
        self.dealt.get(round).map_or(0, |(tables, _)| tables.start)
    }

    /// Takes note that `round` dealt on the tables before `end`, out of `count`.
    pub fn dealt(&mut self, round: usize, end: usize, count: usize) {
        self.dealt.resize(self.dealt.len().max(round + 1), (0..0, 0));
        self.dealt[round] = (self.start(round)..end, count);
    }

    /// Whether this is all of the pass.
    pub fn is_whole(&self) -> bool {
        self.dealt.iter().all(|(tables, count)| tables.len() == *count)
    }

    pub fn next(mut self) -> Option<Self> {
        let round = self.dealt.iter().rposition(|(tables, count)| tables.end < *count)?;
        self.dealt.truncate(round + 1);
        let (tables, _) = &mut self.dealt[round];
        tables.start = tables.end;
        Some(self)
    }
}
