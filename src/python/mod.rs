//! The `aceshigh._core` extension: the only place that names PyO3.

mod advice;
mod answers;
mod arguments;
mod arrays;
mod batch;
mod block;
mod card;
mod cells;
mod deal;
mod decks;
mod errors;
mod game;
mod games;
mod interrupt;
mod kpatience;
mod moves;
mod names;
mod policy;
mod position;
mod reader;
mod rules;
mod ruling;
mod solve;
mod strategy;
mod view;
mod writer;

use pyo3::prelude::*;

#[pymodule(name = "_core")]
mod extension {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        advice::{band, best_move, difficulty, hint, is_trained, obvious_move, players, review},
        answers::{Answers, columns, statuses},
        batch::{PyBatch, default_threads},
        block::PyRows,
        card::{PyCard, parse_cards},
        deal::{PyDeal, deal_name, game_parts},
        decks::decks,
        game::PyGameState,
        games::PyGamesState,
        kpatience::read_kpatience,
        moves::PyMove,
        policy::{PyPolicyBatch, policy_move},
        position::PyPosition,
        reader::{PyReader, guess_encoding, is_numbered_deck},
        rules::{PyRules, cannot_be_won, presets, stock_sizes},
        ruling::PyRuling,
        solve::{analyze, solve},
        strategy::PyStrategyBatch,
        view::{PyView, legal_move},
        writer::PyWriter,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const DEFAULT_MAX_NODES: u64 = crate::solver::Query::DEFAULT_MAX_NODES;

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        super::rules::add_attributes(module.py())
    }
}
