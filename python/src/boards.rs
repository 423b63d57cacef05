//! Turning the Python objects that `check` takes for boards into squares.
//!
//! A board in a known form that is wrong becomes a [`Fault`], and so a finding of the grade. An object
//! whose form is not known is an error, never a guess.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};
use queensat::{Fault, Square};

use crate::containers::{array_to_lists, is_mapping, refuse_unordered};
use crate::convert::{gather, integer};
use crate::exceptions::is_from_python_code;
use crate::marks::{self, Mark};

/// The end of the message for an object that is not a board.
const FORMS: &str = "Write each board as a list of columns, a dict from rows to columns, a list of \
                     (row, column) pairs, rows of \"Q\" and \".\", or a matrix of 0 and 1";

/// The queens of a board, or why it does not fit the problem's board.
pub type Queens = Result<Vec<Square>, Fault>;

/// How a board gives its queens. All boards of a list must do so in the same way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Numbers,
    Drawing,
}

/// The queens of each of `boards`, which should have the size n.
pub fn read_all(boards: &Bound<PyAny>, n: usize) -> PyResult<Vec<Queens>> {
    let boards = array_to_lists(boards)?;
    if is_mapping(&boards)? {
        return Err(PyTypeError::new_err(
            "expected a list of boards, but got a dict. If the dict is one board, pass [board]. If \
             its values are boards, pass boards.values()",
        ));
    }

    let mut first_form = None;
    let mut number = 0;
    gather(&boards, |board| {
        number += 1;
        let (queens, form) =
            read(&board, n).map_err(|error| in_board(error, number, board.py()))?;

        if first_form.is_none() {
            first_form = form;
        }
        if form.is_some() && form != first_form {
            return Err(PyValueError::new_err(format!(
                "board {number} is not in the same form as the boards before it. Either write all \
                 boards with row and column numbers, or draw all boards as text or as matrices"
            )));
        }
        Ok(queens)
    })
}

/// Adds the number of the board to one of our own errors. Those of the user's code stay as they are.
fn in_board(error: PyErr, number: usize, py: Python) -> PyErr {
    if is_from_python_code(&error, py) {
        return error;
    }
    let message = format!("board {number}: {}", error.value(py));
    if error.is_instance_of::<PyTypeError>(py) {
        PyTypeError::new_err(format!("{message}. {FORMS}"))
    } else if error.is_instance_of::<PyValueError>(py) {
        PyValueError::new_err(message)
    } else {
        error
    }
}

/// The queens of one board, and its form. An empty board has no form.
fn read(board: &Bound<PyAny>, n: usize) -> PyResult<(Queens, Option<Form>)> {
    let board = array_to_lists(board)?;
    if board.is_instance_of::<PyString>() {
        let text: String = board.extract()?;
        return Ok((read_text(&text, n)?, Some(Form::Drawing)));
    }
    if is_mapping(&board)? {
        let pairs = gather(&board.call_method0("items")?, |item| pair(&item))?;
        return Ok((squares(pairs, n), Some(Form::Numbers)));
    }

    if board.try_iter().is_err() {
        return Err(PyTypeError::new_err(format!(
            "{} is not a board. If you passed a single board, put it in a list: [board]",
            board.repr()?
        )));
    }

    let rows = gather(&board, |row| array_to_lists(&row))?;
    let Some(first) = rows.first() else {
        return Ok((Err(Fault::Height { found: 0, n }), None));
    };

    // At size 2, rows of two numbers are a matrix. No board of that size is a solution either way.
    if n != 2 && rows.iter().all(is_pair) {
        let pairs = rows.iter().map(pair).collect::<PyResult<_>>()?;
        return Ok((squares(pairs, n), Some(Form::Numbers)));
    }

    refuse_unordered(&board)?;
    let has_bare_numbers = first.try_iter().is_err();
    if has_bare_numbers {
        return Ok((read_vector(&rows, n)?, Some(Form::Numbers)));
    }

    let mut drawing = Vec::new();
    for row in &rows {
        refuse_unordered(row)?;
        drawing.push(marks::of_row(row, n)?);
    }
    Ok((read_drawing(&drawing, n), Some(Form::Drawing)))
}

/// A board that is a list with the column of each row's queen.
fn read_vector(columns: &[Bound<PyAny>], n: usize) -> PyResult<Queens> {
    let mut pairs = Vec::new();
    for (row, column) in (0..).zip(columns) {
        pairs.push([row, index(column)?]);
    }

    if pairs.len() != n {
        let found = pairs.len();
        return Ok(Err(Fault::Height { found, n }));
    }
    Ok(squares(pairs, n))
}

/// A board that is one string, with a line for each row.
fn read_text(text: &str, n: usize) -> PyResult<Queens> {
    let lines: Vec<_> = text.trim_matches(['\n', '\r']).lines().collect();
    if lines.len() == 1 && n > 1 {
        return Err(PyTypeError::new_err(format!(
            "{text:?} is only one line of text, so it is not a complete board. If you passed a \
             single board, put it in a list: [board]"
        )));
    }

    let mut rows = Vec::new();
    for line in lines {
        rows.push(marks::of_text(line, n)?);
    }
    Ok(read_drawing(&rows, n))
}

/// A board that has a mark for each square.
fn read_drawing(rows: &[Vec<Mark>], n: usize) -> Queens {
    if let Some(row) = rows.iter().position(|marks| marks.len() != n) {
        let found = rows[row].len();
        return Err(Fault::Width { row, found, n });
    }
    if rows.len() != n {
        let found = rows.len();
        return Err(Fault::Height { found, n });
    }

    let queen = marks::queen_among(rows);
    let mut queens = Vec::new();
    for (row, marks) in rows.iter().enumerate() {
        for (column, &mark) in marks.iter().enumerate() {
            if mark == queen {
                queens.push(Square::new(row, column));
            }
        }
    }
    Ok(queens)
}

/// The squares of (row, column) `pairs`, unless one is off the board.
fn squares(pairs: Vec<[i64; 2]>, n: usize) -> Queens {
    let on_board = 0..n as i64;
    let mut queens = Vec::new();
    for [row, column] in pairs {
        if !on_board.contains(&row) || !on_board.contains(&column) {
            return Err(Fault::OffBoard { row, column });
        }
        queens.push(Square::new(row as usize, column as usize));
    }
    Ok(queens)
}

/// Reads the number of a row or a column. Python counts `True` as the number 1, but here it would be a mark.
fn index(number: &Bound<PyAny>) -> PyResult<i64> {
    if number.is_instance_of::<PyBool>() {
        return Err(PyTypeError::new_err(format!(
            "{number} is a bool, not the number of a row or a column"
        )));
    }
    Ok(integer::<i32>(number)?.into())
}

fn pair(pair: &Bound<PyAny>) -> PyResult<[i64; 2]> {
    let [row, column] = pair.extract::<[Bound<PyAny>; 2]>()?;
    Ok([index(&row)?, index(&column)?])
}

fn is_pair(item: &Bound<PyAny>) -> bool {
    item.len().is_ok_and(|length| length == 2) && pair(item).is_ok()
}
