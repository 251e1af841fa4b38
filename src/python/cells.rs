//! A value of a data frame, as a cell.

use itertools::Itertools;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyFloat, PyInt, PyString};

use super::deal::{PyDeal, game_of, listed_piles};
use crate::format::spaced;
use crate::game::{Deal, SUITS};
use crate::input::Cell;

/// More items than a deck or a game's moves have.
const LONGEST_LIST: usize = 1 << 14;

/// With `indexes`, a list may be a deck as card indexes. A text is not copied, since one value may
/// stand in many rows.
pub fn cell<'a>(value: &'a Bound<'_, PyAny>, indexes: bool) -> Cell<'a> {
    if let Ok(text) = value.cast::<PyString>() {
        return Cell::Text(text.to_string_lossy());
    } else if let Ok(number) = value.cast::<PyFloat>() {
        return number.value().into();
    } else if value.is_exact_instance_of::<PyInt>() {
        return value.extract().map_or_else(|_| value.to_string().into(), Cell::Int);
    } else if value.is_none() {
        return "".into();
    } else if let Ok(deal) = value.cast::<PyDeal>() {
        return format!("{:#}", deal.get().spec()).into();
    } else if let Ok(Some(game)) = game_of(value) {
        return Cell::Game(game.into());
    }
    let Some(length) = value.len().ok().filter(|_| !value.is_instance_of::<PyDict>()) else {
        let text = value.str().map_or("?".into(), |text| text.to_string());
        return if text == "<NA>" { "".into() } else { text.into() };
    };
    // A few small numbers are no cards.
    if let Ok(piles) = listed_piles(value, indexes && length >= 2 * SUITS) {
        let pile = |cards: &Vec<_>| match Deal::new(cards, None) {
            // A deck is spelled in one write.
            Ok(deck) => deck.to_string(),
            Err(_) if cards.is_empty() => "_".into(),
            Err(_) => spaced(cards).to_string(),
        };
        return piles.iter().take_while(|_| length > 0).map(pile).join(" / ").into();
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        return Cell::Text(String::from_utf8_lossy(bytes.as_bytes()));
    }
    let parts = value.try_iter().into_iter().flatten().flatten().take(LONGEST_LIST);
    let parts: Vec<_> = parts.map(|part| format!("{:.40}", part.to_string())).collect();
    // In brackets of a kind that no deal has: [7] is not the seed 7.
    format!("({}{})", parts.join(" "), if length > LONGEST_LIST { " ..." } else { "" }).into()
}
