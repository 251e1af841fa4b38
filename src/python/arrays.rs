//! Many views as NumPy arrays, and an array as their actions.

use numpy::{Element, PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;

use super::errors::bad_input;
use crate::game::DECK_SIZE;
use crate::vec_game::{Action, Views};

/// NumPy is imported here, where that may fail or be interrupted without a panic.
pub fn array<T: Element>(py: Python<'_>, values: Vec<T>) -> PyResult<Bound<'_, PyAny>> {
    py.import("numpy")?;
    Ok(PyArray1::from_vec(py, values).into_any())
}

/// The cells of an array. They are gathered without the interpreter, and given to it uncopied.
pub struct Shaped<T, const AXES: usize> {
    pub cells: Vec<T>,
    pub shape: [usize; AXES],
}

impl<'py, T: Element, const AXES: usize> IntoPyObject<'py> for Shaped<T, AXES> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let flat = array(py, self.cells)?;
        if AXES == 1 { Ok(flat) } else { flat.call_method1(intern!(py, "reshape"), (self.shape,)) }
    }
}

impl<T> FromIterator<T> for Shaped<T, 1> {
    fn from_iter<I: IntoIterator<Item = T>>(cells: I) -> Self {
        let cells = Vec::from_iter(cells);
        Self { shape: [cells.len()], cells }
    }
}

pub fn columns(views: &Views, games: impl ExactSizeIterator<Item = usize>) -> Shaped<i8, 3> {
    let shape = [games.len(), views.rules().piles(), views.depth()];
    Shaped { shape, cells: views.columns(games) }
}

pub fn unseen(views: &Views, games: impl ExactSizeIterator<Item = usize>) -> Shaped<bool, 2> {
    Shaped { shape: [games.len(), DECK_SIZE], cells: views.unseen(games) }
}

pub fn legal(views: &Views, games: impl ExactSizeIterator<Item = usize>) -> Shaped<bool, 2> {
    Shaped { shape: [games.len(), Action::count(views.rules())], cells: views.legal(games) }
}

/// A copy of the whole numbers in `given`, one for each of `count` games.
pub fn actions(given: &Bound<'_, PyAny>, count: usize) -> PyResult<Vec<i64>> {
    let py = given.py();
    let misshapen = |found: &str| {
        bad_input(format!("actions must have the shape ({count},), one for each game, not {found}"))
    };
    let numpy = py.import(intern!(py, "numpy"))?;
    let array = numpy.call_method1(intern!(py, "asarray"), (given,)).map_err(|error| {
        if error.is_instance_of::<PyValueError>(py) { misshapen("a ragged one") } else { error }
    })?;
    let (dtype, shape) =
        (array.getattr(intern!(py, "dtype"))?, array.getattr(intern!(py, "shape"))?);
    let axes: Vec<usize> = shape.extract()?;
    // An empty list is an array of floats.
    if !matches!(dtype.getattr(intern!(py, "kind"))?.extract()?, 'i' | 'u') && axes != [0] {
        let found = if axes.is_empty() { given.get_type().name()? } else { dtype.str()? };
        return Err(PyTypeError::new_err(format!("actions must be integers, not {found}")));
    }
    if axes != [count] {
        return Err(misshapen(&shape.to_string()));
    }
    let wide = array.call_method1(intern!(py, "astype"), (numpy::dtype::<i64>(py),))?;
    Ok(wide.extract::<PyReadonlyArray1<i64>>()?.to_vec()?)
}
