//! The marks with which a Python program draws a board: "Q" and ".", 1 and 0, and the like.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::call::gather;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Queen,
    Empty,
    /// "X", "*" or "#". It is the queen only on a board that has no other.
    Cross,
    /// "O". It is the queen only on a board that has no other.
    Ring,
}

/// The marks of a row, which is a string or has an item for each square.
pub fn of_row(row: &Bound<PyAny>, n: usize) -> PyResult<Vec<Mark>> {
    if row.is_instance_of::<PyString>() {
        return of_text(&row.extract::<String>()?, n);
    }
    gather(row, |cell| of_cell(&cell))
}

/// The marks of a row such as ".Q..", ". Q . ." or "| |Q| | |".
pub fn of_text(row: &str, n: usize) -> PyResult<Vec<Mark>> {
    let row = row.trim_end_matches(['\n', '\r']);

    if let Some(separator) = ['|', ',', ';', '\t']
        .into_iter()
        .find(|&sign| row.contains(sign))
    {
        let mut cells: Vec<_> = row.split(separator).collect();
        // A border or a last comma leaves an empty field, which is no square.
        if cells.len() > n {
            cells.pop_if(|last| last.trim().is_empty());
        }
        if cells.len() > n && cells[0].trim().is_empty() {
            cells.remove(0);
        }
        return cells.into_iter().map(of_word).collect();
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

/// The mark that stands for a queen on a board with these `rows`.
pub fn queen_among(rows: &[Vec<Mark>]) -> Mark {
    let count = |wanted| {
        rows.iter()
            .flatten()
            .filter(|&&mark| mark == wanted)
            .count()
    };
    if count(Mark::Queen) > 0 {
        return Mark::Queen;
    }

    // If there are both crosses and rings, the queens are the fewer.
    let used = [Mark::Cross, Mark::Ring]
        .into_iter()
        .filter(|&mark| count(mark) > 0);
    used.min_by_key(|&mark| count(mark)).unwrap_or(Mark::Queen)
}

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
            "{} is not a square",
            cell.repr()?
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
        "{mark} is neither a queen nor an empty square: use \"Q\" and \".\", or 1 and 0"
    ))
}
