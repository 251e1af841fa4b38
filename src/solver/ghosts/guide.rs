//! The lines of one pass that beat the bar, for the next pass to follow.
//!
//! Each table of the next pass walks beside one of these. It holds all the cards of that one, and
//! moves such a card only if the guide has that move. A card that the guide lacks is a ghost there,
//! so it moves freely and the guide stands still.

use crate::solver::deck::Cards;
use crate::solver::room::{OutOfMemory, filled};
use crate::solver::turn::Turn;

/// The number of a table. The empty one before the first deal is 0.
pub type Id = u32;

#[derive(Clone, Copy)]
pub struct Link {
    pub from: Id,
    pub to: Id,
    pub turn: Turn,
    pub raises: bool,
}

pub struct Guide {
    cards: Vec<Cards>,
    /// Where each table's turns start, and where the last one's end.
    starts: Vec<u32>,
    turns: Vec<(Turn, Id)>,
}

impl Guide {
    /// The guide with the `cards` of each table, and the `links` between them.
    pub fn new(cards: Vec<Cards>, links: &[Link]) -> Result<Self, OutOfMemory> {
        let mut starts = filled(0, cards.len() + 1)?;
        links.iter().for_each(|link| starts[link.from as usize] += 1);
        for table in 0..cards.len() {
            starts[table + 1] += starts[table];
        }
        let mut turns = filled((Turn::Deal, 0), links.len())?;
        for link in links.iter().rev() {
            let start = &mut starts[link.from as usize];
            *start -= 1;
            turns[*start as usize] = (link.turn, link.to);
        }
        Ok(Self { cards, starts, turns })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.cards[..]) + size_of_val(&self.starts[..]) + size_of_val(&self.turns[..])
    }

    #[inline(always)]
    pub fn cards(&self, at: Id) -> Cards {
        self.cards[at as usize]
    }

    /// Where `turn`, which moves `card`, takes the guide; `None` if no good line makes that turn.
    #[inline(always)]
    pub fn follow(&self, at: Id, turn: Turn, card: Cards) -> Option<Id> {
        if card & !self.cards(at) != 0 {
            return Some(at);
        }
        let turns = self.starts[at as usize] as usize..self.starts[at as usize + 1] as usize;
        self.turns[turns].iter().find(|(known, _)| *known == turn).map(|&(_, to)| to)
    }
}
