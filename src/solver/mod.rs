//! Exact answers for a player who knows the order of the stock.
//!
//! To read it in order:
//!
//! - `driver` has the [`Solver`], which picks an engine. `context` holds the bounds on `left` that
//!   the engines tighten.
//! - `general` is the plainest engine, and plays any rules. `bfs` is the search that it runs.
//! - `pruning` has the pruning rules, each with its proof.
//! - `bitboard` runs the same search on sets of cards with ghosts, and `simd` its own on many positions at
//!   once. Both start from a `schedule` of the cards that each column will get.
//! - `line` turns a found path into legal moves, and `analysis` solves every move of a position.

mod alloc;
mod analysis;
mod bfs;
mod bitboard;
mod budget;
mod context;
mod driver;
mod general;
mod line;
pub(crate) mod pruning;
mod schedule;
mod simd;
mod solution;

pub use self::alloc::OutOfMemory;
pub use self::analysis::Analysis;
pub use self::driver::{Engine, Solver};
pub use self::pruning::Pruning;
pub use self::solution::{Goal, LineKind, Query, Solution, Status};
