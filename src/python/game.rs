//! The state behind `aceshigh.Game`.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::card::{CardList, card_tuple};
use super::deal::named_deal;
use super::errors::warn_of_game_numbers;
use super::moves::{PyMove, move_list};
use super::position::PyPosition;
use super::rules::PyRules;
use crate::{Game, Move, NamedDeal, Position, Rules};

/// The state behind `aceshigh.Game`, which documents these methods.
#[pyclass(name = "GameState", module = "aceshigh._core", eq)]
#[derive(PartialEq)]
pub struct PyGameState(pub Game);

#[pymethods]
impl PyGameState {
    #[new]
    fn new(deal: &Bound<'_, PyAny>, rules: Option<Rules>) -> PyResult<Self> {
        let played = rules.unwrap_or(Rules::ACES_HIGH);
        let named = named_deal(deal, Some(played.ranks))?;
        if rules.is_none() && matches!(named, NamedDeal::GameNumber(_)) {
            warn_of_game_numbers(deal.py())?;
        }
        Ok(Self(Game::new(&named.deal(Some(played.ranks))?, played)?))
    }

    #[staticmethod]
    fn from_position(position: Position, stock: CardList, rules: Rules) -> PyResult<Self> {
        Ok(Self(Game::from_position(position, &stock.0, rules)?))
    }

    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.table().rules())
    }

    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(*self.0.table().position())
    }

    #[getter]
    fn stock<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        card_tuple(py, self.0.stock())
    }

    #[getter]
    fn moves(&self) -> Vec<PyMove> {
        move_list(self.0.history())
    }

    #[getter]
    fn left(&self) -> usize {
        self.0.table().left()
    }

    #[getter]
    fn won(&self) -> bool {
        self.0.table().is_won()
    }

    #[getter]
    fn over(&self) -> bool {
        self.0.table().is_over()
    }

    fn legal_moves(&self) -> Vec<PyMove> {
        move_list(&self.0.table().legal_moves())
    }

    fn is_legal(&self, attempt: Move) -> bool {
        self.0.table().check(attempt).is_ok()
    }

    fn play(&mut self, attempt: Move) -> PyResult<()> {
        Ok(self.0.play(attempt)?)
    }

    fn undo(&mut self) -> Option<PyMove> {
        self.0.undo().map(PyMove)
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn restarted(&self) -> Self {
        Self(self.0.restarted())
    }
}
