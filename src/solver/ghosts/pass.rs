//! One search of the shadow game: forwards a round at a time, then backwards to make a guide.

use std::ops::Range;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::chart::{Span, chart};
use super::deck::Deck;
use super::graph::{Graph, Index, Link, MOST_TURNS, Node};
use super::guide::{Guide, Id, NOWHERE};
use super::shadow::{Shadow, Turn};
use crate::solver::budget::{Flow, Stop};
use crate::solver::job::Job;
use crate::solver::room::reserve;

/// A table seldom leads to more than this many in the next round.
const GROWTH: usize = 32;
/// The lists are long in only a few rounds, which share the memory.
const LONG_ROUNDS: usize = 3;

pub struct Pass<'a, 'j, const N: usize> {
    job: &'a mut Job<'j>,
    deck: &'a Deck<N>,
    graph: &'a mut Graph<N>,
    old: Option<&'a Guide>,
    new: Guide,
}

/// The round that is being searched forwards.
struct Front {
    round: usize,
    index: Index,
    /// The first table whose turns have never been made.
    next: usize,
    /// Earlier tables that have had new ghosts since.
    again: Vec<Id>,
}

impl<'a, 'j, const N: usize> Pass<'a, 'j, N> {
    /// Searches the lines that the `old` guide allows, and returns those that beat the bar.
    pub fn run(
        job: &'a mut Job<'j>,
        deck: &'a Deck<N>,
        graph: &'a mut Graph<N>,
        old: Option<&'a Guide>,
    ) -> Flow<Guide> {
        graph.nodes.clear();
        graph.links.clear();
        graph.nodes.push(Node::new(Shadow::EMPTY, old.and_then(Guide::start).unwrap_or(NOWHERE)));
        let mut pass = Self { job, deck, graph, old, new: Guide::default() };
        pass.finish(Span { tables: 0..1, first_link: 0, is_last: false }, 0)?;
        Ok(pass.new)
    }

    /// Searches from the deal of `round` on, and then charts the `span` that waits for that deal.
    fn finish(&mut self, span: Span, round: usize) -> Flow {
        let mut ready = if span.is_last { 0..0 } else { span.tables.clone() };
        while !ready.is_empty() {
            let (first_parent, first, first_link) =
                (ready.start, self.graph.nodes.len(), self.graph.links.len());
            play_round(self, &mut ready, round)?;
            let (tables, is_last) =
                (first..self.graph.nodes.len(), round == self.deck.layout.last_round());
            self.finish(Span { tables, first_link, is_last }, round + 1)?;

            let Graph { nodes, links, .. } = self.graph;
            for parent in first_parent..ready.start {
                nodes[parent].dealt =
                    nodes.get(nodes[parent].dealt as usize).map_or(NOWHERE, |dealt| dealt.place);
            }
            nodes.truncate(first);
            links.truncate(first_link);
        }
        chart(self.graph, &span, self.deck, self.job.bar, &mut self.new)?;
        let guides = self.new.bytes() + self.old.map_or(0, Guide::bytes);
        if guides > self.graph.limit * 3 / 5 { Err(Stop::Full) } else { Ok(()) }
    }

    #[inline(always)]
    fn deal(&mut self, parent: usize, front: &mut Front) -> Flow {
        let node = self.graph.nodes[parent];
        if self.deck.floor(&node.shadow.columns, front.round) < self.job.bar {
            self.graph.nodes[parent].dealt = self.reach(&node, Turn::Deal, front)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn make_turns(&mut self, from: Id, front: &mut Front) -> Flow {
        let (node, first_link) = (self.graph.nodes[from as usize], self.graph.links.len());
        let mut turns = ArrayVec::<_, MOST_TURNS>::new();
        node.shadow.turns(
            self.deck,
            #[inline(always)]
            |turn, raises| turns.push((turn, raises)),
        );
        reserve(&mut self.graph.links, turns.len())?;
        for &(turn, raises) in &turns {
            let to = self.reach(&node, turn, front)?;
            if to != NOWHERE {
                self.graph.links.push(Link { from, to, turn, raises });
            }
        }
        let node = &mut self.graph.nodes[from as usize];
        (node.first_link, node.link_count) =
            (first_link as u32, (self.graph.links.len() - first_link) as u8);
        Ok(())
    }

    /// The table that `turn` leads to, or `NOWHERE` if the guide rules it out.
    #[inline(always)]
    fn reach(&mut self, from: &Node<N>, turn: Turn, front: &mut Front) -> Flow<Id> {
        let (mut shadow, mut place, mut held) = (from.shadow, from.place, 0);
        if let Some(guide) = self.old {
            let Some(next) = guide.follow(place, turn, shadow.mover(turn)) else {
                return Ok(NOWHERE);
            };
            (place, held) = (next, guide.cards(next));
        }
        self.job.budget.spend(1)?;
        shadow.play(turn, self.deck, front.round, held);
        let (id, new_ghosts) = self.graph.add(shadow, place, &mut front.index)?;
        if new_ghosts && (id as usize) < front.next {
            reserve(&mut front.again, 1)?;
            front.again.push(id);
        }
        Ok(id)
    }
}

/// Plays `round` from as many of the `ready` tables as there is room for, and takes them off the list.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn play_round<const N: usize>(pass: &mut Pass<N>, ready: &mut Range<usize>, round: usize) -> Flow {
    let first = pass.graph.nodes.len();
    let comfortable = pass.graph.limit / 5 / Graph::<N>::BYTES_PER_TABLE;
    let rounds_to_come = pass.deck.layout.last_round() - round;
    let share = comfortable.saturating_sub(first) / LONG_ROUNDS.min(1 + rounds_to_come);
    let index = Index::for_about(share.min(2 * ready.len()))?;
    let mut front = Front { round, index, next: first, again: Vec::new() };
    loop {
        let room = share - (front.next - first);
        for parent in ready.by_ref().take((room / GROWTH).max(1)) {
            pass.deal(parent, &mut front)?;
        }
        while let Some(table) = front.take(pass.graph.nodes.len()) {
            pass.make_turns(table, &mut front)?;
        }
        if Range::is_empty(ready) || front.next - first >= share * 7 / 8 {
            return Ok(());
        }
    }
}

impl Front {
    /// A table whose turns are to be made, if there are `count` tables in all.
    #[inline(always)]
    fn take(&mut self, count: usize) -> Option<Id> {
        if self.next == count {
            return self.again.pop();
        }
        self.next += 1;
        Some(self.next as Id - 1)
    }
}
