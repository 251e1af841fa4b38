//! The decks of many deals, for those who need every one of them.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use super::arrays::Shaped;
use super::errors::within;
use crate::format::GameSpec;
use crate::game::{InputError, Rules};
use crate::input::{Chunk, Row};

/// How many deals are made between two looks for Ctrl-C.
const DEALS_PER_POLL: usize = 1 << 16;

/// How many rows there are. More than can be counted will not fit in memory either.
pub fn count(chunks: &[Chunk]) -> usize {
    chunks.iter().map(Chunk::count).fold(0, usize::saturating_add)
}

/// The error for `count` of `what`, which the system has no room for.
pub fn too_many(count: usize, what: &str) -> PyErr {
    PyMemoryError::new_err(format!("not enough memory for {count} {what}"))
}

/// Gives `take` each row and its game, with the interpreter released. An invalid row is an error,
/// which counts rows from `first`.
pub fn each_game(
    py: Python<'_>,
    chunk: &Chunk,
    first: usize,
    mut take: impl FnMut(&Row, &GameSpec) -> PyResult<()> + Send,
) -> PyResult<()> {
    let mut at = 0;
    while at < chunk.count() {
        py.check_signals()?;
        let taken = py.detach(|| {
            (at..chunk.count()).take(DEALS_PER_POLL).try_for_each(|_| {
                let row = chunk.row(at);
                let named = row.game.as_ref().map_err(|invalid| invalid.error.clone())?;
                take(&row, named).map(|()| at += 1)
            })
        });
        taken.map_err(|error| within(py, error, format!("deal {}", first + at)))?;
    }
    Ok(())
}

/// A row of card indexes for each deal. Later chunks may be read meanwhile.
#[pyfunction]
pub fn decks(chunks: &Bound<'_, PyAny>, rules: Rules) -> PyResult<Shaped<u8, 2>> {
    let (mut cells, size) = (Vec::new(), rules.deck_size());
    for chunk in chunks.try_iter()? {
        let (chunk, first): (Chunk, _) = (chunk?.extract()?, cells.len() / size);
        let room = cells.try_reserve(chunk.count().saturating_mul(size));
        room.map_err(|_| too_many(first + chunk.count(), "decks"))?;
        each_game(chunks.py(), &chunk, first, |_, game| {
            let own = game.brings().filter(|it| it.binds).map(|it| it.rules.rules.ranks);
            let deal = game.deck(own.or(Some(rules.ranks)))?;
            if deal.ranks() != rules.ranks {
                Err(InputError::RanksDiffer { deck: deal.ranks(), rules: rules.ranks })?;
            }
            cells.extend(deal.cards().iter().map(|card| card.index() as u8));
            Ok(())
        })?;
    }
    Ok(Shaped { shape: [cells.len() / size, size], cells })
}
