//! `FromStr` for [`Problem`], [`Solution`] and [`Square`]. Each reads what its `Display` writes.
//!
//! These implementations are here, and not beside their types, because they use the readers.

use std::str::FromStr;

use super::BoardReader;
use crate::Error;
use crate::board::{Fault, Problem, Solution, Square, Validator};

/// Parses a problem from a board size such as `8`, or from the text of a problem file.
///
/// A problem file may be a grid, FEN or a CSPLib `.param` file. In a grid, `Q` is a pre-placed
/// queen, `x` is a blocked square and `.` is an empty square. See
/// [`read::problem`](crate::read::problem()) for an example.
impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().parse() {
            Ok(n) => Problem::new(n),
            Err(_) => Ok(super::problem(text.as_bytes(), None)?.problem),
        }
    }
}

/// Parses one solution of the plain problem, which has no pre-placed queens or blocked squares.
///
/// The text may be a grid, a vector such as `2 4 1 3`, chess squares or FEN. Parsing fails if the
/// text does not contain exactly one board, or if the board is not a solution.
impl FromStr for Solution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let n = apparent_size(text);
        let problem = Problem::new(n)
            .map_err(|_| unreadable("found no board in this text. Write one such as 2 4 1 3"))?;

        let reader = BoardReader::new(text.as_bytes(), n, None)?;
        let boards = reader.collect::<Result<Vec<_>, _>>()?;
        let [board] = boards.as_slice() else {
            return Err(unreadable("the text must contain exactly one board"));
        };

        board
            .validate(&mut Validator::new(&problem))
            .map_err(Fault::into_error)
    }
}

/// The size of the one board in `text`: its number of lines or, if it has only one line, of fields.
fn apparent_size(text: &str) -> usize {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
    if lines != 1 {
        return lines;
    }

    text.split([' ', '\t', ',', '/'])
        .filter(|field| !field.trim().is_empty())
        .count()
}

/// Parses a square that is written as `ROW,COL`, such as `5,2`. In the text, rows and columns count
/// from 1.
impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some((row, column)) = text.split_once(',')
            && let Some(row) = index_from_zero(row)
            && let Some(column) = index_from_zero(column)
        {
            return Ok(Square::new(row, column));
        }

        Err(unreadable(format!(
            "{text:?} is not a square. Write ROW,COL, counting from 1, such as 5,2"
        )))
    }
}

/// Reads a row or a column that is counted from 1, and returns it counted from 0.
fn index_from_zero(number: &str) -> Option<usize> {
    let from_one: usize = number.trim().parse().ok()?;
    from_one.checked_sub(1)
}

fn unreadable(cause: impl ToString) -> Error {
    Error::Unreadable(cause.to_string())
}
