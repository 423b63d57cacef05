//! Starting the `queensat` command from Python.

use std::ffi::OsString;
use std::{panic, process};

use pyo3::prelude::*;

/// The exit code of a Rust program that has panicked.
const PANICKED: u8 = 101;

/// Run the queensat command with the words that were `typed` after its name, and exit.
#[pyfunction]
pub fn run_command_line(py: Python, typed: Vec<OsString>) {
    // As an exception, a panic would end Python with code 1, which means "the answer is no".
    let result = py.detach(|| panic::catch_unwind(|| queensat::internal::run_command_line(typed)));

    // The command's threads and signal handlers are still there, so Python must not go on.
    process::exit(result.unwrap_or(PANICKED).into())
}
