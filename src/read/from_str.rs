//! `FromStr` for the types of a board. Each reads what its `Display` writes.

use std::str::FromStr;

use itertools::Itertools;

use super::BoardReader;
use crate::Error;
use crate::board::{Problem, Solution, Square, Validator};

/// Reads a size, a drawn grid of `Q`, `x` and `.`, FEN, or a CSPLib `.param` file.
impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().parse() {
            Ok(n) => Problem::new(n),
            Err(_) => Ok(super::problem(text.as_bytes(), None)?.problem),
        }
    }
}

/// Reads one solution of the plain puzzle: a grid, a vector such as `2 4 1 3`, chess squares or FEN.
impl FromStr for Solution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let n = match text.lines().filter(|line| !line.trim().is_empty()).count() {
            1 => text
                .split([' ', '\t', ',', '/'])
                .filter(|part| !part.trim().is_empty())
                .count(),
            lines => lines,
        };
        let problem = Problem::new(n).map_err(|_| unreadable("there is no board in this text"))?;
        let mut reader = BoardReader::new(text.as_bytes(), n, None)?;
        let boards: Vec<_> =
            std::iter::from_fn(|| reader.next_board().transpose()).try_collect()?;
        let [board] = &boards[..] else {
            return Err(unreadable("the text must hold exactly one board"));
        };
        board
            .validate(&mut Validator::new(&problem))
            .map_err(|fault| Error::NotASolution(fault.to_string()))
    }
}

/// Reads `ROW,COL`, counted from 1.
impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
        let square = text
            .split_once(',')
            .and_then(|(row, column)| Some(Square::new(index(row)?, index(column)?)));
        square.ok_or_else(|| {
            unreadable(format!(
                "{text:?} is no square: write ROW,COL from 1, such as 5,2"
            ))
        })
    }
}

fn unreadable(cause: impl ToString) -> Error {
    Error::Unreadable(cause.to_string())
}
