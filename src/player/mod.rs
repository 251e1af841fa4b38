//! Play without seeing the stock.
//!
//! Every choice here is made from a [`Table`](crate::Table), which does not hold the stock's order.

mod dice;
mod difficulty;
mod endgame;
mod expert;
pub mod features;
mod finish;
mod hint;
pub mod network;
mod obvious;
mod review;
mod simple;
mod strategy;
mod ways;

pub use dice::seed_of;
pub use difficulty::difficulty;
pub use endgame::Endgame;
pub use expert::is_trained;
pub use finish::Finish;
pub use hint::{Adviser, Choice, Hint};
pub use obvious::obvious_move;
pub use review::{Mistake, TurningPoint, mistakes, turning_point};
pub use strategy::{Player, Strategy};
pub use ways::{Scope, Ways};
