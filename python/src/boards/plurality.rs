//! Telling one board from a list of boards.
//!
//! Most boards are lists themselves, so the type of an object does not say which of the two it is.
//! This file looks at the items. It never looks into an object that may give its items only once.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PyInt, PySequence, PySet, PyString};
use queensat::Problem;

use super::read::{self, UserBoard, is_pair};
use crate::containers::{array_to_lists, is_mapping};
use crate::convert::gather;
use crate::exceptions::OrRaise;

/// Below this size, a matrix cannot be told from a list of boards. For example, `[[0, 1], [1, 0]]`
/// may be either.
const SMALLEST_CLEAR_MATRIX: usize = 3;

/// What an object seems to hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plurality {
    OneBoard,
    List,
    /// It may be one board or a list of boards. Either way, no board in it is a solution.
    Either,
}

/// Whether `object` is one board or a list of boards. `size` is their size, if that is known.
pub fn plurality(object: &Bound<PyAny>, size: Option<usize>) -> PyResult<Plurality> {
    if is_mapping(object)? {
        return one_board_if_readable(object);
    }
    let Some(first) = first_item(object)? else {
        return Ok(Plurality::List);
    };

    if first.is_instance_of::<PyInt>() {
        // As in [1, 3, 0, 2].
        return Ok(Plurality::OneBoard);
    }
    if size == Some(1) {
        return Ok(Plurality::List);
    }

    if first.is_instance_of::<PyString>() {
        of_strings(object, &first.extract::<String>()?)
    } else if is_pair(&first) {
        of_pairs(object, size)
    } else {
        of_table(object, &first)
    }
}

/// Strings of one line are the rows of one board, as in `[".Q..", "...Q", "Q...", "..Q."]`.
fn of_strings(strings: &Bound<PyAny>, first: &str) -> PyResult<Plurality> {
    if first.trim_matches(['\n', '\r']).lines().count() != 1 {
        return Ok(Plurality::List);
    }
    one_board_if_readable(strings)
}

/// Pairs of numbers are the squares of one board, or boards that have only two rows.
fn of_pairs(pairs: &Bound<PyAny>, size: Option<usize>) -> PyResult<Plurality> {
    if size == Some(2) || try_to_read(pairs, None)?.is_none() {
        return Ok(Plurality::List);
    }

    let has_a_pair_for_each_row = size == Some(pairs.len()?);
    Ok(if has_a_pair_for_each_row {
        Plurality::OneBoard
    } else {
        Plurality::Either
    })
}

/// A square table of marks is one board, as in `numpy.eye(4)`.
fn of_table(table: &Bound<PyAny>, first_row: &Bound<PyAny>) -> PyResult<Plurality> {
    let n = table.len()?;
    let Some(first_cell) = first_item(first_row)? else {
        return Ok(Plurality::List);
    };
    if n < SMALLEST_CLEAR_MATRIX || first_row.len()? != n {
        return Ok(Plurality::List);
    }

    // A string such as " Q  " can be read as one mark, but it is long enough to be a whole row.
    if first_cell.is_instance_of::<PyString>() && first_cell.len()? >= n {
        return Ok(Plurality::List);
    }

    let Some(board) = try_to_read(table, None)? else {
        return Ok(Plurality::List);
    };

    // This may be a list from a program that puts every queen in column 0, or in column 1.
    let is_empty_or_full = board.queens.is_empty() || board.queens.len() == n * n;
    Ok(if board.misfit.is_some() || is_empty_or_full {
        Plurality::Either
    } else {
        Plurality::OneBoard
    })
}

fn one_board_if_readable(object: &Bound<PyAny>) -> PyResult<Plurality> {
    Ok(match try_to_read(object, None)? {
        Some(board) if board.form.is_some() => Plurality::OneBoard,
        _ => Plurality::List,
    })
}

/// Whether `object` is a list of boards that begins with a solution of the plain n×n problem.
pub fn is_list_of_solutions(object: &Bound<PyAny>, n: usize) -> PyResult<bool> {
    let Some(first) = first_item(object)? else {
        return Ok(false);
    };
    let Some(board) = try_to_read(&first, Some(n))? else {
        return Ok(false);
    };
    Ok(board.fault(&Problem::new(n).or_raise()?).is_none())
}

/// Whether `object` is known to keep its items when they are read. Having a length is not enough. For
/// example, a progress bar around a generator has one.
fn keeps_its_items(object: &Bound<PyAny>) -> bool {
    object.cast::<PySequence>().is_ok()
        || object.is_instance_of::<PySet>()
        || object.is_instance_of::<PyFrozenSet>()
}

/// The first item of `object`, or `None` if it has none or must not be looked into.
fn first_item<'py>(object: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    if !keeps_its_items(object) {
        return Ok(None);
    }
    match object.try_iter()?.next() {
        Some(item) => array_to_lists(&item?).map(Some),
        None => Ok(None),
    }
}

/// Whether reading `object` as a board leaves it and its rows as they were.
fn can_be_read_twice(object: &Bound<PyAny>) -> PyResult<bool> {
    if is_mapping(object)? {
        return Ok(true);
    }
    if !keeps_its_items(object) {
        return Ok(false);
    }

    let rows_are_safe = gather(object, |row| {
        let row = array_to_lists(&row)?;
        Ok(row.is_instance_of::<PyInt>() || keeps_its_items(&row))
    })?;
    Ok(rows_are_safe.into_iter().all(|is_safe| is_safe))
}

/// Reads `object` as a board. Returns `None` if it is not in the form of a board, or must not be looked
/// into.
fn try_to_read(object: &Bound<PyAny>, size: Option<usize>) -> PyResult<Option<UserBoard>> {
    if !can_be_read_twice(object)? {
        return Ok(None);
    }

    let py = object.py();
    match read::read(object, size) {
        Ok(board) => Ok(Some(board)),
        Err(error) if error.is_instance_of::<PyTypeError>(py) => Ok(None),
        Err(error) if error.is_instance_of::<PyValueError>(py) => Ok(None),
        Err(error) => Err(error),
    }
}
