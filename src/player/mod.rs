//! Play without seeing the stock.
//!
//! Every choice here is made from a [`View`](crate::game::View), which does not hold the stock's
//! order.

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

pub use afterstates::{Afterstates, Scope};
pub use builtin::{Player, PlayerKind};
pub use endgame::Endgame;
pub use evaluator::{Evaluation, is_trained};
pub(crate) use expert::argmax;
pub use expert::widest_scope;
pub use last_round::LastRound;
pub use look_ahead::{LookAhead, equivalent_cards};
pub use obvious::obvious_move;
