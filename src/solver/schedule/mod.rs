//! What is known of a deal before the search: which cards each deal lays on which column.
//!
//! There is no schedule under `dealing=gaps`, where that depends on the play.

mod bitboard;
mod rounds;

pub use self::bitboard::{BitLayout, Bitboard, above, only_if, top};
pub use self::rounds::{Round, Schedule};
