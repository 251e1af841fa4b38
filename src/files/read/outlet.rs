//! The last step of reading, which needs the rows in order: totals, ids, and when to stop.

use super::intake::{Entry, Options};
use super::totals::Totals;
use crate::NamedDeal;
use crate::files::{Fault, Invalid, Row};

const ROWS_AT_ONCE: usize = 2048;

/// What a reader sends.
#[derive(Debug)]
pub enum Arrival {
    /// The next rows.
    Rows(Vec<Row>),
    /// Something that the user should know.
    Warning(String),
}

pub(super) struct Outlet {
    send: Box<dyn FnMut(Arrival) -> bool + Send>,
    rows: Vec<Row>,
    totals: Totals,
    /// Results are written as they come, so the first row settles this.
    has_ids: Option<bool>,
    warned: bool,
}

impl Outlet {
    pub fn new(send: Box<dyn FnMut(Arrival) -> bool + Send>) -> Self {
        Self { send, rows: Vec::new(), totals: Totals::default(), has_ids: None, warned: false }
    }

    pub fn is_empty(&self) -> bool {
        self.has_ids.is_none()
    }

    pub fn add(&mut self, entry: Entry, options: &Options) -> Result<(), Fault> {
        let Entry { place, id, mut deal, clue } = entry;
        if clue.is_some_and(|clue| self.totals.is_total(clue)) {
            let text = Row { id: None, deal }.name().to_string();
            deal = Err(Invalid::new(&text, "this row is a total, not a deal: remove it"));
        }
        match &mut deal {
            Ok(game @ NamedDeal::GameNumber(_)) if options.no_game_numbers => {
                let fault = Fault::from(format!("{game:.40} is a PySolFC or KPatience game"));
                return Err(fault.with_remedy("rules", "name the rules, such as pysol,").at(place));
            }
            Ok(_) => {}
            Err(invalid) if options.keep_going => invalid.fault = invalid.fault.clone().at(place),
            Err(invalid) => return Err(invalid.fault.clone().at(place)),
        }
        let has_ids = *self.has_ids.get_or_insert(id.is_some());
        if id.is_some() && !has_ids && !std::mem::replace(&mut self.warned, true) {
            self.warn(format!(
                "{place} has an id but the first row has none, so ids are left out"
            ))?;
        }
        self.rows.push(Row { id: has_ids.then(|| id.unwrap_or_default()), deal });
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
