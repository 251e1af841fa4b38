//! Advice on one game, built on the [`solver`](crate::solver) and the [`player`](crate::player).

mod band;
mod best_move;
mod difficulty;
mod find;
mod hindsight;
mod hint;
mod race;
mod rescue;
mod review;
mod rollouts;
mod stocks;

pub use band::Band;
pub use best_move::{best_move, plan};
pub use difficulty::difficulty;
pub use find::{Find, try_deal};
pub use hindsight::{Hindsight, hindsight};
pub use hint::{Hint, HintOption, Hinter};
pub use rescue::{Rescue, rescue};
pub use review::{Mistake, Review, mistakes, review};
