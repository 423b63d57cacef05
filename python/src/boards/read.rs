//! Reading one board, in any of the forms that Python programs use.
//!
//! The message of a `TypeError` is written to follow the words "must be a board, but".

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString, PyTuple};
use queensat::{Fault, Problem, Square};

use super::marks::{self, Mark};
use crate::argument::{describe, short_repr};
use crate::containers::{array_to_lists, is_mapping, refuse_unordered};
use crate::convert::{gather, integer};

/// A board as the user has given it. It need not be a solution.
pub struct UserBoard {
    pub n: usize,
    /// The queens that stand within the n×n board.
    pub queens: Vec<Square>,
    /// Why the user's board does not fit an n×n board, if it does not.
    pub misfit: Option<Fault>,
    /// An empty board has no form.
    pub form: Option<Form>,
}

/// How a board gives its queens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Numbers,
    Drawing,
}

impl UserBoard {
    /// Why this board does not solve `problem`, or `None` if it does.
    pub fn fault(&self, problem: &Problem) -> Option<Fault> {
        if self.misfit.is_some() {
            return self.misfit;
        }
        problem.validate(self.queens.iter().copied()).err()
    }
}

/// Reads a `board` that should have this `size`. If no size is given, the board's own is taken.
pub fn read(board: &Bound<PyAny>, size: Option<usize>) -> PyResult<UserBoard> {
    let board = array_to_lists(board)?;
    if board.is_instance_of::<PyString>() {
        return read_text(&board.extract::<String>()?, size);
    }
    if is_mapping(&board)? {
        let pairs = gather(&board.call_method0("items")?, |item| pair(&item))?;
        return Ok(of_pairs(&pairs, size));
    }
    if board.try_iter().is_err() {
        return Err(PyTypeError::new_err(format!("got {}", describe(&board)?)));
    }

    let rows = gather(&board, |row| array_to_lists(&row))?;
    let n = size.unwrap_or(rows.len().max(1));
    let Some(first) = rows.first() else {
        return Ok(UserBoard {
            form: None,
            ..of_drawing(&[], n)
        });
    };

    if rows.iter().all(is_pair) {
        let pairs = rows.iter().map(pair).collect::<PyResult<Vec<_>>>()?;
        if n != 2 || !is_two_by_two_matrix(&board, first, &pairs) {
            return Ok(of_pairs(&pairs, size));
        }
    }

    refuse_unordered(&board)?;
    let has_bare_numbers = first.try_iter().is_err();
    if has_bare_numbers {
        return read_vector(&rows, n);
    }

    let mut drawing = Vec::new();
    for row in &rows {
        drawing.push(marks::of_row(row, n)?);
    }
    Ok(of_drawing(&drawing, n))
}

/// At size 2, two numbers may be a square or a row of a matrix. `[(0, 0), (1, 1)]` is taken as two
/// squares. `[[0, 0], [1, 1]]` and `((0, 0), (1, 1))`, whose inner and outer types are the same, are taken
/// as matrices. No board of that size is a solution either way.
fn is_two_by_two_matrix(board: &Bound<PyAny>, first_row: &Bound<PyAny>, rows: &[[i64; 2]]) -> bool {
    let has_squares = first_row.is_instance_of::<PyTuple>() && !board.is_instance_of::<PyTuple>();
    let has_only_marks = rows.iter().flatten().all(|number| matches!(number, 0 | 1));
    has_only_marks && !has_squares
}

/// A board that is a list with the column of each row's queen.
fn read_vector(columns: &[Bound<PyAny>], n: usize) -> PyResult<UserBoard> {
    let mut pairs = Vec::new();
    for (row, column) in (0..).zip(columns) {
        pairs.push([row, index(column)?]);
    }

    let mut board = of_pairs(&pairs, Some(n));
    if columns.len() != n {
        let found = columns.len();
        board.misfit = Some(Fault::Height { found, n });
    }
    Ok(board)
}

/// A board that is one string, with a line for each row.
fn read_text(text: &str, size: Option<usize>) -> PyResult<UserBoard> {
    let mut lines: Vec<_> = text.trim_matches(['\n', '\r']).lines().collect();

    // In indented code, a string in triple quotes ends with the spaces before its closing quotes.
    if size.is_none_or(|n| lines.len() > n) {
        lines.pop_if(|last| last.trim().is_empty());
    }

    let n = size.unwrap_or(lines.len().max(1));
    if let [line] = lines[..] {
        let is_one_square = match size {
            Some(n) => n == 1,
            None => line.chars().count() == 1,
        };
        if !is_one_square {
            return Err(PyTypeError::new_err(format!(
                "{line:?} is only one line of text"
            )));
        }
    }

    let mut rows = Vec::new();
    for line in lines {
        rows.push(marks::of_text(line, n)?);
    }
    Ok(of_drawing(&rows, n))
}

/// A board that has a mark for each square.
fn of_drawing(rows: &[Vec<Mark>], n: usize) -> UserBoard {
    let mut misfit = None;
    if let Some(row) = rows.iter().position(|marks| marks.len() != n) {
        let found = rows[row].len();
        misfit = Some(Fault::Width { row, found, n });
    } else if rows.len() != n {
        let found = rows.len();
        misfit = Some(Fault::Height { found, n });
    }

    let queen = marks::queen_among(rows);
    let mut queens = Vec::new();
    for (row, marks) in rows.iter().enumerate().take(n) {
        for (column, &mark) in marks.iter().enumerate().take(n) {
            if mark == queen {
                queens.push(Square::new(row, column));
            }
        }
    }

    UserBoard {
        n,
        queens,
        misfit,
        form: Some(Form::Drawing),
    }
}

/// A board that has queens on the (row, column) `pairs`.
fn of_pairs(pairs: &[[i64; 2]], size: Option<usize>) -> UserBoard {
    let n = size.unwrap_or_else(|| size_for(pairs));
    let on_board = 0..n as i64;

    let mut queens = Vec::new();
    let mut misfit = None;
    for &[row, column] in pairs {
        if on_board.contains(&row) && on_board.contains(&column) {
            queens.push(Square::new(row as usize, column as usize));
        } else if misfit.is_none() {
            misfit = Some(Fault::OffBoard { row, column });
        }
    }

    UserBoard {
        n,
        queens,
        misfit,
        form: Some(Form::Numbers),
    }
}

/// The smallest size that has all the squares of `pairs`, and a row for each of them.
fn size_for(pairs: &[[i64; 2]]) -> usize {
    let largest_number = pairs.iter().flatten().copied().max().unwrap_or(0).max(0);
    pairs.len().max(largest_number as usize + 1)
}

/// Reads the number of a row or a column.
fn index(number: &Bound<PyAny>) -> PyResult<i64> {
    // Python counts `True` as the number 1, but here it would be a mark.
    if number.is_instance_of::<PyBool>() {
        return not_an_index(number);
    }
    match integer::<i32>(number) {
        Ok(index) => Ok(index.into()),
        Err(error) if error.is_instance_of::<PyTypeError>(number.py()) => not_an_index(number),
        Err(error) => Err(error),
    }
}

fn not_an_index(object: &Bound<PyAny>) -> PyResult<i64> {
    Err(PyTypeError::new_err(format!(
        "it has {} where an int for a row or a column belongs",
        short_repr(object)?
    )))
}

fn pair(pair: &Bound<PyAny>) -> PyResult<[i64; 2]> {
    let [row, column] = pair.extract::<[Bound<PyAny>; 2]>()?;
    Ok([index(&row)?, index(&column)?])
}

pub fn is_pair(item: &Bound<PyAny>) -> bool {
    item.len().is_ok_and(|length| length == 2) && pair(item).is_ok()
}
