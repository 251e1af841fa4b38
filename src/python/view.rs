//! `aceshigh.View`.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use super::card::{CardList, card_tuple};
use super::errors::bad_input;
use super::moves::{PyMove, legal_at, move_list};
use super::position::PyPosition;
use super::rules::PyRules;
use crate::game::deal::{check_in_deck, distinct};
use crate::game::{Cards, InputError, NamedRules, Position, Rules, Table};

/// What a player can see: a game without the order of its stock. Name either the `unseen` cards or
/// the `discarded` ones.
#[pyclass(name = "View", module = "aceshigh", frozen, eq, hash)]
pub struct PyView {
    pub table: Table,
    rules: NamedRules,
    seed: u64,
    /// Made when it is first asked for, since that takes longer than a player's move.
    rng: Arc<PyOnceLock<Py<PyAny>>>,
}

impl PyView {
    /// A view whose `rng` is a new `random.Random(seed)`.
    pub fn seeded(table: Table, rules: NamedRules, seed: u64) -> Self {
        Self { table, rules, seed, rng: Arc::new(PyOnceLock::new()) }
    }

    /// A view of another table, with the same `rng`.
    pub fn moved_to(&self, table: Table) -> Self {
        Self { table, rng: self.rng.clone(), ..*self }
    }
}

impl PartialEq for PyView {
    fn eq(&self, other: &Self) -> bool {
        self.table == other.table
    }
}

impl Hash for PyView {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.table.hash(state);
    }
}

#[pymethods]
impl PyView {
    #[new]
    #[pyo3(signature = (position, unseen = None, rules = Rules::ACES_HIGH.into(), *, discarded = None))]
    fn new(
        position: Position,
        unseen: Option<CardList>,
        rules: NamedRules,
        discarded: Option<CardList>,
    ) -> PyResult<Self> {
        let unseen = match (unseen, discarded) {
            (Some(unseen), None) => unseen.0,
            (None, Some(discarded)) => all_but(&position, &discarded, rules.rules)?.to_vec(),
            _ => return Err(bad_input("name either the unseen cards or the discarded ones")),
        };
        Ok(Self::seeded(Table::new(rules.rules, position, &unseen)?, rules, 0))
    }

    /// The rules in force.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.rules)
    }

    /// The cards on the table.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(*self.table.position())
    }

    /// Each column's cards, bottom card first.
    #[getter]
    fn columns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.position().columns(py)
    }

    /// The cards in the stock, sorted by suit and rank.
    #[getter]
    fn unseen<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        card_tuple(py, &self.table.unseen().iter().collect::<Cards>())
    }

    /// The non-aces not yet discarded, those in the stock included.
    #[getter]
    fn left(&self) -> usize {
        self.table.left()
    }

    /// Whether the stock is empty and no sequence of moves reaches a discard.
    #[getter]
    fn over(&self) -> bool {
        self.table.is_over()
    }

    /// A `random.Random` that lasts one game, and starts the same whenever that deal is played.
    #[getter]
    fn rng(&self, py: Python<'_>) -> PyResult<&Py<PyAny>> {
        let new = || Ok(py.import("random")?.call_method1("Random", (self.seed,))?.unbind());
        self.rng.get_or_try_init(py, new)
    }

    /// Every legal move: discards, fills, moves to the cell, and the deal.
    fn legal_moves(&self) -> Vec<PyMove> {
        move_list(&self.table.legal_moves())
    }

    /// The view after a move. For the deal it is unchanged, since the cards are not known yet.
    #[pyo3(signature = (attempt, /))]
    fn after(&self, attempt: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(self.moved_to(self.table.after(legal_at(&self.table, attempt)?)))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let rng =
            (self.seed != 0 || self.rng.get(py).is_some()).then(|| self.rng(py)).transpose()?;
        (py.get_type::<Self>(), (self.position(), self.unseen(py)?, self.rules()), rng)
            .into_pyobject(py)
    }

    fn __setstate__(&self, py: Python<'_>, rng: Py<PyAny>) {
        self.rng.get_or_init(py, || rng);
    }

    fn __repr__(&self) -> String {
        let table = &self.table;
        format!("<View {}: {}, {} unseen>", self.rules, table.position(), table.unseen().len())
    }
}

/// The legal move that `attempt` names, and the column that it takes its card from. A cell counts
/// as one more.
#[pyfunction]
pub fn legal_move(view: &PyView, attempt: &Bound<'_, PyAny>) -> PyResult<(PyMove, Option<usize>)> {
    let legal = legal_at(&view.table, attempt)?;
    Ok((
        PyMove(legal),
        view.table.source(legal).map(|source| source.min(view.table.rules().columns)),
    ))
}

/// The cards of the deck that are neither on the table nor discarded.
fn all_but(position: &Position, discarded: &CardList, rules: Rules) -> Result<Cards, InputError> {
    let seen = distinct(position.cards().iter().chain(discarded.0.iter().copied()))?;
    check_in_deck(seen, rules.ranks)?;
    Ok((rules.deck() - seen).iter().collect())
}
