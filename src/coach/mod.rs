//! Advice on one game, built on the [`solver`](crate::solver) and the [`player`](crate::player).

mod band;
mod best_move;
mod difficulty;
mod hint;
mod review;
mod rollouts;

pub use band::{Band, band};
pub use best_move::{best_move, plan};
pub use difficulty::difficulty;
pub use hint::{Hint, HintOption, Hinter, hint};
pub use review::{Hindsight, Mistake, Review, hindsight, mistakes, review};
