//! Where the rows of an input end up, whatever its format.

use std::fmt::{self, Display, Formatter};

use super::outlet::Outlet;
use super::totals::Clue;
use crate::files::{Fault, Invalid};
use crate::{NamedDeal, RANKS, SUITS};

/// What the user said about an input.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The ranks that each deck must have, if that is known.
    pub ranks: Option<usize>,
    /// The column that holds the deals, by its name or its number from 1.
    pub column: Option<String>,
    /// Decks are stored last card first.
    pub reverse: bool,
    /// A bad row is passed on as invalid, and does not end the reading.
    pub keep_going: bool,
    /// Game numbers are refused, because nobody has chosen the rules.
    pub no_game_numbers: bool,
    /// How many threads may read at once.
    pub threads: usize,
}

impl Options {
    pub(super) fn deck_size(&self) -> usize {
        SUITS * self.ranks.unwrap_or(RANKS)
    }

    /// The deal in a cell.
    pub(super) fn deal(&self, text: &str) -> Result<NamedDeal, Box<Invalid>> {
        match NamedDeal::parse(text, self.ranks) {
            Ok(deal) => Ok(deal.reversed_if(self.reverse)),
            Err(_) if text.trim().is_empty() => Err(Invalid::new("", "the row has no deal")),
            Err(error) => Err(Invalid::new(text, error)),
        }
    }

    /// The deal in a cell, if it has one.
    pub(super) fn any_deal(&self, text: &str) -> Option<NamedDeal> {
        NamedDeal::parse(text, self.ranks).ok().map(|deal| deal.reversed_if(self.reverse))
    }

    /// Whether two names are of one deck.
    pub(super) fn agree(&self, one: &NamedDeal, other: &NamedDeal) -> bool {
        let typed = [one, other].into_iter().find_map(|deal| match deal {
            NamedDeal::Deck(deck) => Some(deck.ranks()),
            _ => None,
        });
        one == other || one.deal(self.ranks.or(typed)) == other.deal(self.ranks.or(typed))
    }
}

/// Where a record is in its file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    unit: &'static str,
    pub number: u64,
}

impl Place {
    pub fn line(number: u64) -> Self {
        Self { unit: "line", number }
    }

    pub fn row(number: u64) -> Self {
        Self { unit: "row", number }
    }

    pub fn item(number: u64) -> Self {
        Self { unit: "item", number }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.unit, self.number)
    }
}

/// A row as its record gave it.
pub(super) struct Entry {
    pub place: Place,
    pub id: Option<Box<str>>,
    pub deal: Result<NamedDeal, Box<Invalid>>,
    /// What would show that it is a total.
    pub clue: Option<Clue>,
}

pub(super) struct Intake {
    pub options: Options,
    /// A share that is read ahead of its turn has none, and holds its entries instead.
    pub outlet: Option<Outlet>,
    pub held: Vec<Entry>,
}

impl Intake {
    pub fn new(options: Options, outlet: Option<Outlet>) -> Self {
        Self { options, outlet, held: Vec::new() }
    }

    pub fn add(
        &mut self,
        place: Place,
        id: Option<&str>,
        deal: Result<NamedDeal, Box<Invalid>>,
        clue: Option<Clue>,
    ) -> Result<(), Fault> {
        self.enter(Entry { place, id: id.map(|id| id.trim().into()), deal, clue })
    }

    pub fn enter(&mut self, entry: Entry) -> Result<(), Fault> {
        match &mut self.outlet {
            Some(outlet) => outlet.add(entry, &self.options)?,
            None => self.held.push(entry),
        }
        Ok(())
    }

    pub fn warn(&mut self, warning: String) -> Result<(), Fault> {
        self.outlet.as_mut().map_or(Ok(()), |outlet| outlet.warn(warning))
    }

    /// Sends the rows so far.
    pub fn flush(&mut self) -> Result<(), Fault> {
        self.outlet.as_mut().map_or(Ok(()), Outlet::flush)
    }
}
