//! Many views as NumPy arrays, and an array as their actions.

use numpy::{Element, PyArray1, PyArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use super::errors::bad_input;
use crate::game::DECK_SIZE;
use crate::vec_game::{Action, Views, features};

/// Call it before the `numpy` crate, which panics if its own import fails or is interrupted. The
/// module is kept, since even a repeated import costs more than a small array.
fn import_numpy(py: Python<'_>) -> PyResult<&Bound<'_, PyModule>> {
    static NUMPY: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    Ok(NUMPY.get_or_try_init(py, || py.import("numpy").map(Bound::unbind))?.bind(py))
}

pub fn array<T: Element>(py: Python<'_>, values: Vec<T>) -> PyResult<Bound<'_, PyAny>> {
    import_numpy(py)?;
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

pub fn features(views: &Views, count: usize) -> Shaped<f32, 2> {
    let width = features::count(views.rules());
    let mut cells = vec![0.0; count * width];
    for (game, row) in cells.chunks_exact_mut(width).enumerate() {
        features::write(&views.view(game), row);
    }
    Shaped { shape: [count, width], cells }
}

/// A copy of the whole numbers in `given`, one for each of `count` games.
pub fn actions(given: &Bound<'_, PyAny>, count: usize) -> PyResult<Vec<i64>> {
    let (py, numpy) = (given.py(), import_numpy(given.py())?);
    let ready = given.cast::<PyArray1<i64>>().ok().and_then(|array| array.to_vec().ok());
    if let Some(actions) = ready.filter(|actions| actions.len() == count) {
        return Ok(actions);
    }
    let misshapen = |found: &str| {
        bad_input(format!("actions must have the shape ({count},), one for each game, not {found}"))
    };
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
    Ok(wide.cast::<PyArray1<i64>>()?.to_vec()?)
}
