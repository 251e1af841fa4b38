//! The state behind `aceshigh.Game`.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::card::{CardsArg, card_tuple};
use super::deal::game_spec;
use super::errors::is_illegal;
use super::moves::{PyMove, move_at, move_list};
use super::position::PyPosition;
use super::rules::PyRules;
use super::view::PyView;
use crate::format::{GameSpec, Reading, Ruling, steps};
use crate::game::{Game, Move, NamedRules, Position};

/// The state behind `aceshigh.Game`, which documents these methods.
#[pyclass(name = "GameState", module = "aceshigh._core")]
pub struct PyGameState {
    pub game: Game,
    pub rules: NamedRules,
}

/// A copy of the game, so that other threads may play on meanwhile.
impl FromPyObject<'_, '_> for Game {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(object.cast::<PyGameState>()?.try_borrow()?.game.clone())
    }
}

#[pymethods]
impl PyGameState {
    #[new]
    fn new(deal: &Bound<'_, PyAny>, rules: Option<NamedRules>) -> PyResult<Self> {
        let ranks = rules.map(|given| given.rules.ranks);
        let named = game_spec(deal, Reading { ranks, ..Reading::default() })?;
        let rules = Ruling::new(rules, String::new())?.admit(&named)?;
        Ok(Self { game: named.game(rules.rules)?, rules })
    }

    #[staticmethod]
    fn from_position(position: Position, stock: CardsArg, rules: NamedRules) -> PyResult<Self> {
        Ok(Self { game: Game::from_position(position, &stock.0, rules.rules)?, rules })
    }

    /// The game as one text, with its rules.
    #[getter]
    fn text(&self) -> String {
        format!("{:#}", GameSpec::from(&self.game).under(self.rules))
    }

    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.rules)
    }

    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(*self.game.view().position())
    }

    #[getter]
    fn stock<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        card_tuple(py, self.game.stock())
    }

    #[getter]
    fn moves(&self) -> Vec<PyMove> {
        move_list(self.game.moves())
    }

    #[getter]
    fn left(&self) -> usize {
        self.game.view().left()
    }

    #[getter]
    fn won(&self) -> bool {
        self.game.view().is_won()
    }

    #[getter]
    fn over(&self) -> bool {
        self.game.view().is_over()
    }

    fn legal_moves(&self) -> Vec<PyMove> {
        move_list(&self.game.view().legal_moves())
    }

    fn is_legal(&self, attempt: &Bound<'_, PyAny>) -> PyResult<bool> {
        match move_at(self.game.view(), attempt) {
            Err(error) if is_illegal(attempt.py(), &error) => Ok(false),
            found => Ok(self.game.view().check(found?).is_ok()),
        }
    }

    fn play(&mut self, attempt: &Bound<'_, PyAny>) -> PyResult<()> {
        Ok(self.game.play(move_at(self.game.view(), attempt)?)?)
    }

    fn steps(&self, moves: Vec<Move>) -> PyResult<String> {
        Ok(steps(&self.game, &moves)?)
    }

    #[getter]
    fn view(&self) -> PyView {
        PyView::seeded(*self.game.view(), self.rules, 0)
    }

    fn undo(&mut self) -> Option<PyMove> {
        self.game.undo().map(PyMove)
    }

    fn copy(&self) -> Self {
        Self { game: self.game.clone(), ..*self }
    }

    fn restarted(&self) -> Self {
        Self { game: self.game.restarted(), ..*self }
    }
}
