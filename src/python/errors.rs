//! The crate's errors as the package's exceptions.

use std::collections::HashMap;

use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;

use crate::batch::BatchError;
use crate::game::{IllegalMove, IllegalReason, InputError};
use crate::solver::OutOfMemory;
use crate::vec_game::{ActionError, AdviceError, IllegalAction};

pub mod exceptions {
    pyo3::import_exception!(aceshigh.errors, AcesHighError);
    pyo3::import_exception!(aceshigh.errors, InputError);
    pyo3::import_exception!(aceshigh.errors, IllegalMoveError);
    pyo3::import_exception!(aceshigh.errors, PlayerError);
    pyo3::import_exception!(aceshigh.errors, UnprovenError);
}

pub fn bad_input(message: impl ToString) -> PyErr {
    exceptions::InputError::new_err(message.to_string())
}

/// An `aceshigh.IllegalMoveError`. `reason` is the rule that is broken, if `message` says more.
pub fn illegal(message: impl ToString, reason: &str) -> PyErr {
    exceptions::IllegalMoveError::new_err((message.to_string(), reason.to_owned()))
}

impl From<InputError> for PyErr {
    fn from(error: InputError) -> Self {
        let remedies: HashMap<_, _> = error.remedy().into_iter().collect();
        exceptions::InputError::new_err((error.to_string(), remedies))
    }
}

impl From<IllegalMove> for PyErr {
    fn from(error: IllegalMove) -> Self {
        against(error.reason, error.to_string())
    }
}

impl From<IllegalAction> for PyErr {
    fn from(error: IllegalAction) -> Self {
        match error.cause {
            ActionError::Illegal { illegal: it, .. } => against(it.reason, error.to_string()),
            _ => illegal(error, ""),
        }
    }
}

fn against(rule: IllegalReason, message: String) -> PyErr {
    let card = rule.card().map(|card| card.to_string());
    exceptions::IllegalMoveError::new_err((message, rule.to_string(), card))
}

impl From<AdviceError> for PyErr {
    fn from(error: AdviceError) -> Self {
        match error {
            AdviceError::Batch(error) => error.into(),
            unproven => exceptions::UnprovenError::new_err(unproven.to_string()),
        }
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

/// `error`, said to be at `place` if it is one of ours.
pub fn within(py: Python<'_>, error: PyErr, place: String) -> PyErr {
    if !error.is_instance_of::<exceptions::AcesHighError>(py) {
        return error;
    }
    error.value(py).call_method1("within", (place,)).map_or_else(|other| other, PyErr::from_value)
}
