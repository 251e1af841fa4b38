//! `aceshigh.View`.

use std::hash::BuildHasher;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;
use rustc_hash::FxBuildHasher;

use super::card::{CardsArg, card_tuple};
use super::errors::bad_input;
use super::moves::{PyMove, legal_at, move_list};
use super::position::PyPosition;
use super::rules::PyRules;
use crate::game::{CardList, NamedRules, Position, Rules, View};

/// What a player can see: a game without the order of its stock. Name either the `unseen` cards or
/// the `discarded` ones.
#[pyclass(name = "View", module = "aceshigh", frozen)]
pub struct PyView {
    pub inner: View,
    rules: NamedRules,
    seed: u64,
    /// Made when it is first asked for, since that takes longer than a player's move.
    rng: Arc<PyOnceLock<Py<PyAny>>>,
}

impl PyView {
    /// A view whose `rng` is a new `random.Random(seed)`.
    pub fn seeded(view: View, rules: NamedRules, seed: u64) -> Self {
        Self { inner: view, rules, seed, rng: Arc::new(PyOnceLock::new()) }
    }

    /// A later view of the same game, which shares its `rng`.
    pub fn moved_to(&self, view: View) -> Self {
        Self { inner: view, rng: self.rng.clone(), ..*self }
    }
}

#[pymethods]
impl PyView {
    #[new]
    #[pyo3(signature = (position, unseen = None, rules = Rules::ACES_HIGH.into(), *, discarded = None))]
    fn new(
        position: Position,
        unseen: Option<CardsArg>,
        rules: NamedRules,
        discarded: Option<CardsArg>,
    ) -> PyResult<Self> {
        let view = match (unseen, discarded) {
            (Some(unseen), None) => View::new(rules.rules, position, &unseen.0)?,
            (None, Some(discarded)) => View::with_discarded(rules.rules, position, &discarded.0)?,
            _ => return Err(bad_input("name either the unseen cards or the discarded ones")),
        };
        Ok(Self::seeded(view, rules, 0))
    }

    /// The rules in force.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.rules)
    }

    /// The cards on the table.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(*self.inner.position())
    }

    /// Each column's cards, bottom card first.
    #[getter]
    fn columns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.position().columns(py)
    }

    /// The cards in the stock, sorted by suit and rank.
    #[getter]
    fn unseen<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        card_tuple(py, &self.inner.unseen().iter().collect::<CardList>())
    }

    /// The non-aces not yet discarded, those in the stock included.
    #[getter]
    fn left(&self) -> usize {
        self.inner.left()
    }

    /// Whether the stock is empty and no sequence of moves reaches a discard.
    #[getter]
    fn over(&self) -> bool {
        self.inner.is_over()
    }

    /// A `random.Random` that lasts one game, and starts the same whenever that deal is played.
    #[getter]
    fn rng(&self, py: Python<'_>) -> PyResult<&Py<PyAny>> {
        let new = || Ok(py.import("random")?.call_method1("Random", (self.seed,))?.unbind());
        self.rng.get_or_try_init(py, new)
    }

    /// Every legal move: discards, fills, moves to the cell, and the deal.
    fn legal_moves(&self) -> Vec<PyMove> {
        move_list(&self.inner.legal_moves())
    }

    /// The view after a move. For the deal it is unchanged, since the cards are not known yet.
    #[pyo3(signature = (attempt, /))]
    fn after(&self, attempt: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(self.moved_to(self.inner.after(legal_at(&self.inner, attempt)?)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.inner == other.inner
    }

    fn __hash__(&self) -> u64 {
        FxBuildHasher.hash_one(self.inner)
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
        let view = &self.inner;
        format!("<View {}: {}, {} unseen>", self.rules, view.position(), view.unseen().len())
    }
}
