//! JSON values as the cells of a table's record.

use std::borrow::Cow;

use super::claim::Claim;
use super::document::Records;
use super::value::{Field, Value};
use crate::files::Fault;
use crate::files::read::content::Content;
use crate::files::read::header::{key, names_deals};
use crate::files::read::intake::Place;
use crate::files::read::one_a_row::Mark;
use crate::files::read::table::Table;

/// Keys beyond so many are passed over.
const MOST_COLUMNS: usize = 1000;

type Cell<'a> = (Cow<'a, str>, Cow<'a, str>);

/// Pushes the record that is made of these values. Objects bring their own columns.
pub(super) fn push(
    place: Place,
    values: &[Field],
    name: Option<&str>,
    table: &mut Table,
) -> Result<(), Fault> {
    let mut named = Vec::new();
    values.iter().for_each(|(name, value)| spread(name.clone(), *value, true, &mut named));

    // A record may be a whole document, whose list of decks beats any number beside it.
    let may_be_decks = |(_, cell): &Cell| cell.starts_with('{') && Content::of(cell).has_cards();
    if let [(_, item)] = values
        && named.iter().any(may_be_decks)
        && item.is_object()
        && Claim::strongest(&item.parts()) == Claim::Cards
        && let records @ Records::Lists(_) =
            Records::of(*item, table.intake.options.column.as_deref())?
    {
        return records.each(|values, name| push(place, values, name, table));
    }

    let mut cells: Vec<Option<&str>> = vec![None; table.names().len()];
    let own_id = name.filter(|_| !named.iter().any(|(name, _)| key(name) == "id"));
    let named = named.iter().map(|(name, cell)| (&**name, &**cell));
    for (name, cell) in named.chain(own_id.map(|id| ("id", id))) {
        let has_room = table.names().len() < MOST_COLUMNS;
        let column = table.names().find(name).or_else(|| has_room.then(|| table.add_column(name)));
        let Some(column) = column else { continue };
        cells.resize(table.names().len(), None);
        if cells[column].replace(cell).is_some() && names_deals(&key(name)) {
            let cause = format!("a JSON object has the key {:?} twice", key(name));
            return table.push(place, &[], Some(Mark::Broken { text: cell.into(), cause }));
        }
    }
    table.push(place, &cells.into_iter().map(|cell| cell.unwrap_or("")).collect::<Vec<_>>(), None)
}

/// A value as named cells. A field of an inner object is named like `game.deck`.
fn spread<'a>(name: Cow<'a, str>, value: Value<'a>, is_item: bool, cells: &mut Vec<Cell<'a>>) {
    let has_a_deck = || value.parts().iter().any(|(_, part)| part.content() == Content::Deck);
    if value.is_object() && (is_item || value.is_many()) {
        for (inner, value) in value.parts() {
            let name = if is_item { inner } else { format!("{name}.{inner}").into() };
            spread(name, value, false, cells);
        }
    } else if let Some(cards) = value.cards() {
        cells.push((name, cards.into()));
    } else if is_item && value.is_list() && has_a_deck() {
        // A row, as in [1, "9D 7S ..."].
        let parts = value.parts().into_iter().zip(1..);
        cells.extend(
            parts.map(|((_, part), at)| (format!("value {at} of each").into(), part.cell())),
        );
    } else {
        cells.push((name, value.cell()));
    }
}
