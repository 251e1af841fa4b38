//! Aces High and Aces Up solitaire: an exact solver, players who cannot see the stock, and batches.
//!
//! This crate is the core of the Python package `aceshigh`. Its names may change in any version:
//! only the Python package's are a promise to users.
//!
//! Solve a deal:
//!
//! ```
//! use aceshigh::solver::{Goal, Query, Solver};
//! use aceshigh::{Game, Rules};
//!
//! let game = Game::from_seed(7, Rules::ACES_UP)?;
//! let solution = Solver::default().solve(&game, Query::new(Goal::Score))?;
//! assert_eq!(solution.left(), Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Run a batch on two threads:
//!
//! ```
//! use aceshigh::NamedRules;
//! use aceshigh::batch::{Batch, Job};
//! use aceshigh::input::Chunk;
//! use aceshigh::solver::{Goal, Query};
//!
//! let mut batch = Batch::new(Job::Solve(Query::new(Goal::Score)), 2);
//! batch.submit(Chunk::of_run(7, 2, NamedRules::preset("aces-up")?))?;
//! let mut left = Vec::new();
//! while let Some(answers) = batch.next_within(std::time::Duration::from_secs(1))? {
//!     left.extend(answers.rows.iter().map(|answer| answer.left()));
//! }
//! assert_eq!(left, [Some(4), Some(9)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Ask for a hint, which does not know the order of the stock:
//!
//! ```
//! use aceshigh::format::parse_cards;
//! use aceshigh::{Rules, View, coach};
//!
//! let position = "AC AD AH / JH 9S / _ / AS".parse()?;
//! let view = View::new(Rules::ACES_UP, position, &parse_cards("4H 7H 9D TC")?)?;
//! let hint = coach::Hinter::new(1.0).hint(&view, &|| false);
//! assert_eq!(hint.options[0].evaluation.chance, 1.0 / 3.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module is a layer, and imports only from those before it: [`game`], [`format`](mod@format),
//! [`solver`], [`player`], [`input`], [`output`], [`batch`], [`coach`], [`vec_game`], and the Python
//! bindings. `docs/architecture.md` has a map and a glossary.

mod bits;
mod cpu;

pub mod batch;
pub mod coach;
pub mod format;
pub mod game;
pub mod input;
pub mod output;
pub mod player;
#[cfg(feature = "python")]
mod python;
pub mod solver;
pub mod vec_game;

pub use game::*;
