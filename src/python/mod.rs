//! The `aceshigh._core` extension: the only place that names PyO3.

mod advice;
mod arguments;
mod batch;
mod card;
mod deal;
mod errors;
mod game;
mod interrupt;
mod moves;
mod position;
mod rules;
mod solve;
mod strategy;
mod view;

use pyo3::prelude::*;

/// What `__reduce__` returns: a callable, and the arguments that make the value again.
type Reduced<'py, Arguments> = PyResult<(Bound<'py, PyAny>, Arguments)>;

#[pymodule(name = "_core")]
mod extension {
    #[pymodule_export]
    use super::{
        advice::{difficulty, hint, is_trained, mistakes, obvious_move, strategies, turning_point},
        batch::{PyBatch, memory_per_thread},
        card::{PyCard, parse_cards},
        deal::PyDeal,
        game::PyGameState,
        moves::PyMove,
        position::PyPosition,
        rules::{PyRules, presets},
        solve::{is_slow_to_solve, solve},
        strategy::PyStrategyBatch,
        view::PyView,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const DEFAULT_MAX_NODES: u64 = crate::solver::Query::DEFAULT_MAX_NODES;
}
