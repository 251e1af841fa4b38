//! From a JSON value down to its rows, and each of those into a table.

use std::borrow::Cow;
use std::iter::zip;

use super::cells::{as_saved, cards, cell, content, is_many};
use super::shape::{columns, fields, is_chosen, is_keyed};
use crate::format::json::{Field, Value};
use crate::input::Fault;
use crate::input::content::Content;
use crate::input::intake::Intake;
use crate::input::names::Role;
use crate::input::record::Place;

/// Keys beyond so many are passed over.
const MOST_COLUMNS: usize = 1000;

/// Each row has the cells `around` it too, unless it has its own of those names.
type Around<'a> = [(String, Cow<'a, str>)];

pub(super) struct Walk<'t> {
    pub intake: &'t mut Intake,
    /// A line, or the count of a document's rows.
    pub place: Place,
    pub chosen: Option<&'t str>,
}

impl Walk<'_> {
    /// Reads a value that stands alone.
    pub fn document(&mut self, value: Value) -> Result<(), Fault> {
        let is_rows = is_many(value) && (value.is_list() || is_keyed("", value, self.chosen));
        if is_rows { self.rows(&[(String::new(), value)], &[]) } else { self.item("", value, &[]) }
    }

    /// Reads an item of a list, which is one row unless it wraps others.
    pub fn item(&mut self, name: &str, value: Value, around: &Around) -> Result<(), Fault> {
        if !is_many(value) || (value.is_list() && content(value) == Content::Foreign) {
            return self.record(vec![(name.into(), value)], around);
        } else if value.is_list() {
            let names = (1..).map(|at| format!("value {at} of each"));
            return self.record(zip(names, value.parts().map(|it| it.1)).collect(), around);
        }
        let fields = fields(value, self.chosen);
        let list = |name| fields.iter().find(|it| it.0 == name && it.1.is_list()).map(|it| it.1);
        // pandas can split a frame into the names of its columns, and rows without them.
        if let (Some(names), Some(rows)) = (list("columns"), list("data")) {
            return rows.parts().try_for_each(|(_, row)| {
                let names = names.parts().map(|(_, name)| name.text().into_owned());
                self.record(zip(names, row.parts().map(|it| it.1)).collect(), around)
            });
        }
        let columns = columns(&fields, self.chosen)?;
        if columns.is_empty() {
            return self.record(fields, around);
        }
        let rules = fields.iter().filter(|it| Role::of(&it.0) == Role::Rules && !it.1.is_list());
        let rules = rules.map(|(_, rules)| ("rules".into(), rules.text()));
        self.rows(&columns, &Vec::from_iter(rules.chain(around.iter().cloned())))
    }

    fn rows(&mut self, columns: &[Field], around: &Around) -> Result<(), Fault> {
        let names = Vec::from_iter(columns.iter().map(|it| it.0.rsplit('.').next().unwrap_or("")));
        let has_records = columns[0].1.parts().take(1).any(|it| it.1.is_object() && is_many(it.1));
        // The choice was of this list, and not of a key in its rows.
        if has_records && is_chosen(names[0], self.chosen) {
            self.intake.outlet.options.column = None;
        }
        let mut others: Vec<_> = columns[1..].iter().map(|(_, values)| values.parts()).collect();
        columns[0].1.parts().enumerate().try_for_each(|(row, (key, first))| {
            // pandas counts its rows from 0. Other keys are labels.
            let label =
                (!key.is_empty() && key != row.to_string()).then(|| ("id".into(), key.into()));
            let around = Vec::from_iter(label.into_iter().chain(around.iter().cloned()));
            if others.is_empty() {
                return self.item(names[0], first, &around);
            }
            let values =
                [first].into_iter().chain(others.iter_mut().filter_map(|it| Some(it.next()?.1)));
            self.record(zip(names.iter().map(|&it| it.into()), values).collect(), &around)
        })
    }

    fn record(&mut self, fields: Vec<Field>, around: &Around) -> Result<(), Fault> {
        self.place.1 += u64::from(self.place.0 == "item");
        let (place, intake) = (self.place, &mut *self.intake);
        let named = fields.into_iter().map(|(name, value)| {
            let is_position = value.is_list() && Role::of(&name) == Role::Position;
            (
                name,
                is_position
                    .then(|| cards(value, " / "))
                    .flatten()
                    .map_or_else(|| cell(value), Cow::Owned),
            )
        });
        let named = match as_saved(named.collect()) {
            Ok(named) if named.is_empty() => {
                return intake.reject(place, "", "the row has no deal");
            }
            Ok(named) => named,
            Err(cause) => return intake.reject(place, "", cause),
        };
        let mut cells = Vec::new();
        for (at, (name, cell)) in named.iter().chain(around).enumerate() {
            let has_room = intake.names.len() < MOST_COLUMNS;
            let column =
                intake.names.find(name).or_else(|| has_room.then(|| intake.add_column(name)));
            let Some(column) = column else { continue };
            cells.resize(intake.names.len(), None);
            cells[column] = cells[column].filter(|it: &&str| !it.is_empty()).or(Some(&**cell));
            let is_twice = cells[column] != Some(cell) && at < named.len();
            if is_twice && intake.names.role(column) != Role::Other {
                let cause = format!("a JSON object has the key {:?} twice", name.to_lowercase());
                return intake.reject(place, cell, &cause);
            }
        }
        // A stock that is left out is not an empty one. A number there says nothing.
        let is_typed =
            named.iter().any(|it| it.1.contains('/') && Role::of(&it.0) == Role::Position);
        let lacking = |at| if intake.names.role(at) == Role::Stock && is_typed { "0" } else { "" };
        let cells = Vec::from_iter(
            cells.iter().enumerate().map(|(at, it)| it.unwrap_or_else(|| lacking(at))),
        );
        intake.push(place, &cells)
    }
}
