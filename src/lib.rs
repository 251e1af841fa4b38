//! Aces High and Aces Up solitaire: the game, an exact solver and threaded batches.
//!
//! Imports run one way: the game, then [`solver`] and [`player`], then [`coach`] and [`batch`],
//! then [`games`], `files` and `kpatience`, then the Python bindings.

mod bits;
mod card;
mod columns;
mod deal;
mod error;
mod game;
mod game_number;
mod moves;
mod notation;
mod position;
mod rules;
mod ruling;
mod table;
mod top;
mod tops;

pub mod batch;
pub mod coach;
#[cfg(feature = "files")]
pub mod files;
pub mod games;
#[cfg(feature = "files")]
pub mod kpatience;
pub mod player;
pub mod solver;

#[cfg(feature = "python")]
mod python;

pub use card::{Card, CardSet, DECK_SIZE, RANKS, SUITS};
pub use deal::{Cards, Deal};
pub use error::{Excerpt, IllegalMove, InputError, Reason};
pub use game::Game;
pub use moves::{Move, Moves};
pub use notation::{
    Brought, NamedDeal, NamedGame, Program, Reading, Spaced, Start, parse_cards, parse_moves,
    scan_cards, steps,
};
pub use position::{CELL, Position};
pub use rules::{Dealing, Fill, MAX_COLUMNS, NamedRules, PRESETS, Rules, Setting, Switch};
pub use ruling::Ruling;
pub use table::Table;
