//! What a caller has said of the rules, and of how deals are written.

use std::sync::Arc;

use pyo3::prelude::*;

use super::arguments::{Text, choice};
use super::rules::PyRules;
use crate::format::{Reading, Ruling};
use crate::game::NamedRules;

/// One rule set for some games: the given one, or else that which the first game brings. The
/// switches change either.
#[pyclass(name = "Ruling", module = "aceshigh._core", frozen)]
pub struct PyRuling(pub Arc<Ruling>);

#[pymethods]
impl PyRuling {
    #[new]
    #[pyo3(signature = (given, switches = String::new()))]
    fn new(given: Option<NamedRules>, switches: String) -> PyResult<Self> {
        Ok(Self(Arc::new(Ruling::new(given, switches)?)))
    }

    /// Take `rules` as those of the first game.
    fn settle(&self, rules: NamedRules) {
        self.0.settle(rules);
    }

    /// The rules. To ask before any game has come settles them too.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules())
    }
}

/// From an object with the attributes `ranks`, `reverse` and `numbers`.
impl FromPyObject<'_, '_> for Reading {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let numbers: Option<Text> = object.getattr("numbers")?.extract()?;
        Ok(Self {
            ranks: object.getattr("ranks")?.extract()?,
            reverse: object.getattr("reverse")?.is_truthy()?,
            numbers: numbers.map(|text| choice("program", &text)).transpose()?,
        })
    }
}
