//! The lines of one pass that beat the bar, for the next pass to follow.
//!
//! Each table of the next pass walks beside one of these. It holds all the cards of that one, and
//! moves such a card only if the guide has that move. A card that the guide lacks is a ghost there,
//! so it moves freely and the guide stands still.

use std::iter::successors;

use super::deck::Cards;
use super::shadow::Turn;
use crate::solver::room::{OutOfMemory, reserve};

/// The number of a table in a pass or in a guide.
pub type Id = u32;

pub const NOWHERE: Id = Id::MAX;

#[derive(Clone, Copy)]
pub struct Edge {
    pub turn: Turn,
    pub to: Id,
}

/// The best line from a table. Of two that leave as many cards, fewer raised ghosts is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outlook {
    pub left: u8,
    pub raises: u8,
}

struct Stage {
    cards: Cards,
    first_edge: u32,
    edge_count: u8,
    outlook: Outlook,
    /// Which edge starts the best line. One past them all means that it ends here.
    best_edge: u8,
    /// The ghosts that could be raised for that edge, if it needs one.
    raised: Cards,
}

/// Tables are added from the last round to the first, so the start comes last.
#[derive(Default)]
pub struct Guide {
    stages: Vec<Stage>,
    edges: Vec<Edge>,
}

impl Guide {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.stages[..]) + size_of_val(&self.edges[..])
    }

    pub fn len(&self) -> Id {
        self.stages.len() as Id
    }

    pub fn add(
        &mut self,
        cards: Cards,
        edges: &[Edge],
        outlook: Outlook,
        best: Option<Turn>,
        raised: Cards,
    ) -> Result<(), OutOfMemory> {
        reserve(&mut self.stages, 1)?;
        reserve(&mut self.edges, edges.len())?;
        let best_edge = edges.iter().take_while(|edge| Some(edge.turn) != best).count() as u8;
        let (first_edge, edge_count) = (self.edges.len() as u32, edges.len() as u8);
        self.stages.push(Stage { cards, first_edge, edge_count, outlook, best_edge, raised });
        self.edges.extend_from_slice(edges);
        Ok(())
    }

    /// The empty table before the first deal, unless no line beat the bar.
    pub fn start(&self) -> Option<Id> {
        self.len().checked_sub(1)
    }

    pub fn smallest_left(&self) -> Option<u8> {
        Some(self.outlook(self.start()?).left)
    }

    #[inline(always)]
    pub fn cards(&self, at: Id) -> Cards {
        self.stages[at as usize].cards
    }

    pub fn outlook(&self, at: Id) -> Outlook {
        self.stages[at as usize].outlook
    }

    /// Where `turn`, which moves `card`, takes the guide; `None` if no good line makes that turn.
    #[inline(always)]
    pub fn follow(&self, at: Id, turn: Turn, card: Cards) -> Option<Id> {
        if card & !self.cards(at) != 0 {
            return Some(at);
        }
        self.edges(at).iter().find(|edge| edge.turn == turn).map(|edge| edge.to)
    }

    /// The ghosts that the best line needs.
    pub fn raised(&self) -> Cards {
        self.best_line().fold(0, |raised, edge| raised | self.stages[edge.to as usize].raised)
    }

    pub fn best_line(&self) -> impl Iterator<Item = Edge> {
        let best =
            |at: Id| self.edges(at).get(usize::from(self.stages[at as usize].best_edge)).copied();
        successors(self.start().and_then(best), move |edge| best(edge.to))
    }

    #[inline(always)]
    fn edges(&self, at: Id) -> &[Edge] {
        let stage = &self.stages[at as usize];
        &self.edges[stage.first_edge as usize..][..stage.edge_count.into()]
    }
}
