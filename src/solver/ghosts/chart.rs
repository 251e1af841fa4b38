//! The way back through a round: from what its deals led to, which of its tables beat the bar.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::deck::Deck;
use super::graph::{Graph, Link, MOST_TURNS};
use super::guide::{Edge, Guide, NOWHERE, Outlook};
use super::shadow::Turn;
use crate::SUITS;
use crate::solver::room::{OutOfMemory, reserve};

/// The tables of a round, or of a part of one.
pub struct Span {
    pub tables: Range<usize>,
    pub first_link: usize,
    pub is_last: bool,
}

/// The outlook of a table, and the turn that it rests on.
type Plan = (Outlook, Option<Turn>);

/// Adds the tables of `span` that beat the bar to `guide`, and gives each its place there.
pub fn chart<const N: usize>(
    graph: &mut Graph<N>,
    span: &Span,
    deck: &Deck<N>,
    bar: u8,
    guide: &mut Guide,
) -> Result<(), OutOfMemory> {
    let (first, links) = (span.tables.start, &graph.links);
    let nodes = &mut graph.nodes[span.tables.clone()];
    let hopeless = Outlook { left: bar, raises: 0 };
    let mut plans: Vec<Plan> = Vec::new();
    reserve(&mut plans, nodes.len())?;
    plans.extend(nodes.iter().map(|node| match node.dealt {
        _ if span.is_last => {
            let left = node.shadow.cards().count_ones() as u8 - SUITS as u8;
            (hopeless.min(Outlook { left, raises: 0 }), None)
        }
        NOWHERE => (hopeless, None),
        dealt => (guide.outlook(dealt), Some(Turn::Deal)),
    }));
    // Lone moves go round in circles, so one sweep may not be enough.
    while sweep(&mut plans, &links[span.first_link..], first) {}

    let mut next_place = guide.len();
    for (node, &(outlook, _)) in nodes.iter_mut().zip(&plans) {
        node.place = if outlook < hopeless { next_place } else { NOWHERE };
        next_place += u32::from(outlook < hopeless);
    }
    for (node, &(outlook, best)) in
        nodes.iter().zip(&plans).filter(|(node, _)| node.place != NOWHERE)
    {
        let mut edges = ArrayVec::<_, MOST_TURNS>::new();
        let turns = links[node.links()]
            .iter()
            .map(|link| Edge { turn: link.turn, to: nodes[link.to as usize - first].place });
        turns
            .chain([Edge { turn: Turn::Deal, to: node.dealt }])
            .filter(|edge| edge.to != NOWHERE)
            .for_each(|edge| edges.push(edge));
        let raised = best.map_or(0, |turn| node.shadow.raised_by(turn, deck));
        guide.add(node.shadow.cards(), &edges, outlook, best, raised)?;
    }
    Ok(())
}

/// Hands outlooks back along the links, and tells whether any plan changed.
fn sweep(plans: &mut [Plan], links: &[Link], first: usize) -> bool {
    let mut changed = false;
    for link in links.iter().rev() {
        let (mut outlook, _) = plans[link.to as usize - first];
        outlook.raises += u8::from(link.raises);
        let plan = &mut plans[link.from as usize - first];
        if outlook < plan.0 {
            (*plan, changed) = ((outlook, Some(link.turn)), true);
        }
    }
    changed
}
