//! What is known of a deal before the search: which cards each deal lays on which column.
//!
//! That takes a way of dealing that does not look at the table.

mod bitboard;
mod rounds;

pub use self::bitboard::{BitLayout, Bitboard, above, only_if, top};
pub use self::rounds::{Round, Schedule};
