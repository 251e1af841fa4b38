//! Games played by a user's Python function. The stock stays on this side.

use std::time::Instant;

use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

use super::answers::{Answering, Answers, line_of};
use super::block::Block;
use super::errors::{bad_player, is_illegal};
use super::interrupt::POLL_INTERVAL;
use super::moves::move_at;
use super::view::PyView;
use crate::batch::Deals;
use crate::game::rng::hash_cards;
use crate::game::{Deal, Excerpt, Game, NamedRules};
use crate::solver::Solution;

/// Only moves that shift a gap can go on for ever. This many fills in a row count as a loop: it is
/// far more than a strategy that shifts gaps at random would make.
pub const MAX_FILLS_IN_A_ROW: u32 = 10_000;

/// Deals being played by a function, on the calling thread. It iterates as a `Batch` does.
#[pyclass(name = "StrategyBatch", module = "aceshigh._core")]
pub struct PyStrategyBatch {
    deals: Deals,
    rules: NamedRules,
    strategy: Py<PyAny>,
    moves: bool,
    next: u64,
    answering: Answering,
}

#[pymethods]
impl PyStrategyBatch {
    #[new]
    #[pyo3(signature = (deals, rules, strategy, *, moves))]
    fn new(deals: Block, rules: NamedRules, strategy: Py<PyAny>, moves: bool) -> PyResult<Self> {
        let (deals, answering) =
            (deals.deals(), Answering::new(deals, rules.rules, line_of(moves, false)));
        Ok(Self { deals, rules, strategy, moves, next: 0, answering })
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Answers>> {
        let (began, mut played) = (Instant::now(), Vec::new());
        while self.next < self.deals.count()
            && (played.is_empty() || began.elapsed() < POLL_INTERVAL)
        {
            py.check_signals()?;
            played.push(self.play(py)?);
            self.next += 1;
        }
        Ok(self.answering.next((!played.is_empty()).then_some(&played)))
    }

    /// Play no more deals.
    fn close(&mut self) {
        self.next = self.deals.count();
    }
}

impl PyStrategyBatch {
    fn play(&self, py: Python<'_>) -> PyResult<Solution> {
        let given = self.deals.get(self.next).game(self.rules.rules)?;
        let (deck, mut game) = (given.deck(), given.without_history());
        let cards = deck.as_ref().map_or(game.stock(), Deal::cards);
        let first = PyView::seeded(*game.view(), self.rules, hash_cards(cards.iter().copied()));
        let mut fills = 0;
        while !game.view().is_over() {
            let view = first.moved_to(*game.view());
            let blame = |fault: String| self.blame(&game, &fault);
            let answer = self.strategy.bind(py).call1((view,));
            let answer = answer.map_err(|error| raised(py, error, blame))?;
            let chosen = move_at(game.view(), &answer).map_err(|error| {
                if is_illegal(py, &error) {
                    return blame(format!("chose badly: {}", error.value(py)));
                }
                let answer = Excerpt::from(answer.to_string().as_str());
                blame(format!("returned {answer}, which is not a move"))
            })?;
            fills = if chosen.relocates() { fills + 1 } else { 0 };
            if fills > MAX_FILLS_IN_A_ROW {
                return Err(blame(endless()));
            }
            if let Err(illegal) = game.play(chosen) {
                return Err(self.blame(&game, &format!("chose badly: {illegal}")));
            }
        }
        let moves = if self.moves { game.moves().to_vec() } else { Vec::new() };
        Ok(Solution::played(game.view().left(), moves))
    }

    fn blame(&self, game: &Game, fault: &str) -> PyErr {
        let (name, position) = (name_of(&self.deals, self.next), game.view().position());
        bad_player(format!("on {name}, at {position}, the strategy {fault}"))
    }
}

/// How an error names one of `deals`.
pub fn name_of(deals: &Deals, index: u64) -> String {
    let game = deals.get(index);
    format!("{} {game}", if game.seed().is_some() { "seed" } else { "deal" })
}

/// The fault of a function that never ends its game.
pub fn endless() -> String {
    format!("is in an endless loop: {MAX_FILLS_IN_A_ROW} fills in a row")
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
