//! The Python functions `check` and `check_board`.

use std::num::NonZeroUsize;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use queensat::Error;
use queensat::check::{Checker, Flaw, ListGrade, Mark};
use queensat::internal::Locate;

use super::grade::Grade;
use crate::argument;
use crate::boards::{self, UserBoard};
use crate::call::{call, on_threads};
use crate::containers::array_to_lists;
use crate::exceptions::is_from_python_code;
use crate::problem::{Squares, resolve};

/// What `check` is given.
enum Boards {
    Text(Vec<u8>),
    Objects(Vec<UserBoard>),
}

/// Check that one board is a solution.
///
/// A board that breaks a rule or has the wrong size does not raise an exception. It
/// makes the check fail, and the `Grade` says why.
///
/// Example:
///     >>> queensat.check_board([1, 3, 0, 2], 4)
///     ok: the board is a valid solution
///     >>> queensat.check_board([1, 3, 2, 0], 4)
///     failed: the queens on (1, 3) and (2, 2) share a diagonal
///
/// You can write a board in any of these forms. Rows and columns count from 0.
///
///     the column of each row's queen   [1, 3, 0, 2]
///     a dict from rows to columns      {0: 1, 1: 3, 2: 0, 3: 2}
///     (row, column) pairs              [(0, 1), (1, 3), (2, 0), (3, 2)]
///     a drawing as text                [".Q..", "...Q", "Q...", "..Q."]
///     a drawing as a matrix            [[0, 1, 0, 0], [0, 0, 0, 1], ...]
///
/// A drawing as text may also be one string with a line for each row. A matrix may
/// also be a NumPy array of integers, floats or booleans.
///
/// Args:
///     board: The board.
///     problem: The board size n, or a `Problem`.
///     queens: Pre-placed queens to add to the problem, as (row, column) pairs that
///         count from 0.
///     blocks: Blocked squares to add to the problem, in the same form as `queens`.
///
/// Returns:
///     A `Grade`, which is true only if the board is a solution.
///
/// Raises:
///     TypeError: `board` is not in one of the forms above.
///     ValueError: A drawing has an unknown mark, or another argument is not valid.
#[pyfunction]
#[pyo3(signature = (board, problem, *, queens=None, blocks=None))]
pub fn check_board(
    board: &Bound<PyAny>,
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
) -> PyResult<Grade> {
    let py = problem.py();
    let problem = resolve(problem, queens, blocks)?;
    let board = read_board(board, problem.n())?;

    call(py, None, |control| {
        let checker = Checker::new(&problem).control(control);
        let grade = grade_objects(&checker, &[board])?;
        Ok(Grade::of_board(&grade, &problem))
    })
}

/// Reads the argument of `check_board`. If it may be a list of boards, the error points to `check`.
fn read_board(board: &Bound<PyAny>, n: usize) -> PyResult<UserBoard> {
    let py = board.py();
    let board = array_to_lists(board)?;

    // At size 1, `[[0]]` and `["Q"]` are boards, although they are also lists of solutions.
    if n > 1 && boards::is_list_of_solutions(&board, n)? {
        return Err(PyTypeError::new_err(
            "board must be one board, but got a list of boards. Use check for a list",
        ));
    }

    let result = boards::read_one(&board, "board", Some(n));

    // The columns in a list of boards may have been taken for the marks of a matrix.
    if let Err(error) = &result
        && error.is_instance_of::<PyValueError>(py)
        && !is_from_python_code(error, py)
    {
        return Err(PyValueError::new_err(format!(
            "{}. If this is a list of boards, use check instead",
            error.value(py)
        )));
    }
    result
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
/// `help(queensat.check_board)` shows the forms in which you can write a board. One
/// list cannot mix drawings with boards in the other forms.
///
/// Args:
///     boards: A list of boards, or any other iterable of boards. You can also pass a
///         string, such as the output of a program. The string is read in the same
///         way as a file that you give to the `queensat check` command.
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
///     TypeError: A board is not in a known form, or `boards` is a single board.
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
        Boards::Text(boards.extract::<String>()?.into_bytes())
    } else if let Ok(bytes) = boards.cast::<PyBytes>() {
        Boards::Text(bytes.as_bytes().to_vec())
    } else {
        Boards::Objects(boards::read_list(boards, problem.n())?)
    };

    call(py, timeout, |control| {
        let checker = Checker::new(&problem)
            .all(all)
            .unique(unique)
            .control(on_threads(control, threads));
        let (grade, locate) = match &boards {
            Boards::Text(text) => (checker.list(text.as_slice())?, Locate::ByLine),
            Boards::Objects(boards) => (grade_objects(&checker, boards)?, Locate::ByIndex),
        };

        // Only a stop leaves a list undecided. A timeout raises here, as it does in every other call.
        if grade.mark() == Mark::Unfinished {
            return Err(Error::Stopped);
        }
        Ok(Grade::of_list(&grade, locate, &problem))
    })
}

fn grade_objects(checker: &Checker, boards: &[UserBoard]) -> Result<ListGrade, Error> {
    // The checker knows nothing of a board's shape. So a board that does not fit is graded as an empty
    // board, which is invalid too, and its finding then gets the real reason.
    let squares = boards.iter().map(|board| match board.misfit {
        None => board.queens.iter().copied(),
        Some(_) => [].iter().copied(),
    });

    let mut grade = checker.boards(squares)?;
    for finding in &mut grade.findings {
        if let Some(fault) = boards[finding.board as usize - 1].misfit {
            finding.flaw = Flaw::Invalid(fault);
        }
    }
    Ok(grade)
}
