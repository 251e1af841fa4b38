//! `aceshigh.Rules`.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyCFunction, PyDict, PyTuple};
use pyo3::{IntoPyObjectExt, PyTypeInfo};

use super::arguments::{Text, from_class_or_text, number_in};
use crate::format::GameSpec;
use crate::game::{NamedRules, PRESETS, Rules, Setting};

/// One way to play the game. `Rules()` is `aces-high`, unless a preset is named; each keyword
/// changes one switch.
#[pyclass(name = "Rules", module = "aceshigh", frozen, eq, hash, str)]
#[derive(derive_more::Display, PartialEq, Eq, Hash)]
pub struct PyRules(pub NamedRules);

from_class_or_text!(NamedRules, PyRules, str::parse, "Rules or the name of a preset");

impl FromPyObject<'_, '_> for Rules {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(object.extract::<NamedRules>()?.rules)
    }
}

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (preset = None, /, **switches))]
    fn new(preset: Option<NamedRules>, switches: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        Self::preset(preset.unwrap_or(Rules::ACES_HIGH.into()), switches)
    }

    /// The preset of this name, with any switches changed.
    #[staticmethod]
    #[pyo3(signature = (name, **switches))]
    fn preset(name: NamedRules, switches: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let NamedRules { mut rules, preset } = name;
        for (name, value) in switches.into_iter().flatten() {
            let name = name.to_string();
            let switch = rules.switches().into_iter().find(|switch| switch.name == name);
            match switch.map(|switch| switch.setting) {
                Some(Setting::Count(count, range)) => *count = number_in(&name, range, &value)?,
                Some(Setting::Word(word, noun)) => word.set(noun, &value.extract::<Text>()?.0)?,
                Some(Setting::Flag(flag)) => *flag = value.extract()?,
                None => return Err(PyTypeError::new_err(format!("no rule is named {name:?}"))),
            }
        }
        Ok(Self(NamedRules { rules, preset }))
    }

    /// The rules that a deal's text brings: `pysol` for a game number, and otherwise `aces-high`.
    #[staticmethod]
    fn for_deal(text: Text) -> Self {
        let brought = GameSpec::parse(&text.0, None).ok().and_then(|game| game.brings());
        Self(brought.map_or(NamedRules::DEFAULT, |it| it.rules))
    }

    /// Each switch's name, what it does, and the words that it takes, if it takes words.
    #[staticmethod]
    fn switches() -> Vec<(&'static str, &'static str, &'static [&'static str])> {
        let mut rules = Rules::ACES_HIGH;
        let described = rules.switches().into_iter().map(|switch| match switch.setting {
            Setting::Word(word, _) => (switch.name, switch.meaning, word.choices()),
            _ => (switch.name, switch.meaning, &[][..]),
        });
        described.collect()
    }

    /// These rules with some switches changed.
    #[pyo3(signature = (**switches))]
    fn replace(&self, switches: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        Self::preset(self.0, switches)
    }

    /// Every switch by name; `Rules(**rules.to_dict())` makes the rules again.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (mut rules, switches) = (self.0.rules, PyDict::new(py));
        for switch in rules.switches() {
            switches.set_item(switch.name, value(py, &switch.setting)?)?;
        }
        Ok(switches)
    }

    /// The preset that these rules are named from: the one that they equal, or else the one that
    /// they were made from, or else the nearest.
    #[getter]
    fn base(&self) -> &'static str {
        self.0.base().0
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let switches = self.to_dict(py)?.iter().map(|(name, value)| format!("{name}={value:?}"));
        Ok(format!("Rules({})", switches.collect::<Vec<_>>().join(", ")))
    }

    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        Ok((PyTuple::new(py, self.0.preset.as_slice())?, self.to_dict(py)?))
    }
}

fn value(py: Python<'_>, setting: &Setting<'_>) -> PyResult<Py<PyAny>> {
    match setting {
        Setting::Count(count, _) => (**count).into_py_any(py),
        Setting::Word(word, _) => word.to_string().into_py_any(py),
        Setting::Flag(flag) => (**flag).into_py_any(py),
    }
}

/// Gives the class a read-only attribute for each switch.
pub fn add_attributes(py: Python<'_>) -> PyResult<()> {
    let property = py.import("builtins")?.getattr("property")?;
    for (place, (name, meaning, _)) in PyRules::switches().into_iter().enumerate() {
        let getter = PyCFunction::new_closure(py, None, None, move |arguments, _| {
            let (mut rules,): (Rules,) = arguments.extract()?;
            value(arguments.py(), &rules.switches()[place].setting)
        })?;
        let attribute = property.call1((getter, py.None(), py.None(), meaning))?;
        PyRules::type_object(py).setattr(name, attribute)?;
    }
    Ok(())
}

#[pyfunction]
pub fn cannot_be_won(rules: Rules) -> bool {
    rules.cannot_be_won()
}

#[pyfunction]
pub fn stock_sizes(rules: Rules) -> Vec<usize> {
    rules.stock_sizes().collect()
}

/// Every preset with its name, the default first.
#[pyfunction]
pub fn presets() -> [(&'static str, PyRules); PRESETS.len()] {
    PRESETS.map(|(name, rules)| (name, PyRules(NamedRules { rules, preset: Some(name) })))
}
