//! How strongly each field of a JSON object claims to be the list of deals.

use super::value::{Field, Value};
use crate::DECK_SIZE;
use crate::files::read::content::{Content, SMALLEST_DECK, is_numbered_deck};
use crate::files::read::header::{key, names_deals};

/// A list is judged by so many of its items.
const SAMPLE: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    None,
    /// It lists numbers or objects, and no more can be said.
    Weak,
    /// It is named as deals, or its objects have such a key.
    Named,
    Cards,
}

impl Claim {
    pub fn of(field @ (name, list): &Field) -> Self {
        if !list.is_many() || is_numbered(field) {
            return Self::None;
        }
        let items = list.first(SAMPLE);
        let by_items = items.iter().map(|item| match list.is_list() {
            true => Self::of_item(item.1),
            // An object may be a column, or may wrap the list. Its other fields say nothing.
            false => Some(Self::of_item(item.1).max(Self::of(item)))
                .filter(|&claim| claim > Self::Weak)
                .unwrap_or(Self::None),
        });
        let has_a_card =
            |(_, item): &Field| item.parts().iter().any(|(_, it)| it.content().has_cards());
        let is_card_by_card = items.len() >= SMALLEST_DECK && items.iter().all(has_a_card);
        let by_name = if names_deals(&key(name)) { Self::Named } else { Self::None };
        if is_card_by_card { Self::Cards } else { by_items.fold(by_name, Self::max) }
    }

    pub fn strongest(fields: &[Field]) -> Self {
        fields.iter().map(Self::of).max().unwrap_or(Self::None)
    }

    fn of_item(item: Value) -> Self {
        let fields = if item.is_many() { item.parts() } else { Vec::new() };
        match item.content() {
            Content::Deck => Self::Cards,
            Content::Cards(count) if 2 * count > DECK_SIZE => Self::Cards,
            Content::Number | Content::GameNumber => Self::Weak,
            _ if has_own_deck(&fields) => Self::Cards,
            _ if fields.iter().any(is_own_deal) => Self::Named,
            _ if item.is_object() => Self::Weak,
            _ => Self::None,
        }
    }
}

/// Whether a value is sure to be one deal, or one record of a deal.
pub(super) fn is_one_deal(value: Value) -> bool {
    if !value.is_object() {
        return value.content() == Content::Deck;
    }
    let fields = value.parts();
    let has_no_list = match Claim::strongest(&fields) {
        Claim::None => true,
        Claim::Weak => has_own_deck(&fields),
        Claim::Named | Claim::Cards => false,
    };
    has_no_list && !is_keyed(&fields)
}

/// Whether an object's keys are the names of rows, not of columns.
pub(super) fn is_keyed(fields: &[Field]) -> bool {
    let is_numbered =
        |(name, value): &Field| name.parse::<u64>().is_ok() && value.content() != Content::Cards(1);
    let is_row = |(name, value): &Field| {
        let is_record = || value.is_object() && has_own_deck(&value.parts()) && is_one_deal(*value);
        !names_deals(&key(name)) && (value.content() == Content::Deck || is_record())
    };
    fields.len() > 1 && (fields.iter().all(is_numbered) || fields.iter().all(is_row))
}

/// Whether a field is named as a deal, and is no list.
pub(super) fn is_own_deal((name, value): &Field) -> bool {
    names_deals(&key(name)) && !value.has_parts()
}

fn has_own_deck(fields: &[Field]) -> bool {
    fields.iter().any(|(_, value)| value.content() == Content::Deck)
}

/// Whether a list is a deck of card numbers. Shuffled seeds can say by their name what they are.
fn is_numbered((name, list): &Field) -> bool {
    let numbers = list.first(DECK_SIZE + 1).into_iter().map(|(_, item)| item.cell().parse().ok());
    numbers.collect::<Option<Vec<u64>>>().is_some_and(|all| is_numbered_deck(&all))
        && !key(name).starts_with("seed")
}
