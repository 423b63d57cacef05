//! The Python functions `check` and `check_formula`.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use queensat::check::{Checker, Flaw, ListGrade, Mark};
use queensat::internal::was_stopped;
use queensat::{Amo, Encoding, Error};

use crate::boards::{self, Queens};
use crate::call::call;
use crate::containers::{array_to_lists, literals};
use crate::convert::{Int, gather};
use crate::grade::Grade;
use crate::problem::{Squares, resolve};

/// What `check` is given.
enum Boards {
    Text(String),
    Objects(Vec<Queens>),
}

/// Grades a list of boards against a size or a `Problem`.
///
/// A board is a list of columns, a dict from rows to columns, a list of (row, column) pairs, rows of
/// "Q" and ".", or a matrix of 0 and 1. Rows and columns count from 0. In place of the list, a str is
/// read as the command line reads a file. `all` demands every solution, and `unique` one of each class.
#[pyfunction]
#[pyo3(signature = (boards, problem, *, queens=None, blocks=None, all=false, unique=false, timeout=None))]
pub fn check(
    boards: &Bound<PyAny>,
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    all: bool,
    unique: bool,
    timeout: Option<f64>,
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
            .control(control);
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

/// Decides whether the models of `clauses`, on the squares, are exactly the solutions.
///
/// `variable(row, column)` gives a square's variable, or None if it has none; by default the numbering
/// is detected. In the reason, a clause's line is its place in the list, from 1.
#[pyfunction]
#[pyo3(signature = (clauses, problem, *, queens=None, blocks=None, variable=None, unique=false, timeout=None))]
pub fn check_formula(
    clauses: &Bound<PyAny>,
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    variable: Option<&Bound<PyAny>>,
    unique: bool,
    timeout: Option<f64>,
) -> PyResult<Grade> {
    let py = problem.py();
    let problem = resolve(problem, queens, blocks)?;
    if clauses.is_instance_of::<PyString>() {
        return Err(PyValueError::new_err(
            "the clauses are lists of ints, and no text",
        ));
    }

    // Measuring the smallest formula refuses a board that is too large. That must happen before
    // `variable` is called for each of its squares.
    call(py, None, |_| {
        Encoding::new().amo(Amo::Product).size(&problem)
    })?;

    let clauses = gather(&array_to_lists(clauses)?, |clause| literals(&clause))?;
    let table = match variable {
        Some(variable) => Some(table_of_variables(variable, problem.n())?),
        None => None,
    };

    call(py, timeout, |control| {
        let mut checker = Checker::new(&problem).unique(unique).control(control);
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
