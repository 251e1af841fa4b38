//! Finding the deals in a JSON document: one, a list, or an object that holds a list or columns.

use std::borrow::Cow;

use super::content::{Content, is_numbered_deck};
use super::header::{key, names_deals};
use super::intake::Place;
use super::json_value::Value;
use super::table::Table;
use crate::files::Fault;
use crate::{DECK_SIZE, Excerpt};

/// A list is judged by so many of its items.
const SAMPLE: usize = 50;

type Field<'a> = (Cow<'a, str>, Value<'a>);

/// Where a document's records are.
pub(super) enum Records<'a> {
    One(Value<'a>),
    /// Lists of one length, or objects that have the rows' names for keys, as pandas writes them.
    Lists(Vec<Field<'a>>),
}

/// How likely a list is to be the list of deals.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    None,
    /// Numbers or objects, and no more than that.
    Weak,
    /// It is named as deals, or its objects have such a key.
    Named,
    Cards,
}

pub(super) fn is_one_deal(value: Value) -> bool {
    if !value.is_object() {
        return Content::of(&value.cell()) == Content::Deck;
    }
    let fields = value.parts();
    let strongest = fields.iter().map(claim).max().unwrap_or(Claim::None);
    let is_enough = strongest == Claim::None || (strongest == Claim::Weak && has_own_deck(&fields));
    is_enough && !is_keyed(&fields)
}

pub(super) fn find<'a>(document: Value<'a>, column: Option<&str>) -> Result<Records<'a>, Fault> {
    if is_one_deal(document) {
        return Ok(Records::One(document));
    }
    let fields = if document.is_object() { document.parts() } else { Vec::new() };
    if !document.is_object() || is_keyed(&fields) {
        return Ok(Records::Lists(vec![("deck".into(), document)]));
    }
    let is_chosen = |(name, _): &&Field| column.is_some_and(|column| key(column) == key(name));
    let strongest = fields.iter().map(claim).max().unwrap_or(Claim::None);
    let mut rivals = fields.iter().filter(|field| claim(field) == strongest);
    let chosen = fields.iter().find(is_chosen);
    let Some(list) = chosen.or_else(|| rivals.next()).filter(|(_, value)| is_many(*value)) else {
        return Ok(Records::One(document));
    };
    let is_table = |list: Value| list.first(1).iter().any(|(_, item)| item.is_object());
    let rival = match strongest {
        Claim::Weak if is_table(list.1) && fields.iter().any(is_named_number) => {
            return Ok(Records::One(document));
        }
        Claim::Weak => fields.iter().find(|field| is_named_number(field)).or_else(|| rivals.next()),
        _ => rivals.find(|rival| {
            is_table(rival.1) || is_table(list.1) || length(rival.1) != length(list.1)
        }),
    };
    if let Some((other, _)) = rival.filter(|_| chosen.is_none()) {
        let (one, other) = (Excerpt::from(&*list.0), Excerpt::from(&**other));
        let fault = Fault::from(format!("both {one} and {other} could be the deals"));
        return Err(fault.with_remedy("column", "choose one"));
    }
    if list.1.is_object()
        && !is_keyed(&list.1.parts())
        && list.1.parts().iter().any(|f| claim(f) > Claim::Weak)
    {
        return find(list.1, column);
    }
    if is_table(list.1) {
        return Ok(Records::Lists(vec![list.clone()]));
    }
    let size = length(list.1);
    let mut columns: Vec<_> = fields.iter().filter(|(_, value)| is_many(*value)).cloned().collect();
    if let Some((id, _)) =
        columns.iter().find(|(name, ids)| key(name) == "id" && length(*ids) != size)
    {
        return Err(format!("the JSON lists {} and {id} differ in length", list.0).into());
    }
    columns.retain(|(name, value)| {
        *name == list.0 || (length(*value) == size && !is_table(*value) && name != "columns")
    });
    Ok(Records::Lists(columns))
}

impl Records<'_> {
    pub fn read(
        self,
        table: &mut Table,
        push: impl Fn(Place, &[Field], &mut Table) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let lists = match self {
            Self::One(item) => return push(Place::item(1), &[("deck".into(), item)], table),
            Self::Lists(lists) => lists,
        };
        let ((name, list), others) = (&lists[0], &lists[1..]);
        let others: Vec<_> = others.iter().map(|(name, list)| (name, items(*list))).collect();
        // Any item's id gives them all one.
        let has_id = |item: Value| {
            item.is_object() && item.parts().iter().any(|(name, _)| key(name) == "id")
        };
        let mut has_ids = false;
        list.each(|_, item| {
            has_ids = has_id(item);
            !has_ids
        });
        let is_keyed = list.is_object()
            && others.is_empty()
            && !has_ids
            && list.first(1).iter().all(|(name, _)| name != "0");
        if has_ids {
            table.add_column("id");
        }
        let (mut count, mut outcome) = (0, Ok(()));
        list.each(|item_key, item| {
            let mut record = vec![(name.clone(), item)];
            record.extend(others.iter().map(|(name, items)| ((*name).clone(), items[count])));
            let quoted = is_keyed.then(|| serde_json::to_string(&item_key).unwrap_or_default());
            record.extend(
                quoted.iter().flat_map(|text| Value::parse(text)).map(|id| ("id".into(), id)),
            );
            count += 1;
            outcome = push(Place::item(count as u64), &record, table);
            outcome.is_ok()
        });
        outcome
    }
}

/// Whether a list is a deck of card numbers. Shuffled seeds can say by their name what they are.
fn is_numbered((name, list): &Field) -> bool {
    let numbers = list.first(DECK_SIZE + 1).into_iter().map(|(_, item)| item.cell().parse().ok());
    numbers.collect::<Option<Vec<u64>>>().is_some_and(|all| is_numbered_deck(&all))
        && !key(name).starts_with("seed")
}

fn items(list: Value) -> Vec<Value> {
    let mut items = Vec::new();
    list.each(|_, item| {
        items.push(item);
        true
    });
    items
}

fn length(list: Value) -> usize {
    let mut count = 0;
    list.each(|_, _| {
        count += 1;
        true
    });
    count
}

/// Whether a value has parts, and they are not the cards of one deck.
fn is_many(value: Value) -> bool {
    value.has_parts() && value.cards().is_none()
}

fn is_deck(value: Value) -> bool {
    !is_many(value) && Content::of(&value.cell()) == Content::Deck
}

fn has_own_deck(fields: &[Field]) -> bool {
    fields.iter().any(|(_, value)| is_deck(*value))
}

fn is_named_number((name, value): &Field) -> bool {
    names_deals(&key(name)) && !value.has_parts()
}

/// Whether an object's keys are the names of rows, not of columns.
fn is_keyed(fields: &[Field]) -> bool {
    let is_numbered = fields.iter().all(|(name, _)| name.parse::<u64>().is_ok());
    let is_row = |(name, value): &Field| {
        let is_record = value.is_object() && is_one_deal(*value) && has_own_deck(&value.parts());
        !names_deals(&key(name)) && (is_deck(*value) || is_record)
    };
    let is_one_card_each = fields
        .iter()
        .all(|(_, value)| !value.has_parts() && Content::of(&value.cell()) == Content::Cards(1));
    fields.len() > 1 && !is_one_card_each && (is_numbered || fields.iter().all(is_row))
}

fn claim(field @ (name, list): &Field) -> Claim {
    if !is_many(*list) || is_numbered(field) {
        return Claim::None;
    }
    let items = list.first(SAMPLE);
    let of_item = |(_, item): &Field| {
        let fields = if is_many(*item) { item.first(2 * DECK_SIZE) } else { Vec::new() };
        let cards = fields
            .iter()
            .filter(|(_, value)| !is_many(*value) && Content::of(&value.cell()).has_cards());
        if is_deck(*item) || has_own_deck(&fields) || cards.count() > 0 && list.is_list() {
            Claim::Cards
        } else if fields.iter().any(is_named_number) {
            Claim::Named
        } else if list.is_list()
            && (item.is_object()
                || matches!(Content::of(&item.cell()), Content::Number | Content::GameNumber))
        {
            Claim::Weak
        } else {
            Claim::None
        }
    };
    let inner =
        items.iter().filter(|_| list.is_object()).map(claim).filter(|&claim| claim > Claim::Weak);
    let by_name = if names_deals(&key(name)) { Claim::Named } else { Claim::None };
    items.iter().map(of_item).chain(inner).fold(by_name, Claim::max)
}
