//! The Python function `check_formula`.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;

use pyo3::prelude::*;
use queensat::check::{Checker, FormulaGrade, Mark};
use queensat::internal::{was_stopped, with_wording};
use queensat::{Amo, Encoding, Error, Stop};

use super::clauses::Clauses;
use super::grade::Grade;
use super::{variables, wording};
use crate::argument;
use crate::call::{call, call_with_stop, on_threads};
use crate::exceptions::{OrRaise, file_exception};
use crate::problem::{Squares, resolve};

/// Check that your SAT formula allows every solution, and no other board.
///
/// A formula allows a board if it has a model with exactly those queens. The formula
/// may have any auxiliary variables.
///
/// Example:
///     >>> clauses = queensat.encode(4).clauses
///     >>> queensat.check_formula(clauses, 4).ok
///     True
///     >>> clauses.append([-2])  # This wrongly forbids a queen in row 0, column 1.
///     >>> grade = queensat.check_formula(clauses, 4)
///     >>> grade.ok
///     False
///     >>> grade.missing
///     Board([1, 3, 0, 2])
///
/// Args:
///     clauses: The formula, in one of three forms. It can be a list of clauses or a
///         PySAT `CNF` object, in which each clause is a list of ints. It can be the
///         path of a DIMACS file. Or it can be the text of such a file. A string is
///         taken as text if it has a line break or begins with "p cnf".
///     problem: The board size n, or a `Problem`.
///     queens: Pre-placed queens to add to the problem, as (row, column) pairs that
///         count from 0.
///     blocks: Blocked squares to add to the problem, in the same form as `queens`.
///     variable: The variable of each square, with rows and columns counted from 0.
///         It can be a function `variable(row, column)`, a dict
///         `variable[row, column]`, or a table `variable[row][column]`. Use None for
///         a square that has no variable. If you do not give this argument, queensat
///         looks for the numbering in the comments of a file, or guesses it.
///     unique: If True, the formula must allow exactly one solution from each symmetry
///         class. A symmetry class is a solution together with its rotations and
///         reflections.
///     timeout: The time limit in seconds. By default there is no limit.
///     threads: The number of threads. By default there is one for each CPU core.
///
/// Returns:
///     A `Grade`, which is true only if the formula is shown to be correct. Print it
///     to see the reason. The reason names a clause by its index in your list, or by
///     its line in a file or a string.
///
/// Raises:
///     ValueError: A clause contains 0, a text is not in the DIMACS format, or two
///         squares have the same variable. This error is also raised if another
///         argument is not valid, or the problem is too large.
///     TypeError: `clauses` or `variable` is not in one of the forms above. For an
///         object from PySAT or z3, the message says how to convert it.
///     OSError: The file cannot be read.
///     TimeoutError: The time ran out.
#[pyfunction]
#[pyo3(signature = (clauses, problem, *, queens=None, blocks=None, variable=None, unique=false, timeout=None, threads=None))]
pub fn check_formula(
    clauses: &Bound<PyAny>,
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    variable: Option<&Bound<PyAny>>,
    #[pyo3(from_py_with = argument::unique)] unique: bool,
    #[pyo3(from_py_with = argument::timeout)] timeout: Option<f64>,
    #[pyo3(from_py_with = argument::threads)] threads: Option<NonZeroUsize>,
) -> PyResult<Grade> {
    let py = problem.py();
    let problem = resolve(problem, queens, blocks)?;

    // Measuring the smallest formula refuses a board that is too large. That must happen before
    // `variable` is called for each of its squares.
    call(py, None, |_| {
        Encoding::new().amo(Amo::Product).size(&problem)
    })?;

    let clauses = Clauses::read(clauses)?;
    let table = match variable {
        Some(variable) => Some(variables::read(variable, problem.n())?),
        None => None,
    };

    // The error of the check is passed out inside `Ok`, so that an `OSError` can get its file name.
    let result = call_with_stop(py, timeout, |control, stop| {
        let mut checker = Checker::new(&problem)
            .unique(unique)
            .control(on_threads(control, threads));
        if let Some(table) = table {
            checker = checker.variables(table);
        }
        let checker = with_wording(checker, wording(clauses.locate()));
        Ok(grade_in_time(&checker, &clauses, stop))
    })?;

    let grade = match &clauses {
        Clauses::File(path) => result.map_err(|error| file_exception(error, path))?,
        _ => result.or_raise()?,
    };
    Grade::of_formula(grade, &problem).or_raise()
}

/// Checks `clauses`, and fails if the time runs out before there is a verdict.
fn grade_in_time(checker: &Checker, clauses: &Clauses, stop: &Stop) -> Result<FormulaGrade, Error> {
    let grade = match clauses {
        Clauses::List(clauses) => checker.clauses(clauses)?,
        Clauses::Text(text) => checker.formula(text.as_slice())?,
        Clauses::File(path) => {
            let file = File::open(path)?;
            checker.formula(StoppableFile { file, stop })?
        }
    };

    // A formula may be undecided for other reasons, and that is a result. Only a timeout raises.
    if grade.mark() == Mark::Unfinished && was_stopped(&grade) {
        return Err(Error::Stopped);
    }
    Ok(grade)
}

/// A file whose reading stops at Ctrl-C. A large one would otherwise take many seconds to end.
struct StoppableFile<'a> {
    file: File,
    stop: &'a Stop,
}

impl Read for StoppableFile<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.stop.is_stopped() {
            return Err(io::Error::other("stopped"));
        }
        self.file.read(buffer)
    }
}
