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
#[repr(C, packed(8))]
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

/// The live states of one round, and a span for each block of them.
struct LiveRound<P> {
    states: Vec<Span<P>>,
    blocks: Vec<Span<P>>,
    /// The block that admitted the last state. Neighbours are alike, so the next search starts there.
    last: usize,
}

impl<P: Piles> LiveRound<P> {
    #[inline(always)]
    fn new(mut states: Vec<Span<P>>) -> Self {
        states.sort_unstable_by(|one, other| {
            one.least.to_array().as_ref().cmp(other.least.to_array().as_ref())
        });
        let mut blocks = Vec::new();
        for block in states.chunks(BLOCK) {
            let mut all = block[0];
            for span in block {
                all = Span { least: all.least & span.least, most: all.most | span.most };
            }
            blocks.push(all);
        }
        Self { states, blocks, last: 0 }
    }

    #[inline(always)]
    fn meets(&mut self, span: &Span<P>) -> bool {
        for at in (self.last..self.blocks.len()).chain(0..self.last) {
            if self.blocks[at].meets(span) {
                for live in self.states[BLOCK * at..].iter().take(BLOCK) {
                    if live.meets(span) {
                        self.last = at;
                        return true;
                    }
                }
            }
        }
        false
    }
}

/// A state after its id.
type Numbered<P> = (u32, Span<P>);

pub struct LiveStates<P> {
    /// Each time that this pass has dealt: the round, and the states.
    dealt: Vec<(usize, Vec<Numbered<P>>)>,
    /// The id and the value of each state in which this pass has ended below the cutoff.
    ends: Vec<(u32, u8)>,
    /// For each round that is checked, the live states of the last full pass.
    rounds: Vec<Option<LiveRound<P>>>,
}

impl<P: Piles> LiveStates<P> {
    pub fn new() -> Self {
        Self { dealt: Vec::new(), ends: Vec::new(), rounds: Vec::new() }
    }

    /// Whether a line of interest may lead through `state`, just before the deal that ends `round`.
    #[inline(always)]
    pub fn admit(&mut self, state: &RelaxedState<P>, round: usize) -> bool {
        let Some(Some(live)) = self.rounds.get_mut(round) else { return true };
        live.meets(&Span::of(state))
    }

    /// Takes note of the states that a round deals on, and returns the bytes that this takes.
    #[inline(always)]
    pub fn add_dealt(
        &mut self,
        nodes: &[Node<RelaxedState<P>>],
        round: usize,
    ) -> Result<usize, OutOfMemory> {
        let mut states = Vec::new();
        states.try_reserve_exact(nodes.len()).map_err(|_| OutOfMemory)?;
        for node in nodes {
            states.push((node.id, Span::of(&node.state)));
        }
        let bytes = size_of_val(&states[..]);
        self.dealt.push((round, states));
        Ok(bytes)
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
            for (round, states) in &self.dealt {
                let (live, count) = &mut rounds[*round];
                *count += states.len() as f32;
                let found = states.iter().filter(|&&(id, _)| is_live[id as usize]);
                live.extend(found.map(|&(_, span)| span).take(MOST_LIVE + 1 - live.len()));
            }
            self.rounds.resize_with(rounds.len(), || None);
            for ((live, count), known) in rounds.into_iter().zip(&mut self.rounds) {
                // In a round that was checked, the share is of what that check had left.
                let pays = known.is_some() || live.len() as f32 <= MOST_LIVE_SHARE * count;
                if pays && live.len() <= MOST_LIVE {
                    *known = Some(LiveRound::new(live));
                }
            }
        }
        self.forget_pass();
    }

    /// Frees what it has noted of this pass.
    pub fn forget_pass(&mut self) {
        (self.dealt, self.ends) = (Vec::new(), Vec::new());
    }
}
