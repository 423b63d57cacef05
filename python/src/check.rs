//! The Python functions `check` and `check_formula`.

use std::num::NonZeroUsize;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use queensat::check::{Checker, Flaw, ListGrade, Mark};
use queensat::internal::was_stopped;
use queensat::{Amo, Encoding, Error};

use crate::argument;
use crate::boards::{self, Queens};
use crate::call::{call, on_threads};
use crate::containers::{array_to_lists, literals};
use crate::convert::{Int, gather};
use crate::grade::Grade;
use crate::problem::{Squares, resolve};

/// What `check` is given.
enum Boards {
    Text(String),
    Objects(Vec<Queens>),
}

/// Check that the boards in a list are solutions, and that no board is repeated.
///
/// A board that breaks a rule or has the wrong size does not raise an exception. It
/// makes the check fail, and the `Grade` says why. An empty list passes only if the
/// problem has no solution.
///
/// Example:
///     >>> queensat.check([[1, 3, 0, 2]], 4).ok
///     True
///     >>> grade = queensat.check([[1, 3, 0, 2]], 4, all=True)
///     >>> grade.ok
///     False
///     >>> grade.missing
///     Board([2, 0, 3, 1])
///
/// You can write a board in any of these forms. Rows and columns count from 0.
///
///     the column of each row's queen   [1, 3, 0, 2]
///     a dict from rows to columns      {0: 1, 1: 3, 2: 0, 3: 2}
///     (row, column) pairs              [(0, 1), (1, 3), (2, 0), (3, 2)]
///     a drawing as text                [".Q..", "...Q", "Q...", "..Q."]
///     a drawing as a matrix            [[0, 1, 0, 0], [0, 0, 0, 1], ...]
///
/// One list cannot mix drawings with boards in the first three forms.
///
/// Args:
///     boards: A list of boards, or any other iterable of boards. To check a single
///         board, pass `[board]`. You can also pass a string, such as the output of
///         a program. The string is read in the same way as a file that you give to
///         the `queensat check` command.
///     problem: The board size n, or a `Problem`.
///     queens: Pre-placed queens to add to the problem, as (row, column) pairs that
///         count from 0.
///     blocks: Blocked squares to add to the problem, in the same form as `queens`.
///     all: If True, the list must contain every solution.
///     unique: If True, the list must contain exactly one solution from each symmetry
///         class. A symmetry class is a solution together with its rotations and
///         reflections.
///     timeout: The time limit in seconds. By default there is no limit.
///     threads: The number of threads. By default there is one for each CPU core.
///
/// Returns:
///     A `Grade`, which is true only if the list passes. Print it to see the reason.
///
/// Raises:
///     TypeError: A board is not in one of the forms above.
///     ValueError: A drawing has an unknown mark, the list mixes drawings with other
///         forms, or the string is unreadable. This error is also raised if another
///         argument is not valid, or the problem is too large.
///     TimeoutError: The time ran out.
#[pyfunction]
#[pyo3(signature = (boards, problem, *, queens=None, blocks=None, all=false, unique=false, timeout=None, threads=None))]
pub fn check(
    boards: &Bound<PyAny>,
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    #[pyo3(from_py_with = argument::all)] all: bool,
    #[pyo3(from_py_with = argument::unique)] unique: bool,
    #[pyo3(from_py_with = argument::timeout)] timeout: Option<f64>,
    #[pyo3(from_py_with = argument::threads)] threads: Option<NonZeroUsize>,
) -> PyResult<Grade> {
    let py = problem.py();
    let problem = resolve(problem, queens, blocks)?;
    let boards = if boards.is_instance_of::<PyString>() {
        Boards::Text(boards.extract()?)
    } else {
        Boards::Objects(boards::read_all(boards, problem.n())?)
    };

    call(py, timeout, |control| {
        let checker = Checker::new(&problem)
            .all(all)
            .unique(unique)
            .control(on_threads(control, threads));
        let grade = match &boards {
            Boards::Text(text) => checker.list(text.as_bytes())?,
            Boards::Objects(boards) => grade_objects(&checker, boards)?,
        };

        // Only a stop leaves a list undecided. A timeout raises here, as it does in every other call.
        if grade.mark() == Mark::Unfinished {
            return Err(Error::Stopped);
        }
        Ok(Grade::of_list(&grade, &problem))
    })
}

fn grade_objects(checker: &Checker, boards: &[Queens]) -> Result<ListGrade, Error> {
    // A board of the wrong shape has no squares to give. It is graded as an empty board, which is
    // invalid too, and its finding then gets the real reason.
    let mut grade = checker.boards(boards.iter().map(|queens| queens.iter().flatten().copied()))?;
    for finding in &mut grade.findings {
        if let Err(fault) = boards[finding.board as usize - 1] {
            finding.flaw = Flaw::Invalid(fault);
        }
    }
    Ok(grade)
}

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
///     clauses: A list of clauses, or a PySAT `CNF` object. Each clause is a list of
///         ints, without the 0 that ends a clause in a DIMACS file.
///     problem: The board size n, or a `Problem`.
///     queens: Pre-placed queens to add to the problem, as (row, column) pairs that
///         count from 0.
///     blocks: Blocked squares to add to the problem, in the same form as `queens`.
///     variable: A function that tells queensat your numbering. The call
///         `variable(row, column)` must return the variable of that square, or None
///         if the square has no variable. Rows and columns count from 0. If you do
///         not give this function, queensat guesses the numbering.
///     unique: If True, the formula must allow exactly one solution from each symmetry
///         class. A symmetry class is a solution together with its rotations and
///         reflections.
///     timeout: The time limit in seconds. By default there is no limit.
///     threads: The number of threads. By default there is one for each CPU core.
///
/// Returns:
///     A `Grade`, which is true only if the formula is shown to be correct. Print it
///     to see the reason. The reason names a clause by a line number, which is the
///     position of the clause in your list, counted from 1.
///
/// Raises:
///     ValueError: `clauses` is a string, a clause contains 0, or two squares have the
///         same variable. This error is also raised if another argument is not valid,
///         or the problem is too large.
///     TypeError: A clause is not a list of ints.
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
    if clauses.is_instance_of::<PyString>() {
        return Err(PyValueError::new_err(
            "expected a list of clauses, but got a string. Write each clause as a list of ints, \
             as in [[1, 2], [-1, -2]]",
        ));
    }

    // Measuring the smallest formula refuses a board that is too large. That must happen before
    // `variable` is called for each of its squares.
    call(py, None, |_| {
        Encoding::new().amo(Amo::Product).size(&problem)
    })?;

    let clauses = gather(&array_to_lists(clauses)?, |clause| {
        literals(&clause, "each clause")
    })?;
    let table = match variable {
        Some(variable) => Some(table_of_variables(variable, problem.n())?),
        None => None,
    };

    call(py, timeout, |control| {
        let mut checker = Checker::new(&problem)
            .unique(unique)
            .control(on_threads(control, threads));
        if let Some(table) = table {
            checker = checker.variables(table);
        }
        let grade = checker.clauses(&clauses)?;

        // A formula may be undecided for other reasons, and that is a result. Only a timeout raises.
        if grade.mark() == Mark::Unfinished && was_stopped(&grade) {
            return Err(Error::Stopped);
        }
        Grade::of_formula(grade, &problem)
    })
}

/// Calls the user's function `variable` for each square, row by row.
fn table_of_variables(variable: &Bound<PyAny>, n: usize) -> PyResult<Vec<Option<i32>>> {
    let mut table = Vec::new();
    for row in 0..n {
        for column in 0..n {
            let entry: Option<Int<i32>> = variable.call1((row, column))?.extract()?;
            table.push(entry.map(|Int(literal)| literal));
        }
    }
    Ok(table)
}
