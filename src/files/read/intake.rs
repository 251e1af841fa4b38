//! Where the rows of an input end up, whatever its format.

use std::fmt::{self, Display, Formatter};

use crate::files::{Fault, Invalid, Row};
use crate::{NamedDeal, RANKS, SUITS};

const ROWS_AT_ONCE: usize = 2048;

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

/// What a reader sends.
#[derive(Debug)]
pub enum Arrival {
    /// The next rows.
    Rows(Vec<Row>),
    /// Something that the user should know.
    Warning(String),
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

pub(super) struct Intake {
    pub options: Options,
    send: Box<dyn FnMut(Arrival) -> bool + Send>,
    rows: Vec<Row>,
    /// Results are written as they come, so the first row settles this.
    has_ids: Option<bool>,
    warned: bool,
}

impl Intake {
    pub fn new(options: Options, send: Box<dyn FnMut(Arrival) -> bool + Send>) -> Self {
        Self { options, send, rows: Vec::new(), has_ids: None, warned: false }
    }

    pub fn is_empty(&self) -> bool {
        self.has_ids.is_none()
    }

    pub fn add(
        &mut self,
        place: Place,
        id: Option<&str>,
        mut deal: Result<NamedDeal, Box<Invalid>>,
    ) -> Result<(), Fault> {
        match &mut deal {
            Ok(game @ NamedDeal::GameNumber(_)) if self.options.no_game_numbers => {
                let fault = Fault::from(format!("{game:.40} is a PySolFC or KPatience game"));
                return Err(fault.with_remedy("rules", "name the rules, such as pysol,").at(place));
            }
            Ok(_) => {}
            Err(invalid) if self.options.keep_going => {
                invalid.fault = invalid.fault.clone().at(place)
            }
            Err(invalid) => return Err(invalid.fault.clone().at(place)),
        }
        let has_ids = *self.has_ids.get_or_insert(id.is_some());
        if id.is_some() && !has_ids && !std::mem::replace(&mut self.warned, true) {
            self.warn(format!(
                "{place} has an id but the first row has none, so ids are left out"
            ))?;
        }
        self.rows.push(Row { id: has_ids.then(|| id.unwrap_or("").trim().into()), deal });
        if self.rows.len() < ROWS_AT_ONCE { Ok(()) } else { self.flush() }
    }

    pub fn warn(&mut self, warning: String) -> Result<(), Fault> {
        self.deliver(Arrival::Warning(warning))
    }

    /// Sends the rows so far.
    pub fn flush(&mut self) -> Result<(), Fault> {
        let rows = std::mem::take(&mut self.rows);
        self.deliver(Arrival::Rows(rows))
    }

    fn deliver(&mut self, arrival: Arrival) -> Result<(), Fault> {
        if (self.send)(arrival) { Ok(()) } else { Err("nobody wants more rows".into()) }
    }
}
