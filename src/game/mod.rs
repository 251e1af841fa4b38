//! The game itself: cards, rules, positions and moves. It depends on no other layer.
//!
//! A [`Position`] is the cards on the table. A [`View`] adds the rules and which cards are unseen,
//! and knows the legal moves. A [`Game`] adds the order of the stock, and the moves so far.

mod card;
pub(crate) mod column_set;
pub(crate) mod deal;
mod error;
mod history;
pub(crate) mod movegen;
mod moves;
mod position;
mod reach;
pub(crate) mod rng;
pub(crate) mod rules;
pub(crate) mod top_card;
mod view;

pub use card::{Card, CardSet, DECK_SIZE, RANKS, SUITS};
pub use deal::{CardList, Deal};
pub use error::{Excerpt, IllegalMove, IllegalReason, InputError};
pub use history::Game;
pub use moves::Move;
pub use position::{CELL, Position};
pub use reach::check_reachable;
pub use rules::{Dealing, FillRule, MAX_COLUMNS, NamedRules, PRESETS, Rules, Setting, Switch};
pub use view::{MoveList, View};
