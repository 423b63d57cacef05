//! Turning the Python objects that stand for boards into squares.
//!
//! `read` reads one board, with the help of `marks`. This file reads lists of boards, and tells a list
//! from a single board.
//!
//! A board in a known form is always read, even if it is wrong. An object whose form is not known is an
//! error, never a guess.

mod marks;
mod read;

use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyInt;
use queensat::Problem;

pub use self::read::UserBoard;
use crate::argument::explain_type_error;
use crate::containers::{array_to_lists, is_mapping};
use crate::convert::gather_indexed;
use crate::exceptions::{OrRaise, is_from_python_code};

/// The end of the message for an object that is not a board.
const FORMS: &str = "Write a board as a list of columns, a dict from rows to columns, a list of \
                     (row, column) pairs, rows of \"Q\" and \".\", or a matrix of 0 and 1";

/// Below this size, a matrix cannot be told from a list of boards. For example, `[[0, 1], [1, 0]]`
/// may be either.
const SMALLEST_CLEAR_MATRIX: usize = 3;

/// Reads one board, which the user knows as `name`. If no `size` is given, the board's own is taken.
pub fn read_one(
    board: &Bound<PyAny>,
    name: impl Display,
    size: Option<usize>,
) -> PyResult<UserBoard> {
    let py = board.py();
    match read::read(board, size) {
        Err(error) if is_from_python_code(&error, py) => Err(error),
        Err(error) if error.is_instance_of::<PyTypeError>(py) => Err(PyTypeError::new_err(
            format!("{name} must be a board, but {}. {FORMS}", error.value(py)),
        )),
        Err(error) if error.is_instance_of::<PyValueError>(py) => Err(PyValueError::new_err(
            format!("{name}: {}", error.value(py)),
        )),
        result => result,
    }
}

/// Reads the argument `boards` of `check`, whose boards should have the size n.
pub fn read_list(boards: &Bound<PyAny>, n: usize) -> PyResult<Vec<UserBoard>> {
    let boards = array_to_lists(boards)?;
    if is_single_board(&boards, Some(n))? {
        return Err(PyTypeError::new_err(
            "boards must be a list of boards, but got one board. Use check_board for one board",
        ));
    }

    let mut first_form = None;
    map_list(&boards, |board, index| {
        let board = read_one(board, format_args!("boards[{index}]"), Some(n))?;

        if first_form.is_none() {
            first_form = board.form;
        }
        if board.form.is_some() && board.form != first_form {
            return Err(PyValueError::new_err(format!(
                "boards[{index}] is not in the same form as the boards before it. Either write all \
                 boards with row and column numbers, or draw all boards as text or as matrices"
            )));
        }
        Ok(board)
    })
}

/// Converts each item of the argument `boards`. `convert` is also told the index of the item.
pub fn map_list<T>(
    boards: &Bound<PyAny>,
    convert: impl FnMut(&Bound<PyAny>, usize) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    if is_mapping(boards)? {
        return Err(PyTypeError::new_err(
            "boards must be a list of boards, but got a dict. If its values are boards, pass \
             boards.values()",
        ));
    }
    let items = explain_type_error(boards.try_iter(), boards, "boards", "a list of boards")?;
    gather_indexed(&items, convert)
}

/// Whether `object` is one board, and not a list of boards. If no `size` is given, any will do.
pub fn is_single_board(object: &Bound<PyAny>, size: Option<usize>) -> PyResult<bool> {
    let Some(first) = first_item(object)? else {
        return Ok(false);
    };
    if is_mapping(object)? {
        return Ok(try_to_read(object, size)?.is_some());
    }
    if array_to_lists(&first)?.is_instance_of::<PyInt>() {
        return Ok(true);
    }

    // What is left has a row or a pair in each item, and so looks like a list of boards.
    let length = object.len()?;
    let may_be_board = length >= SMALLEST_CLEAR_MATRIX && size.is_none_or(|n| length <= n);
    if !may_be_board || has_iterator(object)? {
        return Ok(false);
    }

    let Some(board) = try_to_read(object, size)? else {
        return Ok(false);
    };

    // Two kinds of list can be read as a matrix. Boards that are all `[0, 0, 0, 0]`, which is a common
    // bug, give no queen. Boards with rows such as `" Q  "` give a queen on every square.
    let is_empty_or_full = board.queens.is_empty() || board.queens.len() == board.n * board.n;
    Ok(board.misfit.is_none() && !is_empty_or_full)
}

/// Whether `object` is a list of boards that begins with a solution of the plain n×n problem.
pub fn is_list_of_solutions(object: &Bound<PyAny>, n: usize) -> PyResult<bool> {
    let Some(first) = first_item(object)? else {
        return Ok(false);
    };
    if is_iterator(&first)? {
        return Ok(false);
    }
    let Some(board) = try_to_read(&first, Some(n))? else {
        return Ok(false);
    };
    Ok(board.fault(&Problem::new(n).or_raise()?).is_none())
}

/// The first item of a container. An iterator gives `None`.
fn first_item<'py>(object: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    if object.len().is_err() || is_iterator(object)? {
        return Ok(None);
    }
    object.try_iter()?.next().transpose()
}

/// Looking into an iterator would use it up.
fn is_iterator(object: &Bound<PyAny>) -> PyResult<bool> {
    object.hasattr("__next__")
}

fn has_iterator(items: &Bound<PyAny>) -> PyResult<bool> {
    for item in items.try_iter()? {
        if is_iterator(&item?)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Reads `object` as a board, or returns `None` if it is not in the form of a board.
fn try_to_read(object: &Bound<PyAny>, size: Option<usize>) -> PyResult<Option<UserBoard>> {
    let py = object.py();
    match read::read(object, size) {
        Ok(board) => Ok(Some(board)),
        Err(error) if error.is_instance_of::<PyTypeError>(py) => Ok(None),
        Err(error) if error.is_instance_of::<PyValueError>(py) => Ok(None),
        Err(error) => Err(error),
    }
}
