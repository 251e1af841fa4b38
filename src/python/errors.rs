//! The crate's errors as the package's exceptions.

use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;

use crate::batch::BatchError;
use crate::solver::OutOfMemory;
use crate::{IllegalMove, InputError};

mod exceptions {
    pyo3::import_exception!(aceshigh.errors, InputError);
    pyo3::import_exception!(aceshigh.errors, IllegalMoveError);
    pyo3::import_exception!(aceshigh.errors, PlayerError);
}

/// An `aceshigh.InputError` with this message.
pub fn bad_input(message: impl ToString) -> PyErr {
    exceptions::InputError::new_err(message.to_string())
}

/// An `aceshigh.PlayerError` with this message.
pub fn bad_player(message: String) -> PyErr {
    exceptions::PlayerError::new_err(message)
}

impl From<InputError> for PyErr {
    fn from(error: InputError) -> Self {
        bad_input(error)
    }
}

impl From<IllegalMove> for PyErr {
    fn from(error: IllegalMove) -> Self {
        exceptions::IllegalMoveError::new_err(error.to_string())
    }
}

impl From<OutOfMemory> for PyErr {
    fn from(error: OutOfMemory) -> Self {
        PyMemoryError::new_err(error.to_string())
    }
}

impl From<BatchError> for PyErr {
    fn from(error: BatchError) -> Self {
        match error {
            BatchError::Input(error) => error.into(),
            BatchError::OutOfMemory(error) => error.into(),
            other => PyRuntimeError::new_err(other.to_string()),
        }
    }
}
