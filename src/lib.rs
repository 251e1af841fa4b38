//! Aces High and Aces Up solitaire: the game, an exact solver and threaded batches.

mod bits;

pub mod batch;
pub mod coach;
pub mod format;
pub mod game;
#[cfg(feature = "files")]
pub mod input;
#[cfg(feature = "files")]
pub mod output;
pub mod player;
#[cfg(feature = "python")]
mod python;
pub mod solver;
pub mod vec_game;

pub use game::*;
