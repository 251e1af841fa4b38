//! A value of a data frame, as the text that a file would hold.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyFloat, PyInt, PyString};

use super::card::CardsArg;
use super::deal::{game_text, listed_cards};
use crate::format::Spaced;
use crate::game::{Deal, Position, SUITS};
use crate::input::float_cell;

/// More items than a deck or a game's moves have.
const LONGEST_LIST: usize = 1 << 14;

/// With `indexes`, a list may be a deck as card indexes. A text is not copied, since one value may
/// stand in many rows.
pub fn cell<'a>(value: &'a Bound<'_, PyAny>, indexes: bool) -> Cow<'a, str> {
    if let Ok(text) = value.cast::<PyString>() {
        return text.to_string_lossy();
    }
    if let Ok(number) = value.cast::<PyFloat>() {
        return float_cell(number.value()).into();
    }
    let is_plain = value.is_none() || value.is_instance_of::<PyInt>();
    if !is_plain && let Ok(Some(text)) = game_text(value) {
        return text.into();
    }
    let Some(length) = value.len().ok().filter(|_| !value.is_instance_of::<PyDict>()) else {
        let text = value.str().map_or("?".into(), |text| text.to_string());
        return if value.is_none() || text == "<NA>" { "".into() } else { text.into() };
    };
    // A few small numbers are no cards.
    if let Ok(cards) = listed_cards(value, indexes && length >= 2 * SUITS) {
        // As few lists as there are columns are a position, unless they make up a deck.
        let is_nested =
            value.get_item(0).is_ok_and(|it| it.len().is_ok() && !it.is_instance_of::<PyString>());
        let columns = is_nested.then(|| value.extract::<Vec<CardsArg>>().ok()).flatten();
        let position = columns
            .filter(|_| Deal::new(&cards, None).is_err())
            .and_then(|it| Position::new(&it).ok());
        return position.map_or_else(|| Spaced(&cards).to_string(), |it| it.to_string()).into();
    }
    if let Ok(bytes) = value.cast::<PyBytes>() {
        return String::from_utf8_lossy(bytes.as_bytes());
    }
    let parts = value.try_iter().into_iter().flatten().flatten().take(LONGEST_LIST);
    let parts: Vec<_> = parts.map(|part| format!("{:.40}", part.to_string())).collect();
    // In brackets of a kind that no deal has: [7] is not the seed 7.
    format!("({}{})", parts.join(" "), if length > LONGEST_LIST { " ..." } else { "" }).into()
}
