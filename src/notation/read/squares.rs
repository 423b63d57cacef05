//! Queens named one by one: `(0, 1)`, `queen(1,2)` or `b4`.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::notation::Piece;
use super::phrase::{Phrase, integer, is_digits};
use crate::Error;
use crate::board::Square;

pub fn read_pairs(phrase: &Phrase, base: i32, n: usize) -> Option<Piece> {
    if !["", "q", "queen", "queens"]
        .iter()
        .any(|name| phrase.name.eq_ignore_ascii_case(name))
    {
        return None;
    }
    let count = phrase.words().count();
    if count != 2 && count != 2 * n {
        return None;
    }
    let numbers: Vec<i32> = phrase.words().map(integer).collect::<Option<_>>()?;
    // A whole board of pairs without brackets, as opposed to a vector for twice the size.
    if count > 2 && numbers.iter().any(|&number| number as usize > n) {
        return None;
    }
    let pairs = numbers
        .into_iter()
        .map(|number| number.saturating_sub(base))
        .tuples();
    Some(Piece::Queens(
        pairs.map(|(row, column)| [row, column]).collect(),
    ))
}

pub fn read_chess(phrase: &Phrase, n: usize) -> Option<Piece> {
    let without_piece = |word: &'_ str| chess(word.strip_prefix('Q')?, n);
    phrase
        .words()
        .map(|word| chess(word, n).or_else(|| without_piece(word)))
        .collect::<Option<_>>()
        .map(Piece::Queens)
}

/// The row and column of a square such as `b4`. Rank 1 is the bottom row.
pub fn chess(word: &str, n: usize) -> Option<[i32; 2]> {
    let (file, rank) = word
        .split_at_checked(1)
        .filter(|(_, rank)| is_digits(rank))?;
    let file = file.as_bytes()[0].to_ascii_lowercase();
    file.is_ascii_lowercase().then_some([
        (n as i32).saturating_sub(integer(rank)?),
        i32::from(file.wrapping_sub(b'a')),
    ])
}

/// A square as the command line names it: `ROW,COL` from 1 at the top left, or as in chess.
#[derive(Clone, Debug)]
pub struct SquareName(String);

impl SquareName {
    /// The square on an n×n board.
    pub fn on_board(&self, n: usize) -> Result<Square, Error> {
        let on_board = |index: i32| usize::try_from(index).ok().filter(|&index| index < n);
        let square = self
            .place(n)
            .and_then(|[row, column]| Some(Square::new(on_board(row)?, on_board(column)?)));
        square.ok_or_else(|| {
            Error::Unsupported(format!(
                "the square {} is off the board: rows and columns run from 1 to {n}",
                self.0
            ))
        })
    }

    fn place(&self, n: usize) -> Option<[i32; 2]> {
        let from_one = |number: &str| integer(number.trim()).map(|number| number.saturating_sub(1));
        match self.0.split_once(',') {
            Some((row, column)) => Some([from_one(row)?, from_one(column)?]),
            None => chess(&self.0, n),
        }
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for SquareName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = SquareName(text.trim().to_owned());
        name.place(1).map(|_| name).ok_or(
            "write ROW,COL from 1 at the top left, such as 5,2, or a chess square, such as b4",
        )
    }
}
