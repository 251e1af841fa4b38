//! A JSON value as the text of one cell.

use std::borrow::Cow;

use crate::format::json::Value;
use crate::game::{Card, DECK_SIZE};
use crate::input::content::Content;
use crate::input::names::Role;
use crate::input::record::LINE_LIMIT;

/// A row's texts, by the names of their columns.
type Cells<'a> = Vec<(String, Cow<'a, str>)>;

pub(super) fn content(value: Value) -> Content {
    Content::of(&cell(value))
}

/// A list of cards is spelled out.
pub(super) fn cell(value: Value<'_>) -> Cow<'_, str> {
    match cards(value, " ") {
        Some(cards) => cards.into(),
        // In brackets of a kind that no deal has: [7] is not the seed 7.
        None if value.raw.starts_with('[') && value.raw.len() <= LINE_LIMIT => {
            value.raw.replace('[', "{").replace(']', "}").into()
        }
        None => value.text(),
    }
}

/// Whether it has parts, and they are not the cards of one deck.
pub(super) fn is_many(value: Value) -> bool {
    value.has_parts() && cards(value, " ").is_none()
}

/// The text of a card that is an object, or of one list of cards, be it with a slip or two. An item
/// may be a dealt row or a column, but no more than half a deck.
pub(super) fn cards(value: Value, between: &str) -> Option<String> {
    if !value.is_list() {
        return value.is_object().then(|| card(value)).flatten();
    }
    let text = |item: Value| match item.has_parts() {
        true if item.parts().next().is_none() => Some("_".into()),
        true => cards(item, " "),
        false => Some(item.text().into_owned()),
    };
    let mut texts = value.parts().take(2 * DECK_SIZE + 1).map(|(_, item)| text(item));
    let start: Vec<_> = texts.by_ref().take(3).collect::<Option<_>>()?;
    let contents: Vec<_> = start.iter().map(|text| Content::of(text)).collect();
    let is_loose = |it: &Content| matches!(it, Content::Cards(count) if 2 * count <= DECK_SIZE);
    let is_slip = |it: &Content| matches!(it, Content::Words | Content::Blank);
    let is_one =
        contents.iter().any(is_loose) && contents.iter().all(|it| is_loose(it) || is_slip(it));
    is_one.then(|| {
        start
            .into_iter()
            .chain(texts.map(|it| it.unwrap_or("?".into())))
            .collect::<Vec<_>>()
            .join(between)
    })
}

/// `{"code": "9D", ...}` or `{"rank": "9", "suit": "diamonds"}`.
fn card(object: Value) -> Option<String> {
    let fields: Vec<_> = object.parts().take(10).filter(|(_, value)| !value.has_parts()).collect();
    let field = |names: &[&str]| {
        fields
            .iter()
            .find(|(key, _)| names.iter().any(|it| it.eq_ignore_ascii_case(key)))
            .map(|it| it.1.text())
    };
    let spelled = || Some(format!("{} of {}", field(&["rank", "value"])?, field(&["suit"])?));
    field(&["code"])
        .map(Cow::into_owned)
        .filter(|code| code.parse::<Card>().is_ok())
        .or_else(spelled)
}

/// Gives the cells of one of our saves the names that they would have in any other row.
pub(super) fn as_saved(mut cells: Cells) -> Result<Cells, &'static str> {
    let field = |name: &str| cells.iter().find(|(key, _)| key == name).map(|(_, text)| &**text);
    let is_typed = field("position").is_some();
    if field("format") != Some("aceshigh-save") {
        return Ok(cells);
    } else if field("version") != Some("1") {
        return Err("this save is not of format version 1: upgrade aceshigh");
    } else if field("rules").and(field("deal")).and(field("moves")).is_none() {
        return Err("this save lacks its rules, its deal or its moves");
    } else if field("real_deck") == Some("true")
        && field("deal").map(Content::of) != Some(Content::Deck)
    {
        return Err("this game is played with real cards, and its stock is not known yet");
    }
    cells.retain(|(name, _)| Role::of(name) != Role::Other);
    cells.iter_mut().filter(|it| is_typed && it.0 == "deal").for_each(|it| it.0 = "stock".into());
    Ok(cells)
}
