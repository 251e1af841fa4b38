//! Advice on one game, built on the [`solver`](crate::solver) and the [`player`](crate::player).

mod best_move;
mod difficulty;
mod hint;
mod review;

pub use best_move::best_move;
pub use difficulty::difficulty;
pub use hint::{Adviser, Choice, Hint};
pub use review::{Mistake, TurningPoint, mistakes, turning_point};
