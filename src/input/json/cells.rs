//! A JSON value as the text of one cell.

use std::borrow::Cow;

use crate::format::json::Value;
use crate::format::scan_cards;
use crate::game::{Card, DECK_SIZE};
use crate::input::cell::{Content, LINE_LIMIT, lie_in_piles};

pub(super) fn content(value: Value) -> Content {
    Content::of(&cell(value, false))
}

/// A list of cards is spelled out.
pub(super) fn cell(value: Value<'_>, is_named_as_piles: bool) -> Cow<'_, str> {
    match cards(value, is_named_as_piles) {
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
    value.has_parts() && cards(value, false).is_none()
}

/// The text of a card that is an object, or of one list of cards, be it with a slip or two. An item
/// may be a dealt row or a pile, but no more than half a deck. Piles are split as in a position.
fn cards(value: Value, is_named_as_piles: bool) -> Option<String> {
    if !value.is_list() {
        return value.is_object().then(|| card(value)).flatten();
    }
    let text = |item: Value| match item.has_parts() {
        true if item.parts().next().is_none() => Some("_".into()),
        true => cards(item, false),
        false => Some(item.text().into_owned()),
    };
    let mut texts = value.parts().take(2 * DECK_SIZE + 1).map(|(_, item)| text(item));
    let start: Vec<_> = texts.by_ref().take(3).collect::<Option<_>>()?;
    let contents: Vec<_> = start.iter().map(|text| Content::of(text)).collect();
    let is_loose = |it: &Content| matches!(it, Content::Cards(count) if 2 * count <= DECK_SIZE);
    let is_slip = |it: &Content| matches!(it, Content::Words | Content::Blank);
    let is_one =
        contents.iter().any(is_loose) && contents.iter().all(|it| is_loose(it) || is_slip(it));
    let rest = texts.map(|it| it.unwrap_or("?".into()));
    let texts = Vec::from_iter(is_one.then_some(start)?.into_iter().chain(rest));
    let sizes = || Vec::from_iter(texts.iter().map(|text| scan_cards(text).count()));
    let is_nested =
        value.raw[1..].trim_start().starts_with('[') || texts.iter().all(|it| it.len() > 20);
    let are_piles = is_nested && (is_named_as_piles || lie_in_piles(&sizes()));
    Some(texts.join(if are_piles { " / " } else { " " }))
}

/// `{"code": "9D", ...}` or `{"rank": "9", "suit": "diamonds"}`.
fn card(object: Value) -> Option<String> {
    let fields: Vec<_> = object.parts().take(10).filter(|(_, value)| !value.has_parts()).collect();
    let field =
        |name: &str| Some(fields.iter().find(|it| it.0.eq_ignore_ascii_case(name))?.1.text());
    let spelled = || Some(format!("{} of {}", field("rank").or(field("value"))?, field("suit")?));
    field("code").filter(|code| code.parse::<Card>().is_ok()).map(Cow::into_owned).or_else(spelled)
}
