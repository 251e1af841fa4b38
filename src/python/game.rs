//! The base of `aceshigh.Game`, which adds its drawings.

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use super::card::{CardsArg, card_tuple};
use super::deal::{PyDeal, game_spec};
use super::errors::{exceptions::IllegalMoveError, illegal, within};
use super::moves::{PyMove, legal_at, move_at, move_list};
use super::position::PyPosition;
use super::rules::PyRules;
use super::view::PyView;
use crate::format::{Brought, GameSpec, Given, Reading, resolve_rules, steps};
use crate::game::{Game, NamedRules, Position, check_reachable};

/// The base of `Game`.
#[pyclass(name = "BaseGame", module = "aceshigh._core", subclass, eq)]
#[derive(Clone, PartialEq)]
pub struct PyGame {
    pub game: Game,
    pub rules: NamedRules,
}

/// A copy of the game, so that other threads may play on meanwhile.
impl FromPyObject<'_, '_> for Game {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(object.cast::<PyGame>()?.try_borrow()?.game.clone())
    }
}

impl PyGame {
    /// The game that `spec` names, under any rules that are given.
    pub fn of(spec: &GameSpec, preset: Option<NamedRules>) -> PyResult<Self> {
        let rules = resolve_rules(&Given { preset, ..Given::default() }, spec.brings(), None)?;
        Ok(Self { game: spec.game(rules.rules)?, rules })
    }
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (deal, rules = None))]
    fn new(deal: &Bound<'_, PyAny>, rules: Option<NamedRules>) -> PyResult<Self> {
        if let Ok(other) = deal.cast::<Self>() {
            let other = other.try_borrow()?.clone();
            let own = Brought { rules: other.rules, binds: true };
            resolve_rules(&Given::default(), Some(own), rules)?;
            return Ok(other);
        }
        let ranks = rules.map(|given| given.rules.ranks);
        Self::of(&game_spec(deal, &Reading { ranks, ..Reading::default() })?, rules)
    }

    #[staticmethod]
    fn _at(position: Position, stock: CardsArg, rules: NamedRules) -> PyResult<Self> {
        Ok(Self { game: Game::from_position(position, &stock.0, rules.rules)?, rules })
    }

    /// The game as one text, with its rules.
    #[getter]
    fn _text(&self) -> String {
        format!("{:#}", GameSpec::from(&self.game).under(self.rules))
    }

    /// Refuses it if no play of `deal` leads here.
    fn _check_reachable(&self, deal: &PyDeal) -> PyResult<()> {
        Ok(check_reachable(&deal.0, self.game.view())?)
    }

    fn _restarted(&self) -> Self {
        Self { game: self.game.restarted(), ..*self }
    }

    /// The rules in force.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.rules)
    }

    /// The cards on the table.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(*self.game.view().position())
    }

    /// Each column's cards, bottom card first.
    #[getter]
    fn columns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.position().columns(py)
    }

    /// The undealt cards, the next one first.
    #[getter]
    fn stock<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        card_tuple(py, self.game.stock())
    }

    /// The moves played so far.
    #[getter]
    fn moves(&self) -> Vec<PyMove> {
        move_list(self.game.moves())
    }

    /// The non-aces not yet discarded, those in the stock included.
    #[getter]
    fn left(&self) -> usize {
        self.game.view().left()
    }

    /// Whether only the four aces remain.
    #[getter]
    fn won(&self) -> bool {
        self.game.view().is_won()
    }

    /// Whether the stock is empty and no sequence of moves reaches a discard.
    #[getter]
    fn over(&self) -> bool {
        self.game.view().is_over()
    }

    /// What a player can see: this game without the order of its stock.
    #[getter]
    fn view(&self) -> PyView {
        PyView::seeded(*self.game.view(), self.rules, 0)
    }

    /// The legal move between these columns, as `play` takes them.
    fn r#move(&self, columns: &Bound<'_, PyAny>) -> PyResult<PyMove> {
        legal_at(self.game.view(), columns).map(PyMove)
    }

    /// The index of the column that a legal move takes its card from, or None for the deal.
    fn source(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Option<usize>> {
        let view = self.game.view();
        Ok(view.source(legal_at(view, r#move)?).map(|source| source.min(view.rules().columns)))
    }

    /// Every legal move: discards, fills, moves to the cell, and the deal.
    fn legal_moves(&self) -> Vec<PyMove> {
        move_list(&self.game.view().legal_moves())
    }

    /// Whether `move` may be played now.
    fn is_legal(&self, r#move: &Bound<'_, PyAny>) -> PyResult<bool> {
        match legal_at(self.game.view(), r#move) {
            Err(error) if error.is_instance_of::<IllegalMoveError>(r#move.py()) => Ok(false),
            found => found.map(|_| true),
        }
    }

    /// Play a move. An illegal one raises IllegalMoveError and changes nothing.
    ///
    /// By indexes into `columns`, `(source, gap)` fills a gap and `(source, None)` discards. A cell
    /// has the index after the last column.
    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        Ok(self.game.play(move_at(self.game.view(), r#move)?)?)
    }

    /// Play a line of moves, or none of them. An error gives the bad move's number.
    fn play_all(this: &Bound<'_, Self>, moves: &Bound<'_, PyAny>) -> PyResult<()> {
        let mut copy = this.try_borrow()?.clone();
        copy.play_line(moves)?;
        *this.try_borrow_mut()? = copy;
        Ok(())
    }

    /// A line from here for a person to follow: a row for each deal, with each card's column.
    fn steps(&self, moves: &Bound<'_, PyAny>) -> PyResult<String> {
        let mut end = Self { game: self.game.without_history(), ..*self };
        end.play_line(moves)?;
        Ok(steps(&self.game, end.game.moves())?)
    }

    /// Take back the last move and return it.
    fn undo(&mut self) -> PyResult<PyMove> {
        self.game.undo().map(PyMove).ok_or_else(|| illegal("there is no move to undo", ""))
    }
}

impl PyGame {
    fn play_line(&mut self, moves: &Bound<'_, PyAny>) -> PyResult<()> {
        let is_text = moves.is_instance_of::<PyString>();
        let moves = if is_text { moves.call_method0("split")? } else { moves.clone() };
        moves.try_iter()?.zip(1..).try_for_each(|(step, number)| {
            self.play(&step?).map_err(|error| within(moves.py(), error, format!("move {number}")))
        })
    }
}
