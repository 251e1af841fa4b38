//! `aceshigh.Rules`.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::arguments::{choice, number_in};
use crate::rules::{COLUMN_COUNTS, RANK_COUNTS};
use crate::{PRESETS, Rules};

/// One way to play the game. `Rules()` is `aces-high`; each keyword changes one switch.
#[pyclass(name = "Rules", module = "aceshigh", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyRules(pub Rules);

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (**switches))]
    fn new(switches: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        Self::preset(Rules::ACES_HIGH, switches)
    }

    /// The preset of this name, with any switches changed.
    #[staticmethod]
    #[pyo3(signature = (name, **switches))]
    fn preset(name: Rules, switches: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let mut rules = name;
        for (switch, value) in switches.into_iter().flatten() {
            match switch.to_string().as_str() {
                "columns" => rules.columns = number_in("columns", COLUMN_COUNTS, &value)?,
                "ranks" => rules.ranks = number_in("ranks", RANK_COUNTS, &value)?,
                "dealing" => rules.dealing = choice("way of dealing", &value.extract()?)?,
                "fill" => rules.fill = choice("fill rule", &value.extract()?)?,
                "must_discard" => rules.must_discard = value.extract()?,
                "must_fill" => rules.must_fill = value.extract()?,
                "lone_moves" => rules.lone_moves = value.extract()?,
                other => return Err(PyTypeError::new_err(format!("no rule is named {other:?}"))),
            }
        }
        Ok(Self(rules))
    }

    /// These rules with some switches changed.
    #[pyo3(signature = (**switches))]
    fn replace(&self, switches: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        Self::preset(self.0, switches)
    }

    /// How many columns: 3 to 6.
    #[getter]
    fn columns(&self) -> usize {
        self.0.columns
    }

    /// How many ranks, 2 to 13; a short deck keeps the highest.
    #[getter]
    fn ranks(&self) -> usize {
        self.0.ranks
    }

    /// What one deal lays down: a "card", a "row" or "all" the deck.
    #[getter]
    fn dealing(&self) -> String {
        self.0.dealing.to_string()
    }

    /// What may move into a gap: "any" top card, only "aces", or "none".
    #[getter]
    fn fill(&self) -> String {
        self.0.fill.to_string()
    }

    /// No deal while a discard is available.
    #[getter]
    fn must_discard(&self) -> bool {
        self.0.must_discard
    }

    /// No deal while a gap can be filled from a column that would keep a card.
    #[getter]
    fn must_fill(&self) -> bool {
        self.0.must_fill
    }

    /// A fill may take a column's only card.
    #[getter]
    fn lone_moves(&self) -> bool {
        self.0.lone_moves
    }

    /// Every switch by name; `Rules(**rules.to_dict())` makes the rules again.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let switches = PyDict::new(py);
        switches.set_item("columns", self.columns())?;
        switches.set_item("ranks", self.ranks())?;
        switches.set_item("dealing", self.dealing())?;
        switches.set_item("fill", self.fill())?;
        switches.set_item("must_discard", self.must_discard())?;
        switches.set_item("must_fill", self.must_fill())?;
        switches.set_item("lone_moves", self.lone_moves())?;
        Ok(switches)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let switches = self.to_dict(py)?.iter().map(|(name, value)| format!("{name}={value:?}"));
        Ok(format!("Rules({})", switches.collect::<Vec<_>>().join(", ")))
    }

    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        Ok((PyTuple::empty(py), self.to_dict(py)?))
    }
}

/// Every preset with its name, the default first.
#[pyfunction]
pub fn presets() -> [(&'static str, PyRules); PRESETS.len()] {
    PRESETS.map(|(name, rules)| (name, PyRules(rules)))
}
