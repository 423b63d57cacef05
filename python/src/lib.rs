//! The Python package: arguments in, one call of the public library, objects out.

mod board;
mod boards;
mod call;
mod check;
mod containers;
mod formula;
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
        check::{Grade, check, check_formula},
        formula::{Formula, encode},
        problem::Problem,
        search::{count, find, generate, solutions, solve_n_queens, total_n_queens},
        solutions::Solutions,
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        crate::solutions::register_fork_hook(module.py())
    }
}
