//! From a JSON value down to its rows, and each of those into a table.

use std::iter::zip;

use super::cells::{cell, content, is_many};
use super::shape::{columns, fields, is_chosen, is_keyed};
use crate::format::Save;
use crate::format::json::{Field, Value};
use crate::game::InputError;
use crate::input::cell::{Content, Place, describes_a_game};
use crate::input::names::{Role, key, names_piles};
use crate::input::table::Table;
use crate::input::{Cell, Invalid};

/// Keys beyond so many are passed over.
const MOST_COLUMNS: usize = 1000;

/// Each row has the cells `around` it too, unless it has its own of those names.
type Around<'a> = [(String, Cell<'a>)];

pub(super) struct Walk<'t> {
    pub table: &'t mut Table,
    /// A line, or the count of a document's rows.
    pub place: Place,
    pub chosen: Option<&'t str>,
}

impl Walk<'_> {
    /// Reads a value that stands alone.
    pub fn document(&mut self, value: Value) -> Result<(), InputError> {
        let is_rows = is_many(value) && (value.is_list() || is_keyed("", value, self.chosen));
        if is_rows { self.rows(&[(String::new(), value)], &[]) } else { self.item("", value, &[]) }
    }

    /// Reads an item of a list, which is one row unless it wraps others.
    pub fn item(&mut self, name: &str, value: Value, around: &Around) -> Result<(), InputError> {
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
        // What stands beside a list may describe every game in it.
        let shared = fields.iter().filter(|(name, value)| {
            let is_named = matches!(Role::of(name), Role::Rules | Role::Switch(_));
            !value.is_list() && (is_named || describes_a_game(&value.text()))
        });
        let shared = shared.map(|(name, value)| (name.clone(), Cell::Text(value.text())));
        self.rows(&columns, &Vec::from_iter(shared.chain(around.iter().cloned())))
    }

    fn rows(&mut self, columns: &[Field], around: &Around) -> Result<(), InputError> {
        let names = Vec::from_iter(columns.iter().map(|it| it.0.rsplit('.').next().unwrap_or("")));
        let has_records = columns[0].1.parts().take(1).any(|it| it.1.is_object() && is_many(it.1));
        // The choice was of this list, and not of a key in its rows.
        if has_records && is_chosen(names[0], self.chosen) {
            self.table.chunker.options.column = None;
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

    fn record(&mut self, fields: Vec<Field>, around: &Around) -> Result<(), InputError> {
        self.place.1 += u64::from(self.place.0 == "item");
        let (place, table) = (self.place, &mut *self.table);
        let saved = match Save::from_json(&fields).map(|save| save?.spec()).transpose() {
            Ok(_) if fields.is_empty() => Err("the row has no deal".into()),
            saved => saved,
        };
        let saved = match saved {
            Ok(game) => game.map(|game| ("deal".into(), Cell::Game(game.into()))),
            Err(error) => return table.reject(place, Invalid::new("", error)),
        };
        let own = fields.into_iter().filter(|it| saved.is_none() || it.0 == "id");
        let mut named = Vec::from_iter(own.map(|(name, value)| {
            let are_piles =
                value.is_list() && (key(&name).ends_with("position") || names_piles(&name));
            (name, Cell::Text(cell(value, are_piles)))
        }));
        // A stock that is left out is not an empty one. A number there says nothing.
        let mut positions = named.iter().filter(|it| it.1.text().contains('/'));
        let lacks_stock = positions.any(|it| Role::of(&it.0) == Role::Position)
            && !named.iter().any(|it| Role::of(&it.0) == Role::Stock);
        named.extend(saved.or(lacks_stock.then(|| ("stock".into(), Cell::Int(0)))));
        let (own, mut cells) = (named.len(), Vec::<Cell>::new());
        for (at, (name, cell)) in named.into_iter().chain(around.iter().cloned()).enumerate() {
            let has_room = table.names.count() < MOST_COLUMNS;
            let column =
                table.names.find(&name).or_else(|| has_room.then(|| table.add_column(&name)));
            let Some(column) = column else { continue };
            cells.resize(table.names.count(), "".into());
            if cells[column].is_blank() {
                cells[column] = cell;
            } else if cells[column] != cell && at < own && table.names.role(column) != Role::Other {
                let cause = format!("a JSON object has the key {:?} twice", name.to_lowercase());
                return table.reject(place, Invalid::new(&cell.text(), cause));
            }
        }
        table.push(place, &cells)
    }
}
