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

/// Gives `take` each row and its game, with the interpreter released. An invalid row is an error.
pub fn each_game(
    py: Python<'_>,
    chunks: &[Chunk],
    mut take: impl FnMut(&Row, &GameSpec) -> PyResult<()> + Send,
) -> PyResult<()> {
    let mut index = 0;
    for chunk in chunks {
        for start in (0..chunk.count()).step_by(DEALS_PER_POLL) {
            py.check_signals()?;
            let taken = py.detach(|| {
                (start..chunk.count()).take(DEALS_PER_POLL).try_for_each(|at| {
                    let row = chunk.row(at);
                    let named = row.game.as_ref().map_err(|invalid| invalid.error.clone())?;
                    take(&row, named).map(|()| index += 1)
                })
            });
            taken.map_err(|error| within(py, error, format!("deal {index}")))?;
        }
    }
    Ok(())
}

/// A row of card indexes for each deal.
#[pyfunction]
pub fn decks(py: Python<'_>, chunks: Vec<Chunk>, rules: Rules) -> PyResult<Shaped<u8, 2>> {
    let (mut cells, shape @ [count, size]) = (Vec::new(), [count(&chunks), rules.deck_size()]);
    cells.try_reserve(count.saturating_mul(size)).map_err(|_| too_many(count, "decks"))?;
    each_game(py, &chunks, |_, game| {
        let own = game.brings().filter(|it| it.binds).map_or(rules, |it| it.rules.rules);
        let deal = game.deck(Some(own.ranks))?;
        if deal.ranks() != rules.ranks {
            return Err(InputError::RanksDiffer { deck: deal.ranks(), rules: rules.ranks }.into());
        }
        cells.extend(deal.cards().iter().map(|card| card.index() as u8));
        Ok(())
    })?;
    Ok(Shaped { cells, shape })
}
