//! Turning the Python objects that stand for boards into squares.
//!
//! `read` reads one board, with the help of `marks`. `plurality` tells one board from a list of boards,
//! and this file reads the lists.
//!
//! A board in a known form is always read, even if it is wrong. An object whose form is not known is an
//! error, never a guess.

mod marks;
mod plurality;
mod read;

use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

pub use self::plurality::{Plurality, is_list_of_solutions, plurality};
pub use self::read::UserBoard;
use crate::argument::explain_type_error;
use crate::containers::{array_to_lists, is_mapping};
use crate::convert::gather_indexed;
use crate::exceptions::is_from_python_code;

/// The end of the message for an object that is not a board.
const FORMS: &str = "Write a board as a list of columns, a dict from rows to columns, a list of \
                     (row, column) pairs, rows of \"Q\" and \".\", or a matrix of 0 and 1";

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
    if plurality(&boards, Some(n))? == Plurality::OneBoard {
        return Err(PyTypeError::new_err(
            "boards must be a list of boards, but got one board. Use check_board for one board. If a \
             list of boards was mistaken for a matrix or for pairs, pass iter(boards)",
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
