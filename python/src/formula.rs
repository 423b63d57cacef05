//! The Python function `encode`, and the class `Formula` that it returns.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use queensat::{Encoding, Error, Problem, Stop, internal};

use crate::argument;
use crate::board::Board;
use crate::call::{call, call_with_stop};
use crate::containers::literals;
use crate::convert::{Int, long_list};
use crate::exceptions::{OrRaise, file_exception, not_a_solution, off_board};
use crate::problem::{self, Squares, resolve};

/// The SAT formula of a problem. Call `encode` to make one.
///
/// The formula has exactly one model for each solution. If you called `encode` with
/// `unique=True`, it has one model for each symmetry class instead.
///
/// Give `clauses` to a SAT solver, and then use `decode` to turn the solver's model
/// into a board. A formula can be pickled.
#[pyclass(frozen, module = "queensat")]
pub struct Formula {
    formula: queensat::Formula,
    problem: Arc<Problem>,
    encoding: Encoding,
    /// The keywords that `encode` was called with, for pickling.
    options: Py<PyDict>,
}

/// Turn a problem into a SAT formula that has exactly one model for each solution.
///
/// Each square has a variable, which is true if there is a queen on that square.
/// Unless you use `shuffle`, that variable is `row * n + column + 1`.
///
/// Example:
///     >>> formula = queensat.encode(4)
///     >>> formula.variables
///     16
///     >>> formula.clauses[:3]
///     [[1, 2, 3, 4], [-1, -2], [-1, -3]]
///
/// Args:
///     problem: The board size n, or a `Problem`.
///     queens: Pre-placed queens to add to the problem, as (row, column) pairs that
///         count from 0.
///     blocks: Blocked squares to add to the problem, in the same form as `queens`.
///     amo: How to encode "at most one queen" for a row, column or diagonal. The
///         choices are "pairwise", "sequential", "commander", "product" and
///         "binary". The default is "pairwise" up to n=64, and "product" above that.
///     implied: If True, add clauses that say that each column has a queen. These
///         clauses follow from the other clauses, but they help a solver.
///     unique: If True, add clauses that allow only one solution from each symmetry
///         class. A symmetry class is a solution together with its rotations and
///         reflections.
///     symmetry_breaking: How the clauses for `unique` compare a board with its
///         rotations and reflections. "squares" compares square by square, and
///         "rows" compares row by row. Solvers are faster with "rows".
///     shuffle: A seed, which is an int from 0 up. If you give a seed, `encode`
///         renumbers the variables, reorders the clauses and flips the signs of some
///         variables at random. The same seed gives the same formula.
///
/// Returns:
///     A `Formula`.
///
/// Raises:
///     ValueError: An argument is not valid, or the formula would be too large.
#[pyfunction]
#[pyo3(signature = (
    problem, *, queens=None, blocks=None, amo=None, implied=true, unique=false,
    symmetry_breaking="squares".to_owned(), shuffle=None
))]
// Without this, `help` would show "..." as the default of `symmetry_breaking`.
#[pyo3(
    text_signature = "(problem, *, queens=None, blocks=None, amo=None, implied=True, unique=False, \
                      symmetry_breaking='squares', shuffle=None)"
)]
pub fn encode(
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    #[pyo3(from_py_with = argument::amo)] amo: Option<String>,
    #[pyo3(from_py_with = argument::implied)] implied: bool,
    #[pyo3(from_py_with = argument::unique)] unique: bool,
    #[pyo3(from_py_with = argument::symmetry_breaking)] symmetry_breaking: String,
    #[pyo3(from_py_with = argument::shuffle)] shuffle: Option<Int<u64>>,
) -> PyResult<Formula> {
    let py = problem.py();
    let problem = resolve(problem, queens, blocks)?;

    let mut encoding = Encoding::new()
        .implied(implied)
        .unique(unique)
        .symmetry_breaking(symmetry_breaking.parse().or_raise()?);
    if let Some(amo) = &amo {
        encoding = encoding.amo(amo.parse().or_raise()?);
    }
    if let Some(Int(seed)) = shuffle {
        encoding = encoding.shuffle(seed);
    }

    let options = PyDict::new(py);
    options.set_item("amo", amo)?;
    options.set_item("implied", implied)?;
    options.set_item("unique", unique)?;
    options.set_item("symmetry_breaking", symmetry_breaking)?;
    options.set_item("shuffle", shuffle.map(|Int(seed)| seed))?;

    let formula = call(py, None, |control| {
        encoding.formula_with(&problem, &control)
    })?;
    Ok(Formula {
        formula,
        problem,
        encoding,
        options: options.unbind(),
    })
}

#[pymethods]
impl Formula {
    /// The clauses, as a list of lists of ints. This is the form that PySAT takes.
    ///
    /// Each use of this attribute builds a new list. If you want to add clauses, store
    /// the list in a variable first.
    #[getter]
    fn clauses<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        long_list(py, self.formula.clauses())
    }

    /// The number of variables, including the auxiliary variables.
    #[getter]
    fn variables(&self) -> usize {
        self.formula.variables()
    }

    /// Return the literal that is true if there is a queen on a square.
    ///
    /// Example:
    ///     >>> queensat.encode(4).variable(1, 2)
    ///     7
    ///
    /// Args:
    ///     row: The row of the square, counted from 0.
    ///     column: The column of the square, counted from 0.
    ///
    /// Returns:
    ///     The literal, as an int. It can be negative only if the formula was made
    ///     with `shuffle`.
    ///
    /// Raises:
    ///     ValueError: The square is off the board.
    fn variable(
        &self,
        #[pyo3(from_py_with = argument::row)] row: Int<usize>,
        #[pyo3(from_py_with = argument::column)] column: Int<usize>,
    ) -> PyResult<i32> {
        let (Int(row), Int(column)) = (row, column);
        let literal = self.formula.variable((row, column));
        literal.ok_or_else(|| off_board(row, column, self.problem.n()))
    }

    /// Turn a model from a SAT solver into a board.
    ///
    /// Example:
    ///     >>> queensat.encode(4).decode([2, 8, 9, 15])
    ///     Board([1, 3, 0, 2])
    ///
    /// Args:
    ///     model: A list of literals in any order, such as the result of `get_model()`
    ///         in PySAT. A variable that is not in the list counts as false.
    ///
    /// Returns:
    ///     A `Board`.
    ///
    /// Raises:
    ///     ValueError: The queens of the model are not a solution. The message says why.
    ///     TypeError: `model` is a dict, or has an item that is not an int.
    fn decode(&self, model: &Bound<PyAny>) -> PyResult<Board> {
        let model = literals(model, "model")?;
        let solution = internal::decode(&self.formula, &model).map_err(not_a_solution)?;
        Ok(Board::of(solution, &self.problem))
    }

    /// Write the formula to a file in the DIMACS format, which SAT solvers read.
    ///
    /// If writing fails or you press Ctrl-C, the partial file is removed.
    ///
    /// Args:
    ///     path: The name of the file, as a string or a `pathlib.Path`. An existing file
    ///         is overwritten.
    ///
    /// Raises:
    ///     OSError: The file cannot be written.
    fn write_dimacs(&self, path: &Bound<PyAny>) -> PyResult<()> {
        let py = path.py();
        let path: PathBuf = argument::extract(path, "path", "a string or a pathlib.Path")?;

        // The error is passed out inside `Ok`, so that an `OSError` can get its file name.
        let written = call_with_stop(py, None, |_, stop| Ok(self.write_file(&path, stop)))?;
        written.map_err(|error| file_exception(error, &path))
    }

    // The same arguments always give the same formula, so a pickle holds only the call of `encode`.
    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (problem::Problem,))> {
        let encode = py.import("queensat")?.getattr("encode")?;
        let functools = py.import("functools")?;
        let encode_again =
            functools.call_method("partial", (encode,), Some(self.options.bind(py)))?;
        Ok((encode_again, (problem::Problem(Arc::clone(&self.problem)),)))
    }

    fn __repr__(&self) -> String {
        format!(
            "<Formula: {} variables, {} clauses>",
            self.variables(),
            self.formula.clauses().len()
        )
    }
}

impl Formula {
    fn write_file(&self, path: &Path, stop: &Stop) -> Result<(), Error> {
        let file = stop.guard(File::create(path)?);
        let written = self.encoding.write_dimacs(&self.problem, file);

        // A link, a pipe or a device is not ours to remove.
        if written.is_err() && path.symlink_metadata().is_ok_and(|found| found.is_file()) {
            fs::remove_file(path).ok();
        }
        written
    }
}
