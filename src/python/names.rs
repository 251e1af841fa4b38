//! What the deals of many games were called.

use crate::format::{DealSpec, GameSpec};
use crate::game::NamedRules;
use crate::input::{Chunk, Row};

/// Most are bare seeds, which are kept small.
#[derive(Clone)]
pub enum Name {
    Seed(u64),
    Other(Box<Row>),
}

pub fn name_of(row: &Row) -> Name {
    row.seed().map_or_else(|| Name::Other(row.clone().into()), Name::Seed)
}

/// These deals as a batch has them.
pub fn chunk_of(names: &[Name], rules: NamedRules) -> Chunk {
    let seed = |name: &Name| if let Name::Seed(seed) = name { Some(*seed) } else { None };
    if let Some(seeds) = names.iter().map(seed).collect() {
        return Chunk::of_seeds(seeds, rules);
    }
    let row = |name: &Name| match name {
        Name::Seed(seed) => GameSpec::from(DealSpec::Seed(*seed)).into(),
        Name::Other(row) => (**row).clone(),
    };
    let mut rows = Vec::from_iter(names.iter().map(row));
    // Either every row has an id or none has, and a reset may have mixed the two.
    if rows.iter().any(|row| row.id.is_some()) {
        rows.iter_mut().for_each(|row| _ = row.id.get_or_insert_default());
    }
    Chunk::of_rows(rows, rules)
}
