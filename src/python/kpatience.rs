//! KPatience saves, for `aceshigh.SavedGame`.

use pyo3::prelude::*;

use super::arguments::Text;
use super::errors::bad_input;
use super::moves::{PyMove, move_list};
use super::position::PyPosition;
use crate::format::{Spaced, kpatience};

/// A save's deal and moves. If it starts in the middle of a game: its stock, moves and position.
#[pyfunction]
pub fn read_kpatience(text: Text) -> PyResult<(String, Vec<PyMove>, Option<PyPosition>)> {
    let kpatience::Save { deal, game } = kpatience::read(&text.0).map_err(bad_input)?;
    let (start, moves) = (game.restarted(), move_list(game.moves()));
    Ok(match deal {
        Some(deal) => (deal.to_string(), moves, None),
        None => {
            (Spaced(start.stock()).to_string(), moves, Some(PyPosition(*start.view().position())))
        }
    })
}
