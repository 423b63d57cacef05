//! `FromStr` for the public types, and the `Display` of a problem. Each reads what the other writes.

use std::fmt::{self, Display};
use std::str::FromStr;

use itertools::Itertools;

use super::read::{BoardReader, read_problem};
use super::write::param;
use crate::board::{Problem, Solution, Square, Validator};
use crate::{Amo, Engine, Error};

/// Writes a CSPLib `.param` file.
impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        param::write_problem(self, f)
    }
}

/// Reads a size, a drawn grid of `Q`, `x` and `.`, FEN, or a CSPLib `.param` file.
impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().parse() {
            Ok(n) => Problem::new(n),
            Err(_) => Ok(read_problem(text.as_bytes(), None)
                .map_err(unreadable)?
                .problem),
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
        let mut reader = BoardReader::new(text.as_bytes(), n, None).map_err(unreadable)?;
        let boards: Vec<_> = std::iter::from_fn(|| reader.next_board().transpose())
            .try_collect()
            .map_err(unreadable)?;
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

impl FromStr for Engine {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        by_name(Engine::ALL, name)
    }
}

impl FromStr for Amo {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        by_name(Amo::ALL, name)
    }
}

fn by_name<T: Copy + Display>(values: &[T], name: &str) -> Result<T, Error> {
    let value = values
        .iter()
        .copied()
        .find(|value| value.to_string() == name);
    value.ok_or_else(|| {
        unreadable(format!(
            "{name:?} is none of {}",
            values.iter().format(", ")
        ))
    })
}

fn unreadable(cause: impl Display) -> Error {
    Error::Unreadable(cause.to_string())
}
