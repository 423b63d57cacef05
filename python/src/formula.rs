//! The Python function `encode`, and the class `Formula` that it returns.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyList;
use queensat::{Encoding, Problem};

use crate::board::Board;
use crate::call::{call, call_with_stop};
use crate::containers::literals;
use crate::convert::{Int, long_list};
use crate::exceptions::OrRaise;
use crate::problem::{Squares, resolve};

/// The clauses of a problem, with exactly one model for each solution.
#[pyclass(frozen, module = "queensat")]
pub struct Formula {
    formula: queensat::Formula,
    problem: Arc<Problem>,
    encoding: Encoding,
}

/// The `Formula` of a size or a `Problem`.
///
/// `amo` is "pairwise", "sequential", "commander", "product" or "binary". `implied` adds a queen in
/// each column, `unique` leaves one model for each class by comparing "squares" or "rows", and
/// `shuffle` is a seed that renames it all.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
#[pyo3(signature = (problem, *, queens=None, blocks=None, amo=None, implied=true, unique=false, symmetry_breaking="squares", shuffle=None))]
pub fn encode(
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    amo: Option<&str>,
    implied: bool,
    unique: bool,
    symmetry_breaking: &str,
    shuffle: Option<Int<u64>>,
) -> PyResult<Formula> {
    let py = problem.py();
    let problem = resolve(problem, queens, blocks)?;

    let mut encoding = Encoding::new()
        .implied(implied)
        .unique(unique)
        .symmetry_breaking(symmetry_breaking.parse().or_raise()?);
    if let Some(amo) = amo {
        encoding = encoding.amo(amo.parse().or_raise()?);
    }
    if let Some(Int(seed)) = shuffle {
        encoding = encoding.shuffle(seed);
    }

    let formula = call(py, None, |control| {
        encoding.formula_with(&problem, &control)
    })?;
    Ok(Formula {
        formula,
        problem,
        encoding,
    })
}

#[pymethods]
impl Formula {
    /// A new list of the clauses, each a list of ints, as PySAT takes them.
    #[getter]
    fn clauses<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        long_list(py, self.formula.clauses())
    }

    /// The number of variables, auxiliary ones included.
    #[getter]
    fn variables(&self) -> usize {
        self.formula.variables()
    }

    /// The literal that puts a queen on this square, counted from 0.
    fn variable(&self, row: Int<usize>, column: Int<usize>) -> PyResult<i32> {
        let (Int(row), Int(column)) = (row, column);
        if let Some(literal) = self.formula.variable((row, column)) {
            return Ok(literal);
        }

        let last = self.problem.n() - 1;
        Err(PyValueError::new_err(format!(
            "({row}, {column}) is off the board: rows and columns run from 0 to {last}"
        )))
    }

    /// The `Board` of a model, which is a list of literals. A ValueError says why it is no solution.
    fn decode(&self, model: &Bound<PyAny>) -> PyResult<Board> {
        let solution = self.formula.decode(literals(model)?).or_raise()?;
        Ok(Board::of(solution, &self.problem))
    }

    /// Writes the formula to a DIMACS file. If that fails or is interrupted, no partial file is left.
    fn write_dimacs(&self, py: Python, path: PathBuf) -> PyResult<()> {
        call_with_stop(py, None, |_, stop| {
            let file = stop.guard(File::create(&path)?);
            let written = self.encoding.write_dimacs(&self.problem, file);

            // A link, a pipe or a device is not ours to remove.
            if written.is_err() && path.symlink_metadata().is_ok_and(|found| found.is_file()) {
                fs::remove_file(&path).ok();
            }
            written
        })
    }

    fn __repr__(&self) -> String {
        format!(
            "<Formula: {} variables, {} clauses>",
            self.variables(),
            self.formula.clauses().len()
        )
    }
}
