//! Games from files and frames, as people and programs save them. Four rules hold for every format:
//!
//! 1. Cards and game numbers speak for themselves. A number is a seed only where the input says so.
//! 2. What looks like the deal is the deal, or an error.
//! 3. Every row is accounted for.
//! 4. Nothing that describes the game is passed over.
//!
//! A game flows one way. The [`Reader`] makes records of [`Cell`]s. The `table`
//! holds back the first ones as a [`Sample`], from which the [`Schema`] is inferred once. Then
//! `record` reads each one, after the `assembler` has joined those of one deck, and the `chunker`
//! sends the rows on as [`Chunk`]s. Input is pushed in as it arrives, so that a pipe is answered
//! line by line.

mod aligned;
mod assembler;
mod card_columns;
mod cell;
mod chunk;
mod chunker;
mod delimited;
mod dialect;
mod header;
mod json;
mod names;
mod reader;
mod record;
mod sample;
mod schema;
mod summary;
mod table;
mod workbook;

pub use cell::{Cell, lie_in_piles};
pub use chunk::{Chunk, Invalid, Row, refuse_numbered_deck};
pub use chunker::{Options, Purpose};
pub use names::Names;
pub use reader::Reader;
pub use sample::Sample;
pub use schema::Schema;
pub use table::Values;
