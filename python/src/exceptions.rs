//! Turning the errors of the library into Python exceptions.

use pyo3::exceptions::{PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use queensat::Error;

/// Adds `or_raise` to the results of the library. `From` cannot do this, because both error types
/// belong to other crates.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(exception)
    }
}

fn exception(error: Error) -> PyErr {
    match error {
        // Ctrl-C is raised before the result is looked at, so only a timeout is left as the cause.
        Error::Stopped => PyTimeoutError::new_err(
            "the time ran out before the result was complete. Use a longer timeout, or \
             timeout=None for no time limit",
        ),
        Error::Io(error) => error.into(),
        Error::Internal(_) => PyRuntimeError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}
