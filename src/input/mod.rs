//! Games from files and frames, as people and programs save them. Four rules hold for every format:
//!
//! 1. Cards and game numbers speak for themselves. A number is a seed only where the input says so.
//! 2. What looks like the deal is the deal, or an error.
//! 3. Every row is accounted for.
//! 4. Nothing that describes the game is passed over.
//!
//! A game flows one way. `text`, `workbook` or the caller makes records of [`Cell`]s. The `table`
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
mod record;
mod sample;
mod schema;
mod summary;
mod table;
mod text;
mod workbook;

pub use cell::{Cell, lie_in_piles};
pub use chunk::{Chunk, Invalid, Row, refuse_numbered_deck};
pub use chunker::{Options, Purpose};
pub use names::Names;
pub use sample::Sample;
pub use schema::Schema;
pub use table::Values;

use self::cell::Place;
use self::table::Table;
use self::text::Text;
use crate::format::Save;
use crate::game::{InputError, NamedRules};

/// A part of an input.
pub enum Piece<'a> {
    /// More of a text, whose lines end in line feeds.
    Text(&'a str),
    /// A whole `.xlsx` file, or a whole save.
    File(&'a [u8]),
    /// More rows of a table, as named columns.
    Columns(&'a [(String, Values<'a>)]),
    /// The rules that these results were found under. They hold unless others are given.
    Recorded(NamedRules),
    /// The next piece may be long in coming, so the rows so far go on if their form is clear.
    Pause,
    /// There is no more.
    End,
}

/// Reads one input.
pub struct Reader {
    table: Table,
    text: Text,
}

impl Reader {
    /// Chunks go to `send`, which says whether more are wanted.
    pub fn new(options: Options, send: impl FnMut(Chunk) -> bool + Send + Sync + 'static) -> Self {
        let mut table = Table::default();
        table.chunker.options = options;
        table.chunker.receiver = Some(Box::new(send));
        Self { table, text: Text::default() }
    }

    /// How many rows it has read.
    pub fn count(&self) -> u64 {
        self.table.chunker.count
    }

    /// Takes the next piece. The rows above an error are still sent.
    pub fn feed(&mut self, piece: Piece) -> Result<(), InputError> {
        let (Self { table, text }, is_due) = (self, matches!(piece, Piece::Pause | Piece::End));
        let outcome = match piece {
            Piece::Text(piece) => text.push(piece, table),
            Piece::File(bytes) if bytes.starts_with(b"PK") => workbook::read(bytes, table),
            Piece::File(bytes) => {
                table.push(Place("game", 1), &[Cell::Game(Save::read(bytes)?.spec()?.into())])
            }
            Piece::Columns(columns) => table.push_columns(columns),
            Piece::Recorded(rules) => {
                table.chunker.options.reading.given.preset.get_or_insert(rules);
                Ok(())
            }
            Piece::Pause => text.choose_form(false, table).and_then(|()| table.infer(false)),
            Piece::End => text.finish(table).and_then(|()| table.finish()),
        };
        if is_due || outcome.is_err() { table.chunker.flush().and(outcome) } else { outcome }
    }
}
