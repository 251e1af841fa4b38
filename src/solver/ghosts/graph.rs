//! All the tables of a pass and the turns between them, and the way back to its good lines.

use std::iter::successors;

use super::guide::{Guide, Id, Link};
use crate::SUITS;
use crate::solver::deck::Cards;
use crate::solver::room::{OutOfMemory, filled, reserve};
use crate::solver::turn::Turn;

#[derive(Default)]
pub struct Graph {
    /// The cards of each table.
    tables: Vec<Cards>,
    links: Vec<Link>,
    /// For each link that raises a ghost, its number and the ghosts that would do.
    raised: Vec<(u32, Cards)>,
    /// The first table and the first link of each round.
    rounds: Vec<(usize, usize)>,
}

/// What a pass found, if any line beat the bar.
pub struct Finding {
    /// What its best line leaves, and each turn of that line with the cards on the table after it.
    pub left: u8,
    pub line: Vec<(Turn, Cards)>,
    /// The ghosts that could be raised for those turns that need one.
    pub raised: Cards,
    pub guide: Guide,
}

/// The best line from a table. Of two that leave as many cards, fewer raised ghosts is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Outlook {
    left: u8,
    raises: u8,
}

impl Graph {
    /// With its links, and with what the way back takes.
    pub const BYTES_PER_TABLE: usize = size_of::<Cards>() + 3 * size_of::<Link>();

    pub fn clear(&mut self) {
        self.tables.clear();
        self.links.clear();
        self.raised.clear();
        self.rounds.clear();
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.tables[..]) + size_of_val(&self.links[..]) + size_of_val(&self.raised[..])
    }

    /// Starts a round, and returns the number that its first table will have.
    pub fn start_round(&mut self) -> Id {
        self.rounds.push((self.tables.len(), self.links.len()));
        self.tables.len() as Id
    }

    pub fn add_tables(
        &mut self,
        tables: impl ExactSizeIterator<Item = Cards>,
    ) -> Result<(), OutOfMemory> {
        reserve(&mut self.tables, tables.len())?;
        self.tables.extend(tables);
        Ok(())
    }

    /// Adds a turn that needs one of the `ghosts`, if there are any.
    #[inline(always)]
    pub fn link(&mut self, from: Id, turn: Turn, ghosts: Cards, to: Id) -> Result<(), OutOfMemory> {
        if ghosts != 0 {
            reserve(&mut self.raised, 1)?;
            self.raised.push((self.links.len() as u32, ghosts));
        }
        reserve(&mut self.links, 1)?;
        self.links.push(Link { from, to, turn, raises: ghosts != 0 });
        Ok(())
    }

    /// The lines that end in the last round with fewer cards left than `bar`.
    pub fn finding(&mut self, bar: u8) -> Result<Option<Finding>, OutOfMemory> {
        let last_round = self.rounds.last().expect("a game has a round").0..self.tables.len();
        if !self.tables[last_round].iter().any(|&cards| left(cards) < bar) {
            return Ok(None);
        }
        let (outlooks, mut best_links) = self.look_back(bar)?;
        let best_link = |table: Id| Some(best_links[table as usize]).filter(|&at| at != u32::MAX);
        let (mut line, mut raised) = (Vec::new(), 0);
        for at in successors(best_link(0), |&at| best_link(self.links[at as usize].to)) {
            let link = self.links[at as usize];
            line.push((link.turn, self.tables[link.to as usize]));
            let ghosts = self.raised.binary_search_by_key(&at, |&(link, _)| link);
            raised |= ghosts.map_or(0, |found| self.raised[found].1);
        }
        let guide = self.guide(|table| outlooks[table].left < bar, &mut best_links)?;
        Ok(Some(Finding { left: outlooks[0].left, line, raised, guide }))
    }

    /// The outlook of each table, and the link that it rests on.
    fn look_back(&self, bar: u8) -> Result<(Vec<Outlook>, Vec<u32>), OutOfMemory> {
        let mut outlooks = filled(Outlook { left: bar, raises: 0 }, self.tables.len())?;
        let mut best_links = filled(u32::MAX, self.tables.len())?;
        let (first_ending, _) = self.rounds[self.rounds.len() - 1];
        for (outlook, &cards) in outlooks.iter_mut().zip(&self.tables).skip(first_ending) {
            outlook.left = bar.min(left(cards));
        }
        let mut end = self.links.len();
        for &(first_table, first_link) in self.rounds.iter().rev() {
            // Lone moves go round in circles, so one sweep may not be enough.
            let mut unsettled = true;
            while std::mem::take(&mut unsettled) {
                for (at, link) in (first_link..end).zip(&self.links[first_link..end]).rev() {
                    let (from, mut outlook) = (link.from as usize, outlooks[link.to as usize]);
                    outlook.raises += u8::from(link.raises);
                    if outlook < outlooks[from] {
                        (outlooks[from], best_links[from]) = (outlook, at as u32);
                        unsettled |= from >= first_table;
                    }
                }
            }
            end = first_link;
        }
        Ok((outlooks, best_links))
    }

    /// Takes out the good tables, numbered afresh in `ids`, and their links.
    fn guide(
        &mut self,
        is_good: impl Fn(usize) -> bool,
        ids: &mut [Id],
    ) -> Result<Guide, OutOfMemory> {
        let (good, mut cards) =
            ((0..self.tables.len()).filter(|&table| is_good(table)), Vec::new());
        reserve(&mut cards, good.clone().count())?;
        for table in good {
            ids[table] = cards.len() as Id;
            cards.push(self.tables[table]);
        }
        self.links.retain_mut(|link| {
            let is_good = is_good(link.to as usize);
            (link.from, link.to) = (ids[link.from as usize], ids[link.to as usize]);
            is_good
        });
        Guide::new(cards, &self.links)
    }
}

/// The score of a table once the stock is empty.
fn left(cards: Cards) -> u8 {
    cards.count_ones() as u8 - SUITS as u8
}
