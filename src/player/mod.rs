//! Play without seeing the stock.
//!
//! Every choice here is made from a [`Table`](crate::Table), which does not hold the stock's order.

pub(crate) mod dice;
pub(crate) mod endgame;
pub(crate) mod expert;
pub mod features;
pub(crate) mod finish;
pub(crate) mod judge;
mod look_ahead;
pub mod network;
pub(crate) mod obvious;
mod simple;
pub(crate) mod strategy;
pub(crate) mod ways;
mod weights;

pub use dice::seed_of;
pub use endgame::Endgame;
pub(crate) use expert::first_best;
pub use expert::widest_scope;
pub use finish::Finish;
pub use judge::{Outlook, is_trained};
pub use look_ahead::{LookAhead, alike_cards};
pub use obvious::obvious_move;
pub use strategy::{Player, Strategy};
pub use ways::{Scope, Ways};
