//! Play without seeing the stock.
//!
//! Every choice here is made from a [`Table`](crate::game::Table), which does not hold the stock's order.

pub(crate) mod afterstates;
pub(crate) mod builtin;
pub(crate) mod endgame;
pub(crate) mod evaluator;
pub(crate) mod expert;
pub mod features;
pub(crate) mod last_round;
mod look_ahead;
pub mod network;
pub(crate) mod obvious;
mod simple;
mod weights;

pub use crate::game::rng::seed_of;
pub use afterstates::{Scope, Ways};
pub use builtin::{Player, Strategy};
pub use endgame::Endgame;
pub use evaluator::{Outlook, is_trained};
pub(crate) use expert::first_best;
pub use expert::widest_scope;
pub use last_round::Finish;
pub use look_ahead::{LookAhead, alike_cards};
pub use obvious::obvious_move;
