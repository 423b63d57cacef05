//! Turning the errors of the library into Python exceptions.

use std::path::Path;

use pyo3::exceptions::{PyOSError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use queensat::internal::IndexBase;
use queensat::{Error, Fault};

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
        Error::OffBoard { row, column, n, .. } => off_board(row, column, n),
        Error::Io(error) => error.into(),
        Error::Internal(_) => PyRuntimeError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}

/// The error for a board that should be a solution, but has this `fault`.
pub fn not_a_solution(fault: Fault) -> PyErr {
    PyValueError::new_err(IndexBase::Zero.fault(fault))
}

/// The error for a square that is not on the n×n board.
pub fn off_board(row: usize, column: usize, n: usize) -> PyErr {
    let last = n - 1;
    PyValueError::new_err(format!(
        "the square ({row}, {column}) is off the board. Use a row and a column from 0 to {last}"
    ))
}

/// The exception for an `error` in reading or writing the file at `path`. As with Python's `open`,
/// an `OSError` has its `errno` and `filename`.
pub fn file_exception(error: Error, path: &Path) -> PyErr {
    let Error::Io(cause) = &error else {
        return exception(error);
    };
    let Some(code) = cause.raw_os_error() else {
        return exception(error);
    };

    // Python shows the code itself, and chooses a subclass such as `FileNotFoundError` by it.
    let message = cause
        .to_string()
        .replace(&format!(" (os error {code})"), "");
    let filename = path.as_os_str().to_owned();
    if cfg!(windows) {
        // The code is one of Windows' own, from which Python works out the errno.
        PyOSError::new_err((0, message, filename, code))
    } else {
        PyOSError::new_err((code, message, filename))
    }
}

/// Whether `error` was raised by the user's own code, such as a generator, and so must stay as it is.
pub fn is_from_python_code(error: &PyErr, py: Python) -> bool {
    // Only an error that has passed through Python code has a traceback.
    error.traceback(py).is_some()
}
