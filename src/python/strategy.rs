//! Games played by a user's Python function. The stock stays on this side.

use std::time::Instant;

use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

use super::answers::PyAnswers;
use super::errors::exceptions::{IllegalMoveError, PlayerError};
use super::interrupt::POLL_INTERVAL;
use super::moves::move_at;
use super::view::PyView;
use crate::format::GameSpec;
use crate::game::rng::hash_cards;
use crate::game::{Deal, Excerpt, NamedRules, View};
use crate::input::Chunk;
use crate::output::Answers;
use crate::solver::Solution;

/// Only moves that shift a gap can go on for ever. This many fills in a row count as a loop: it is
/// far more than a strategy that shifts gaps at random would make.
pub const MAX_FILLS_IN_A_ROW: u32 = 10_000;
pub const ENDLESS: &str = "is in an endless loop: 10000 fills in a row";

/// Has `strategy` play the first games of a chunk, for about a tenth of a second.
#[pyfunction]
pub fn play_strategy(
    strategy: &Bound<'_, PyAny>,
    chunk: Chunk,
    moves: bool,
) -> PyResult<PyAnswers> {
    let (began, mut played) = (Instant::now(), Vec::new());
    for row in chunk.rows() {
        strategy.py().check_signals()?;
        played.push(row.game.as_ref().ok().map(|it| play(strategy, it, chunk.rules)).transpose()?);
        if began.elapsed() >= POLL_INTERVAL {
            break;
        }
    }
    Ok(PyAnswers(Answers::new(&chunk, &played, moves)))
}

fn play(strategy: &Bound<'_, PyAny>, spec: &GameSpec, rules: NamedRules) -> PyResult<Solution> {
    let (py, given) = (strategy.py(), spec.game(rules.rules)?);
    let (deck, mut game) = (given.deck(), given.without_history());
    let cards = deck.as_ref().map_or(game.stock(), Deal::cards);
    let first = PyView::seeded(*game.view(), rules, hash_cards(cards.iter().copied()));
    let mut fills = 0;
    while !game.view().is_over() {
        let view = *game.view();
        let blame = |fault: String| blame(spec, &view, "strategy", &fault);
        let answer = strategy.call1((first.moved_to(view),)).map_err(|it| raised(py, it, blame))?;
        let chosen = move_at(&view, &answer).map_err(|error| {
            if error.is_instance_of::<IllegalMoveError>(py) {
                return blame(format!("chose badly: {}", error.value(py)));
            }
            blame(format!("returned {}, which is not a move", Excerpt::from(&*answer.to_string())))
        })?;
        fills = if chosen.relocates() { fills + 1 } else { 0 };
        if fills > MAX_FILLS_IN_A_ROW {
            return Err(blame(ENDLESS.into()));
        }
        game.play(chosen).map_err(|illegal| blame(format!("chose badly: {illegal}")))?;
    }
    Ok(Solution::played(game.view().left(), game.moves().to_vec()))
}

/// The error for a `fault` of some `kind` of player, at a view of one game.
pub fn blame(game: &GameSpec, view: &View, kind: &str, fault: &str) -> PyErr {
    let (name, position) = (name_of(game), view.position());
    PlayerError::new_err(format!("on {name}, at {position}, the {kind} {fault}"))
}

pub fn name_of(game: &GameSpec) -> String {
    format!("{} {game}", if game.seed().is_some() { "seed" } else { "deal" })
}

/// What a function raised, as the cause of the error that `blame` makes. Ctrl-C passes.
pub fn raised(py: Python<'_>, error: PyErr, blame: impl FnOnce(String) -> PyErr) -> PyErr {
    if error.is_instance_of::<PyKeyboardInterrupt>(py) {
        return error;
    }
    let blamed = blame(format!("raised {error}"));
    blamed.set_cause(py, Some(error));
    blamed
}
