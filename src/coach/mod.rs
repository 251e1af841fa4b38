//! Advice on one game, built on the [`solver`](crate::solver) and the [`player`](crate::player).

mod difficulty;
mod hint;
mod review;

pub use difficulty::difficulty;
pub use hint::{Adviser, Choice, Hint};
pub use review::{Mistake, TurningPoint, mistakes, turning_point};
