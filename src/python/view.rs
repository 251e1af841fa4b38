//! `aceshigh.View`.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::card::{CardList, card_tuple};
use super::errors::bad_input;
use super::moves::{PyMove, move_list};
use super::position::PyPosition;
use super::rules::PyRules;
use crate::deal::{check_in_deck, distinct};
use crate::{Cards, InputError, Move, Position, Rules, Table};

/// What a player can see: a game without the order of its stock. Name either the `unseen` cards or
/// the `discarded` ones.
#[pyclass(name = "View", module = "aceshigh", frozen)]
pub struct PyView {
    pub table: Table,
    rng: Py<PyAny>,
}

impl PyView {
    /// A view with a new `random.Random(seed)`.
    pub fn seeded(py: Python<'_>, table: Table, seed: u64) -> PyResult<Self> {
        Ok(Self { table, rng: py.import("random")?.call_method1("Random", (seed,))?.unbind() })
    }

    /// A view of another table, with the same `rng`.
    pub fn moved_to(&self, py: Python<'_>, table: Table) -> Self {
        Self { table, rng: self.rng.clone_ref(py) }
    }
}

#[pymethods]
impl PyView {
    #[new]
    #[pyo3(signature = (position, unseen = None, rules = Rules::ACES_HIGH, *, discarded = None))]
    fn new(
        py: Python<'_>,
        position: Position,
        unseen: Option<CardList>,
        rules: Rules,
        discarded: Option<CardList>,
    ) -> PyResult<Self> {
        let unseen = match (unseen, discarded) {
            (Some(unseen), None) => unseen.0,
            (None, Some(discarded)) => all_but(&position, &discarded, rules)?.to_vec(),
            _ => return Err(bad_input("name either the unseen cards or the discarded ones")),
        };
        Self::seeded(py, Table::new(rules, position, &unseen)?, 0)
    }

    /// The rules in force.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.table.rules())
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

    /// A `random.Random` that lasts one game, and starts the same whenever that deal is played.
    #[getter]
    fn rng(&self) -> &Py<PyAny> {
        &self.rng
    }

    /// Every legal move: discards, then fills, then the deal.
    fn legal_moves(&self) -> Vec<PyMove> {
        move_list(&self.table.legal_moves())
    }

    /// The view after a move. For the deal it is unchanged, since the cards are not known yet.
    #[pyo3(signature = (attempt, /))]
    fn after(&self, py: Python<'_>, attempt: Move) -> PyResult<Self> {
        self.table.check(attempt)?;
        Ok(self.moved_to(py, self.table.after(attempt)))
    }

    fn __repr__(&self) -> String {
        let table = &self.table;
        format!("<View {}: {}, {} unseen>", table.rules(), table.position(), table.unseen().len())
    }
}

/// The cards of the deck that are neither on the table nor discarded.
fn all_but(position: &Position, discarded: &CardList, rules: Rules) -> Result<Cards, InputError> {
    let seen = distinct(position.cards().iter().chain(discarded.0.iter().copied()))?;
    check_in_deck(seen, rules.ranks)?;
    Ok((rules.deck() - seen).iter().collect())
}
