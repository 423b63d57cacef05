//! The compiled part of the Python package.
//!
//! Each function converts its Python arguments, makes one call of the library through `call`, and
//! converts the result. The doc comments of the exported items are their Python docstrings, and their
//! types are in `queensat/_queensat.pyi`.

mod board;
mod boards;
mod call;
mod check;
mod containers;
mod convert;
mod exceptions;
mod formula;
mod grade;
mod marks;
mod problem;
mod search;
mod solutions;

/// The compiled part of `queensat`.
#[pyo3::pymodule]
mod _queensat {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        board::Board,
        check::{check, check_formula},
        formula::{Formula, encode},
        grade::Grade,
        problem::Problem,
        search::{count, find, generate, solutions, solve_n_queens, total_n_queens},
        solutions::Solutions,
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        crate::solutions::register_fork_hook(module.py())
    }
}
