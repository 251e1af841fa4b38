//! The `aceshigh._core` extension: the only place that names PyO3.

mod advice;
mod answers;
mod arguments;
mod arrays;
mod batch;
mod card;
mod cells;
mod chunk;
mod deal;
mod decks;
mod errors;
mod finder;
mod game;
mod games;
mod interrupt;
mod moves;
mod names;
mod policy;
mod position;
mod reader;
mod rules;
mod save;
mod solve;
mod strategy;
mod view;

use pyo3::prelude::*;

#[pymodule(name = "_core")]
mod extension {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        advice::{best_move, difficulty, hint, is_trained, obvious_move, review},
        answers::{PyAnswers, PyWriter, statuses},
        batch::{PyBatch, default_threads},
        card::{PyCard, parse_cards},
        chunk::PyChunk,
        deal::PyDeal,
        decks::decks,
        finder::PyFinder,
        game::PyGame,
        games::PyGames,
        moves::PyMove,
        policy::{play_policy, policy_move},
        position::PyPosition,
        reader::{PyDecoder, PyReader},
        rules::{PyRules, cannot_be_won, presets, stock_sizes},
        save::{check_save, is_pysolfc, read_save, save_of, saved_game, saved_text},
        solve::{analyze, solve},
        strategy::play_strategy,
        view::PyView,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const DEFAULT_MAX_NODES: u64 = crate::solver::Query::DEFAULT_MAX_NODES;
    #[pymodule_export]
    const SAVE_LIMIT: usize = crate::format::SAVE_LIMIT;
    #[pymodule_export]
    const PLAYERS: &[&str] = <crate::player::PlayerKind as strum::VariantNames>::VARIANTS;

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        // Nothing imports `*` from here, and the type stubs would have to repeat the list.
        module.delattr("__all__")?;
        super::rules::add_attributes(module.py())
    }
}
