//! Where the rows of a JSON object are. What they mean is for the table to say.

use super::cells::{content, is_many};
use crate::format::json::{Field, Value};
use crate::game::{DECK_SIZE, Excerpt, InputError};
use crate::input::cell::{Content, SMALLEST_DECK};
use crate::input::names::{Role, key};
use crate::input::schema::choose_one;

/// A list is judged by so many of its items.
const SAMPLE: usize = 50;

/// The fields of an object. Those of an inner record are among them, named like `game.deck`.
pub(super) fn fields<'a>(object: Value<'a>, chosen: Option<&str>) -> Vec<Field<'a>> {
    let mut found = Vec::new();
    for (name, value) in object.parts() {
        let is_inner = value.is_object() && is_many(value) && Role::of(&name) != Role::Rules;
        if is_inner && !is_keyed(&name, value, chosen) {
            let inner = fields(value, chosen).into_iter();
            found.extend(inner.map(|(key, value)| (format!("{name}.{key}"), value)));
        } else {
            found.push((name, value));
        }
    }
    found
}

/// Whether an object's keys are the names of rows, not of columns.
pub(super) fn is_keyed(name: &str, object: Value, chosen: Option<&str>) -> bool {
    let fields: Vec<_> = object.parts().take(SAMPLE).collect();
    let is_numbered = |it: &Field| {
        it.0.parse::<u64>().is_ok() && (!name.is_empty() || content(it.1) != Content::Cards(1))
    };
    let is_label = |it: &Field| {
        matches!(Role::of(&it.0), Role::Other | Role::Answer) && !is_chosen(&it.0, chosen)
    };
    let is_row = |it: &Field| !(it.1.is_list() && is_many(it.1)) && has_deals(it, chosen);
    let has_rows = || is_named(name, chosen) || (fields.len() > 1 && fields.iter().all(is_row));
    !fields.is_empty()
        && (fields.iter().all(is_numbered) || (fields.iter().all(is_label) && has_rows()))
}

/// The list of deals among `fields`, and any lists that are columns beside it. There are none if
/// the fields are one row.
pub(super) fn columns<'a>(
    fields: &[Field<'a>],
    chosen: Option<&str>,
) -> Result<Vec<Field<'a>>, InputError> {
    let has_numbers =
        |list: Value| list.parts().take(SAMPLE).any(|it| content(it.1) == Content::Number);
    // One deck of card numbers is one cell, for the table to refuse.
    let is_numbered = |it: &Field| {
        has_numbers(it.1) && content(it.1) == Content::Foreign && !key(&it.0).contains("seed")
    };
    let lists: Vec<_> = fields
        .iter()
        .filter(|it| is_many(it.1) && it.1.parts().next().is_some() && !is_numbered(it))
        .collect();
    let has_card = |item: Field| item.1.parts().any(|part| content(part.1).has_cards());
    let is_card_by_card = |list: Value| {
        list.parts().take(SMALLEST_DECK).filter(|it| has_card(it.clone())).count() == SMALLEST_DECK
    };
    let holds_deals = |it: &Field| {
        has_deals(it, chosen)
            || is_card_by_card(it.1)
            || (key(&it.0) == "games" && has_numbers(it.1))
    };

    let picked = lists.iter().find(|it| is_chosen(&it.0, chosen));
    let only = lists.first().filter(|_| fields.len() == 1);
    let Some(&found) = picked.or_else(|| lists.iter().find(|it| holds_deals(it))).or(only) else {
        return Ok(Vec::new());
    };
    let keys = |field: &Field<'a>| field.1.parts().map(|(key, _)| key);
    let is_flat = |it: &Field| {
        it.1.parts().next().is_some_and(|(_, item)| !(item.is_object() && is_many(item)))
    };
    // Ids like C2 and C3 look like a few cards.
    let is_beside = |it: &Field<'a>| {
        is_flat(found) && is_flat(it) && content(it.1) != Content::Deck && keys(it).eq(keys(found))
    };
    let (columns, others): (Vec<_>, Vec<_>) =
        fields.iter().partition(|it| it.0 == found.0 || is_beside(it));
    let is_rival = |other: &&&Field| match (Role::of(&other.0), is_many(other.1)) {
        (Role::Id, true) => is_flat(found),
        (role, _) if picked.is_some() || role == Role::Rules => false,
        (_, true) => holds_deals(other) || (has_numbers(other.1) && !is_named(&found.0, chosen)),
        // Bare numbers are seeds only where nothing else stands.
        _ => {
            matches!(content(other.1), Content::Deck | Content::Game)
                || (has_numbers(found.1) && !has_deals(found, chosen))
        }
    };
    let Some((other, _)) = others.iter().find(is_rival) else {
        return Ok(columns.into_iter().cloned().collect());
    };
    let ([one, two], is_id) =
        ([&found.0, other].map(|it| Excerpt::from(&**it)), key(other) == "id");
    Err(match is_id {
        true => format!("the JSON lists {one} and {two} differ in length").into(),
        false => choose_one(format!("both {one} and {two} could be the deals")),
    })
}

/// Whether `name` is the key that the user chose, at whatever depth.
pub(super) fn is_chosen(name: &str, chosen: Option<&str>) -> bool {
    chosen.is_some_and(|chosen| format!(".{}", key(name)).ends_with(&format!(".{}", key(chosen))))
}

fn is_named(name: &str, chosen: Option<&str>) -> bool {
    !name.is_empty() && (Role::of(name).names_deals() || is_chosen(name, chosen))
}

/// Whether a field is named as deals, or has something in it that is, or that speaks for itself.
fn has_deals((name, value): &Field, chosen: Option<&str>) -> bool {
    let has_inside = || value.parts().take(SAMPLE).any(|part| has_deals(&part, chosen));
    is_named(name, chosen)
        || if is_many(*value) { has_inside() } else { content(*value).is_most_of(DECK_SIZE) }
}
