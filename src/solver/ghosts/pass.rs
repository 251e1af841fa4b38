//! One search of the shadow game, a round at a time.

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::front::{Front, Node};
use super::graph::Graph;
use super::guide::{Guide, Id};
use super::part::Part;
use super::shadow::Shadow;
use crate::solver::budget::{Budget, Flow, Stop};
use crate::solver::deck::{Cards, Deck};
use crate::solver::room::{OutOfMemory, reserve};
use crate::solver::turn::Turn;

/// Three tops, three gaps and three discards.
const MOST_TURNS: usize = 12;
/// A table seldom leads to more than this many in the next round.
const GROWTH: usize = 32;

/// The storage of a pass.
#[derive(Default)]
pub struct Memory<const N: usize> {
    pub graph: Graph,
    front: Front<N>,
    /// The tables of the round before.
    ready: Vec<Node<N>>,
}

pub struct Pass<'a, 'b, const N: usize> {
    pub deck: &'a Deck<N>,
    pub guide: Option<&'a Guide>,
    pub part: &'a mut Part,
    pub budget: &'a mut Budget<'b>,
    pub memory: &'a mut Memory<N>,
}

/// A round, and the number of its first table.
#[derive(Clone, Copy)]
struct Now {
    round: usize,
    first: Id,
}

impl<const N: usize> Pass<'_, '_, N> {
    /// Fills the graph with this part of the lines that the guide allows.
    pub fn run(mut self) -> Flow {
        let Memory { graph, front, .. } = self.memory;
        graph.clear();
        graph.add_tables([0].into_iter())?;
        front.nodes.clear();
        front.nodes.push(Node { shadow: Shadow::EMPTY, beside: 0 });
        for round in 0..=self.deck.layout.last_round() {
            play_round(&mut self, round)?;
            let Memory { graph, front, .. } = self.memory;
            graph.add_tables(front.nodes.iter().map(|node| node.shadow.cards()))?;
        }
        Ok(())
    }

    /// How many tables the round should have at most. Half the memory is for two rounds with their
    /// ghosts, and most of the rest for the graph, which the rounds to come share.
    fn width(&self, round: usize) -> usize {
        let widest = self.part.bytes / 4 / Front::<N>::BYTES_PER_TABLE;
        let for_graph = (self.part.bytes * 2 / 5).saturating_sub(self.memory.graph.bytes());
        let rounds = self.deck.layout.rounds.len() - round;
        // Each part repeats the rounds before, so a very narrow one would be all repeats.
        (for_graph / rounds / Graph::BYTES_PER_TABLE).clamp(widest / 4, widest)
    }

    #[inline(always)]
    fn deal(&mut self, at: usize, now: Now) -> Flow {
        let (node, from) =
            (self.memory.ready[at], now.first - (self.memory.ready.len() - at) as Id);
        if self.deck.floor(&node.shadow.columns, now.round) < self.part.bar {
            self.reach(&node, from, Turn::Deal, 0, now)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn make_turns(&mut self, at: usize, now: Now) -> Flow {
        let (node, mut turns) = (self.memory.front.nodes[at], ArrayVec::<_, MOST_TURNS>::new());
        node.shadow.turns(
            self.deck,
            #[inline(always)]
            |turn, ghosts| turns.push((turn, ghosts)),
        );
        for &(turn, ghosts) in &turns {
            self.reach(&node, now.first + at as Id, turn, ghosts, now)?;
        }
        Ok(())
    }

    /// Makes a turn that raises one of the `ghosts`, if any, unless the guide rules it out.
    #[inline(always)]
    fn reach(&mut self, node: &Node<N>, from: Id, turn: Turn, ghosts: Cards, now: Now) -> Flow {
        let (mut next, mut held) = (*node, 0);
        if let Some(guide) = self.guide {
            let Some(beside) = guide.follow(node.beside, turn, node.shadow.mover(turn)) else {
                return Ok(());
            };
            (next.beside, held) = (beside, guide.cards(beside));
        }
        self.budget.spend(1)?;
        next.shadow.play(turn, self.deck, now.round, held);
        let to = now.first + self.memory.front.add(next)? as Id;
        Ok(self.memory.graph.link(from, turn, ghosts, to)?)
    }
}

/// Plays `round` from as many tables of the round before as there is room for.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn play_round<const N: usize>(pass: &mut Pass<N>, round: usize) -> Flow {
    let (width, count) = (pass.width(round), pass.memory.front.nodes.len());
    let (now, mut parents) =
        (Now { round, first: pass.memory.graph.start_round() }, pass.part.start(round)..count);
    pass.memory.front.restart(&mut pass.memory.ready, width.min(2 * parents.len()))?;
    let order = order(&pass.memory.ready, width)?;
    loop {
        let room = width - pass.memory.front.nodes.len();
        for parent in parents.by_ref().take((room / GROWTH).max(1)) {
            pass.deal(order.get(parent).map_or(parent, |&at| at as usize), now)?;
        }
        while let Some(table) = pass.memory.front.take() {
            pass.make_turns(table, now)?;
        }
        if pass.memory.graph.bytes() > 2 * pass.part.bytes {
            return Err(Stop::Full);
        }
        if parents.is_empty() || pass.memory.front.nodes.len() >= width * 7 / 8 {
            pass.part.dealt(round, parents.start, count);
            return Ok(());
        }
    }
}

/// The order in which to deal on a list that may have to go in parts; for a shorter one, nothing.
/// Tables with the same old cards go together, since those are the ones that lead to equal tables.
fn order<const N: usize>(ready: &[Node<N>], width: usize) -> Result<Vec<u32>, OutOfMemory> {
    let mut order = Vec::new();
    if ready.len() > width / 8 {
        reserve(&mut order, ready.len())?;
        order.extend(0..ready.len() as u32);
        order.sort_unstable_by_key(|&at| (ready[at as usize].shadow.cards(), at));
    }
    Ok(order)
}
