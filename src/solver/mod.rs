//! Exact answers for a player who knows the order of the stock.
//!
//! `general` plays any rules, on a [`View`](crate::game::View). Two engines are faster, and each lists
//! the rules that it supports: `scalar` has a set of cards for each column, and `vector` plays
//! sixteen tables at a time. `cuts` argues their short cuts, and `schedule` holds what is known of a
//! deal before the search. `line` and `analysis` build on an engine's answer.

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
