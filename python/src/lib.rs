//! The compiled part of the Python package.
//!
//! A function converts its Python arguments, calls the library, and converts the result. Anything that
//! may take long goes through `call`, or through the iterator in `solutions`, so that Ctrl-C can end it.
//!
//! The doc comments of the exported items are their Python docstrings, and their types are in
//! `queensat/_queensat.pyi`.

mod argument;
mod board;
mod boards;
mod call;
mod check;
mod command;
mod containers;
mod convert;
mod draw;
mod exceptions;
mod formula;
mod fuzz;
mod problem;
mod search;
mod solutions;

/// The compiled part of `queensat`. Import `queensat` instead of this module.
#[pyo3::pymodule]
mod _queensat {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        board::Board,
        check::{Grade, check, check_board, check_formula},
        command::run_command_line,
        draw::{Drawing, draw},
        formula::{Formula, encode},
        fuzz::{FuzzReport, fuzz},
        problem::Problem,
        search::{count, find, generate, solutions, solve_n_queens, total_n_queens},
        solutions::Solutions,
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        crate::solutions::register_fork_hook(module.py())
    }
}
