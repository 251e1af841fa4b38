//! Python arguments as the crate's values. A value may also be given in its text form.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use strum::VariantNames;

use super::errors::bad_input;
use crate::batch::MOST_THREADS;
use crate::game::{Excerpt, InputError};
use crate::solver::{LineKind, Query};

/// What `__reduce__` returns: a callable, and the arguments that make the value again.
pub type Reduced<'py, Arguments> = PyResult<(Bound<'py, PyAny>, Arguments)>;

/// Lets a `$value` argument be a `$class` or text that `$parse` reads.
macro_rules! from_class_or_text {
    ($value:ty, $class:ty, $parse:expr, $expected:literal) => {
        impl FromPyObject<'_, '_> for $value {
            type Error = PyErr;

            fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
                if let Ok(text) = object.cast::<pyo3::types::PyString>() {
                    return Ok($parse(&text.to_string_lossy())?);
                }
                let wrong_type = |_| $crate::python::arguments::expected($expected, &object);
                Ok(object.cast::<$class>().map_err(wrong_type)?.get().0)
            }
        }
    };
}
pub(super) use from_class_or_text;

/// Any string. Bytes that were not UTF-8 on the command line become U+FFFD, for a parser to refuse.
pub struct Text(pub String);

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(object.cast::<PyString>()?.to_string_lossy().into_owned()))
    }
}

/// A seed, with a message in place of an `OverflowError`.
pub fn seed(object: &Bound<'_, PyAny>) -> PyResult<u64> {
    object.extract().map_err(|error: PyErr| {
        match error.is_instance_of::<PyTypeError>(object.py()) {
            true => error,
            false => InputError::NotASeed(excerpt(object)).into(),
        }
    })
}

/// A whole number in `range`, with a message in place of an `OverflowError`.
pub fn number_in<T>(name: &str, range: RangeInclusive<T>, object: &Bound<'_, PyAny>) -> PyResult<T>
where
    T: TryFrom<u64> + PartialOrd + Display,
{
    let number = object.extract::<u64>().ok().and_then(|number| T::try_from(number).ok());
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        let (low, high, given) = (range.start(), range.end(), excerpt(object));
        bad_input(format!("{name} must be a whole number from {low} to {high}, not {given}"))
    })
}

pub fn choice<T: FromStr + VariantNames>(name: &'static str, text: &Text) -> PyResult<T> {
    text.0.parse().map_err(|_| InputError::unknown_choice(name, &text.0, T::VARIANTS).into())
}

/// A number that is not negative. It may be infinite.
pub fn amount(name: &str, object: &Bound<'_, PyAny>) -> PyResult<f64> {
    object.extract().ok().filter(|&number| number >= 0.0).ok_or_else(|| {
        bad_input(format!("{name} must be a number from 0 up, not {}", excerpt(object)))
    })
}

pub struct Threads(pub usize);

impl FromPyObject<'_, '_> for Threads {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        number_in("threads", 1..=MOST_THREADS, &object).map(Self)
    }
}

/// The solver's budget. `None` is the default one.
pub struct MaxNodes(pub u64);

impl FromPyObject<'_, '_> for MaxNodes {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let given = (!object.is_none()).then(|| number_in("max_nodes", 1..=u64::MAX, &object));
        given.unwrap_or(Ok(Query::DEFAULT_MAX_NODES)).map(Self)
    }
}

/// From the package's `Job`.
impl FromPyObject<'_, '_> for Query {
    type Error = PyErr;

    fn extract(job: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let is_set = |name| job.getattr(name)?.is_truthy();
        let line = match (is_set("moves")?, is_set("shortest")?) {
            (_, true) => LineKind::Shortest,
            (true, _) => LineKind::AsFound,
            _ => LineKind::Omitted,
        };
        let goal = choice("goal", &job.getattr("goal")?.extract()?)?;
        Ok(Query { goal, max_nodes: job.getattr("max_nodes")?.extract::<MaxNodes>()?.0, line })
    }
}

fn excerpt(object: &Bound<'_, PyAny>) -> Excerpt {
    object.to_string().as_str().into()
}

/// A `TypeError` that names the type of `object`.
pub fn expected(what: &str, object: &Bound<'_, PyAny>) -> PyErr {
    match object.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("expected {what}, not {found}")),
        Err(error) => error,
    }
}
