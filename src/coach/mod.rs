//! Advice on one game, built on the [`solver`](crate::solver) and the [`player`](crate::player).

mod band;
mod best_move;
mod difficulty;
mod hindsight;
mod hint;
mod rescue;
mod review;
mod rollouts;

pub use band::{Band, band};
pub use best_move::{best_move, plan};
pub use difficulty::difficulty;
pub use hindsight::{Hindsight, hindsight};
pub use hint::{Hint, HintOption, Hinter, hint};
pub use rescue::{Rescue, rescue};
pub use review::{Mistake, Review, mistakes, review};
