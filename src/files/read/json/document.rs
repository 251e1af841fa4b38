//! Finding the deals in a JSON document: one, a list, or an object that holds a list or columns.

use super::claim::{Claim, is_keyed, is_one_deal, is_own_deal};
use super::value::{Field, Value};
use crate::Excerpt;
use crate::files::Fault;
use crate::files::read::content::Content;
use crate::files::read::header::key;

/// The name of the column for values that come without one.
pub(super) const UNNAMED: &str = "deck";

/// Where a document's records are.
pub(super) enum Records<'a> {
    One(Value<'a>),
    /// Lists of one length, or objects that have the rows' names for keys, as pandas writes them.
    Lists(Vec<Field<'a>>),
}

impl<'a> Records<'a> {
    /// `column` is the key that the user chose, which may also be one of each record.
    pub fn of(document: Value<'a>, column: Option<&str>) -> Result<Self, Fault> {
        if is_one_deal(document) {
            return Ok(Self::One(document));
        }
        let fields = if document.is_object() { document.parts() } else { Vec::new() };
        if !document.is_object() || is_keyed(&fields) {
            return Ok(Self::Lists(vec![(UNNAMED.into(), document)]));
        }
        let chosen = fields.iter().find(|(name, _)| column.map(key) == Some(key(name)));
        let found = if chosen.is_some() { chosen } else { choose(&fields)? };
        let Some(list) = found.filter(|(_, list)| list.is_many()) else {
            return Ok(Self::One(document));
        };
        let inner = if list.1.is_object() { list.1.parts() } else { Vec::new() };
        if !is_keyed(&inner) && Claim::strongest(&inner) > Claim::Weak {
            return Self::of(list.1, column);
        }
        if holds_objects(list.1) { Ok(vec![list.clone()]) } else { columns(list, &fields) }
            .map(Self::Lists)
    }

    /// Whether some record has an id, which gives them all one.
    pub fn has_ids(&self) -> bool {
        let has_id = |item: Value| item.parts().iter().any(|(name, _)| key(name) == "id");
        let Self::Lists(lists) = self else { return false };
        !lists[0].1.all(|_, item| !(item.is_object() && has_id(item)))
    }

    /// Calls `visit` with each record's values, and its name if the document names its records.
    pub fn each(
        &self,
        mut visit: impl FnMut(&[Field], Option<&str>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let ((name, list), others) = match self {
            Self::One(item) => return visit(&[(UNNAMED.into(), *item)], None),
            Self::Lists(lists) => (&lists[0], &lists[1..]),
        };
        // pandas counts its rows from 0.
        let is_named = list.is_object() && list.first(1).iter().all(|(key, _)| key != "0");
        let mut others: Vec<_> =
            others.iter().map(|(name, it)| (name, it.items().into_iter())).collect();
        let mut outcome = Ok(());
        list.all(|key, item| {
            let rest =
                others.iter_mut().filter_map(|(name, it)| Some(((*name).clone(), it.next()?)));
            let record: Vec<_> = [(name.clone(), item)].into_iter().chain(rest).collect();
            outcome = visit(&record, is_named.then_some(&key));
            outcome.is_ok()
        });
        outcome
    }
}

/// The field with the strongest claim, or `None` if the object is one record after all.
fn choose<'f, 'a>(fields: &'f [Field<'a>]) -> Result<Option<&'f Field<'a>>, Fault> {
    let strongest = Claim::strongest(fields);
    let mut lists = fields.iter().filter(|field| Claim::of(field) == strongest);
    let Some(first @ &(_, list)) = lists.next() else { return Ok(None) };
    let rival = match (strongest, fields.iter().find(|field| is_own_deal(field))) {
        (Claim::Weak, Some(_)) if holds_objects(list) => return Ok(None),
        (Claim::Weak, own) => own.or_else(|| lists.next()),
        // Columns of one length are a table, whose rows will show whether they agree.
        _ => lists.find(|(_, other)| {
            holds_objects(list) || holds_objects(*other) || other.count() != list.count()
        }),
    };
    let Some((other, _)) = rival else { return Ok(Some(first)) };
    let (one, other) = (Excerpt::from(&*first.0), Excerpt::from(&**other));
    let fault = Fault::from(format!("both {one} and {other} could be the deals"));
    Err(fault.with_remedy("column", "choose one"))
}

/// `list`, and the fields that have a value for each of its items.
fn columns<'a>(list: &Field<'a>, fields: &[Field<'a>]) -> Result<Vec<Field<'a>>, Fault> {
    // Ids like C2 and C3 look like a few cards.
    let is_column = |values: Value| values.has_parts() && values.content() != Content::Deck;
    let (size, mut found) = (list.1.count(), Vec::new());
    for field @ (name, values) in fields.iter().filter(|(_, values)| is_column(*values)) {
        let is_as_long = values.count() == size;
        if key(name) == "id" && !is_as_long {
            return Err(format!("the JSON lists {} and {name} differ in length", list.0).into());
        }
        // pandas may list the names of its columns beside their rows.
        if *name == list.0 || (is_as_long && !holds_objects(*values) && name != "columns") {
            found.push(field.clone());
        }
    }
    Ok(found)
}

fn holds_objects(list: Value) -> bool {
    list.first(1).iter().any(|(_, item)| item.is_object())
}
