//! The marks with which a Python program draws a board: "Q" and ".", 1 and 0, and the like.
//!
//! The message of a `TypeError` is written to follow the words "must be a board, but".

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::argument::short_repr;
use crate::containers::refuse_unordered;
use crate::convert::gather;

/// Signs that may stand between the squares of a row. If a row has several, the first in this list counts.
const SEPARATORS: [char; 4] = ['|', ',', ';', '\t'];

/// What is drawn on one square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Queen,
    Empty,
    /// "X", "*" or "#". It can stand for a queen only on a board without a [`Mark::Queen`].
    Cross,
    /// "O". It can stand for a queen only on a board without a [`Mark::Queen`].
    Ring,
}

/// The marks of a row, which is a string or has an item for each square.
pub fn of_row(row: &Bound<PyAny>, n: usize) -> PyResult<Vec<Mark>> {
    if row.is_instance_of::<PyString>() {
        return of_text(&row.extract::<String>()?, n);
    }
    if row.try_iter().is_err() {
        let row = short_repr(row)?;
        return Err(PyTypeError::new_err(format!(
            "it has {row} where a row belongs"
        )));
    }

    refuse_unordered(row)?;
    gather(row, |cell| of_cell(&cell))
}

/// The marks of a row such as ".Q..", ". Q . ." or "| |Q| | |".
pub fn of_text(row: &str, n: usize) -> PyResult<Vec<Mark>> {
    let row = row.trim_end_matches(['\n', '\r']);
    for separator in SEPARATORS {
        if row.contains(separator) {
            return of_separated_text(row, separator, n);
        }
    }

    // Spaces are the empty squares of " Q  ", but only separate the marks of ". Q . .".
    let visible = row.replace(' ', "");
    let has_blank_squares = visible.chars().count() <= 1 && n > 1;
    let cells = if has_blank_squares { row } else { &visible };
    cells
        .chars()
        .map(|cell| of_word(cell.encode_utf8(&mut [0; 4])))
        .collect()
}

/// The marks of a row that has a `separator` between its squares.
fn of_separated_text(row: &str, separator: char, n: usize) -> PyResult<Vec<Mark>> {
    let mut cells: Vec<&str> = row.split(separator).collect();

    // A border or a last comma leaves an empty field, which is not a square.
    if cells.len() > n {
        cells.pop_if(|last| last.trim().is_empty());
    }
    if cells.len() > n && cells[0].trim().is_empty() {
        cells.remove(0);
    }
    cells.into_iter().map(of_word).collect()
}

/// The mark that stands for a queen on a board with these `rows`.
pub fn queen_among(rows: &[Vec<Mark>]) -> Mark {
    if count(rows, Mark::Queen) > 0 {
        return Mark::Queen;
    }

    match (count(rows, Mark::Cross), count(rows, Mark::Ring)) {
        (0, 0) => Mark::Queen,
        (_, 0) => Mark::Cross,
        (0, _) => Mark::Ring,
        // If there are both crosses and rings, the rarer mark is the queen.
        (crosses, rings) if rings < crosses => Mark::Ring,
        _ => Mark::Cross,
    }
}

fn count(rows: &[Vec<Mark>], wanted: Mark) -> usize {
    rows.iter()
        .flatten()
        .filter(|&&mark| mark == wanted)
        .count()
}

/// The mark of one item of a row: a string or a number.
fn of_cell(cell: &Bound<PyAny>) -> PyResult<Mark> {
    if cell.is_instance_of::<PyString>() {
        return of_word(&cell.extract::<String>()?);
    }

    // Integers, floats and booleans all convert to a float.
    match cell.extract::<f64>() {
        Ok(0.0) => Ok(Mark::Empty),
        Ok(1.0) => Ok(Mark::Queen),
        Ok(_) => Err(unknown_mark(cell.repr()?)),
        Err(_) => Err(PyTypeError::new_err(format!(
            "it has {}, which is neither a queen nor an empty square",
            short_repr(cell)?
        ))),
    }
}

fn of_word(word: &str) -> PyResult<Mark> {
    match word.trim() {
        "Q" | "q" | "♛" | "♕" | "👑" | "1" => Ok(Mark::Queen),
        "" | "." | "_" | "-" | "·" | "⋅" | "□" | "⬜" | "0" => Ok(Mark::Empty),
        "X" | "x" | "×" | "*" | "#" | "■" | "⬛" => Ok(Mark::Cross),
        "O" | "o" | "•" => Ok(Mark::Ring),
        other => Err(unknown_mark(format!("{other:?}"))),
    }
}

fn unknown_mark(mark: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(format!(
        "{mark} is neither a queen nor an empty square. Use \"Q\" or 1 for a queen, and \".\" or 0 \
         for an empty square"
    ))
}
