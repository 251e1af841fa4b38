//! Where the rows of an input end up, whatever its format.

use super::record::{LINE_LIMIT, Options, Place};
use crate::format::GameSpec;
use crate::input::{Fault, Invalid, Row};

/// Rows are sent on once they have about so many bytes.
const BYTES_AT_ONCE: usize = 1 << 18;

/// A game, or what stood in its place.
pub(super) type Outcome = Result<GameSpec, Box<Invalid>>;

pub(super) struct Outlet {
    pub options: Options,
    send: Box<dyn FnMut(Vec<Row>) -> bool + Send>,
    rows: Vec<Row>,
    bytes: usize,
    /// Results are written as they come, so the first rows that are sent settle this.
    has_ids: Option<bool>,
}

impl Outlet {
    pub fn new(options: Options, send: Box<dyn FnMut(Vec<Row>) -> bool + Send>) -> Self {
        Self { options, send, rows: Vec::new(), bytes: 0, has_ids: None }
    }

    pub fn is_empty(&self) -> bool {
        self.has_ids.is_none() && self.rows.is_empty()
    }

    pub fn add(&mut self, place: Place, id: Option<&str>, game: Outcome) -> Result<(), Fault> {
        let checked = |game: GameSpec| match self.check(id, &game) {
            Ok(()) => Ok(game),
            Err(fault) => Err(Invalid::new(&game.to_string(), fault)),
        };
        let mut game = game.and_then(checked);
        if let Err(invalid) = &mut game {
            invalid.fault = invalid.fault.clone().at(place);
            if !self.options.keep_going {
                return Err(invalid.fault.clone());
            }
        }
        let id = id.filter(|id| id.len() <= LINE_LIMIT);
        let moves = game.as_ref().map_or(0, |game| size_of_val(&*game.moves));
        self.bytes += size_of::<Row>() + id.map_or(0, str::len) + moves;
        self.rows.push(Row { id: id.map(Into::into), game });
        if self.bytes < BYTES_AT_ONCE { Ok(()) } else { self.flush() }
    }

    fn check(&self, id: Option<&str>, game: &GameSpec) -> Result<(), Fault> {
        let Options { ruling, is_batch, .. } = &self.options;
        match id.map_or(0, str::len) {
            1.. if self.has_ids == Some(false) => {
                Err("this row has an id, but the first rows have none: give the first one too"
                    .into())
            }
            ..=LINE_LIMIT if *is_batch => Ok(ruling.admit(game).map(drop)?),
            // A deal that stands alone is not played yet.
            ..=LINE_LIMIT if game.fresh().is_some() => Ok(()),
            ..=LINE_LIMIT => Ok(ruling.alone(game).map(drop)?),
            _ => Err("the id is longer than the limit of 1 MB".into()),
        }
    }

    /// Sends the rows so far.
    pub fn flush(&mut self) -> Result<(), Fault> {
        let mut rows = std::mem::take(&mut self.rows);
        if !rows.is_empty() {
            // They may all be bad. The rules must not then depend on when a good one arrives.
            self.options.ruling.rules();
            let has_ids =
                *self.has_ids.get_or_insert_with(|| rows.iter().any(|row| row.id.is_some()));
            rows.iter_mut()
                .for_each(|row| row.id = has_ids.then(|| row.id.take().unwrap_or_default()));
        }
        self.bytes = 0;
        if (self.send)(rows) { Ok(()) } else { Err("nobody wants more rows".into()) }
    }
}
