//! The [live states](crate::solver::pruning::live_states) of the last full pass.

use super::piles::Piles;
use super::state::RelaxedState;
use crate::solver::alloc::{OutOfMemory, reserve};
use crate::solver::bfs::{Graph, Node};

/// A round is not checked against its live states if they are more than so many, or than this share
/// of its states. That would cost more than it saves.
const MOST_LIVE: usize = 4096;
const MOST_LIVE_SHARE: f32 = 0.7;
/// So many live states are ruled out at once, by a span that holds them all.
const BLOCK: usize = 8;

/// The real positions that a state stands for have at `least` some cards, and at `most` others.
#[derive(Clone, Copy)]
struct Span<P> {
    least: P,
    most: P,
}

impl<P: Piles> Span<P> {
    #[inline(always)]
    fn of(state: &RelaxedState<P>) -> Self {
        Self { least: state.piles, most: state.piles | state.ghosts }
    }

    #[inline(always)]
    fn meets(&self, other: &Self) -> bool {
        (self.least & !other.most | other.least & !self.most).filled() == 0
    }
}

pub struct LiveStates<P> {
    /// The id and the round of each state that this pass has dealt on.
    dealt: Vec<(u32, u32, Span<P>)>,
    /// The id and the value of each state in which this pass has ended below the cutoff.
    ends: Vec<(u32, u8)>,
    /// For each round, the live states of the last full pass, and a span for each block of them.
    live: Vec<Option<(Vec<Span<P>>, Vec<Span<P>>)>>,
    last_block: usize,
}

impl<P: Piles> LiveStates<P> {
    pub fn new() -> Self {
        Self { dealt: Vec::new(), ends: Vec::new(), live: Vec::new(), last_block: 0 }
    }

    /// Whether a line of interest may lead through `state`, just before the deal that ends `round`.
    #[inline(always)]
    pub fn admit(&mut self, state: &RelaxedState<P>, round: usize) -> bool {
        let Some(Some((live, blocks))) = self.live.get(round) else {
            return true;
        };
        let span = Span::of(state);
        // Neighbours are alike, so the search starts at the block that admitted the last state.
        let first = self.last_block.min(blocks.len());
        for at in (first..blocks.len()).chain(0..first) {
            if blocks[at].meets(&span) {
                for live in &live[BLOCK * at..live.len().min(BLOCK * (at + 1))] {
                    if live.meets(&span) {
                        self.last_block = at;
                        return true;
                    }
                }
            }
        }
        false
    }

    /// Takes note of the states that a round deals on, and returns the bytes that this takes.
    #[inline(always)]
    pub fn add_dealt(
        &mut self,
        nodes: &[Node<RelaxedState<P>>],
        round: usize,
    ) -> Result<usize, OutOfMemory> {
        reserve(&mut self.dealt, nodes.len())?;
        for node in nodes {
            self.dealt.push((node.id, round as u32, Span::of(&node.state)));
        }
        Ok(nodes.len() * size_of::<(u32, u32, Span<P>)>())
    }

    /// Takes note of a state of the last round that is below the cutoff.
    pub fn add_end(&mut self, id: u32, value: u8) -> Result<(), OutOfMemory> {
        reserve(&mut self.ends, 1).map(|()| self.ends.push((id, value)))
    }

    /// Ends a pass. If its `graph` is whole, the states that lead below `cutoff` become the live ones.
    #[inline(always)]
    pub fn end_pass(&mut self, graph: Option<&Graph>, cutoff: u8, rounds: usize) {
        self.ends.retain(|&(_, value)| value < cutoff);
        if let Some(graph) = graph.filter(|graph| graph.is_whole() && !self.ends.is_empty()) {
            let is_live = graph.leading_to(self.ends.iter().map(|&(id, _)| id));
            let mut rounds = vec![(Vec::new(), 0.0); rounds];
            for &(id, round, span) in &self.dealt {
                let (live, count) = &mut rounds[round as usize];
                *count += 1.0;
                if is_live[id as usize] && live.len() <= MOST_LIVE {
                    live.push(span);
                }
            }
            self.live.resize(rounds.len(), None);
            for ((mut live, count), known) in rounds.into_iter().zip(&mut self.live) {
                // If the last ones have kept this round small, these are no more than they were.
                if live.len() > MOST_LIVE
                    || (known.is_none() && live.len() as f32 > MOST_LIVE_SHARE * count)
                {
                    continue;
                }
                live.sort_unstable_by(|one, other| {
                    one.least.as_slice().cmp(other.least.as_slice())
                });
                let mut blocks = Vec::new();
                for block in live.chunks(BLOCK) {
                    let mut all = block[0];
                    for span in block {
                        all = Span { least: all.least & span.least, most: all.most | span.most };
                    }
                    blocks.push(all);
                }
                *known = Some((live, blocks));
            }
        }
        self.dealt.clear();
        self.ends.clear();
    }
}
