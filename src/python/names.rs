//! What the deals of many games were called.

use super::block::Block;
use crate::input::Row;

/// Most are bare seeds, which are kept small.
#[derive(Clone)]
pub enum Name {
    Seed(u64),
    Other(Box<Row>),
}

impl From<&Row> for Name {
    fn from(row: &Row) -> Self {
        match row {
            Row { id: None, game: Ok(game) } if let Some(seed) = game.seed() => Self::Seed(seed),
            _ => Self::Other(Box::new(row.clone())),
        }
    }
}

impl Name {
    fn seed(&self) -> Option<u64> {
        if let Self::Seed(seed) = self { Some(*seed) } else { None }
    }

    fn row(&self) -> Row {
        match self {
            Self::Seed(seed) => Row::seeded(*seed),
            Self::Other(row) => (**row).clone(),
        }
    }
}

/// These deals as a batch has them.
pub fn block_of(names: &[Name]) -> Block {
    if let Some(seeds) = names.iter().map(Name::seed).collect() {
        return Block::Seeds(seeds);
    }
    let mut rows: Vec<Row> = names.iter().map(Name::row).collect();
    // Either every row has an id or none has, and a reset may have mixed the two.
    if rows.iter().any(|row| row.id.is_some()) {
        rows.iter_mut().for_each(|row| _ = row.id.get_or_insert_default());
    }
    Block::Rows(rows.into())
}
