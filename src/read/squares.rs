//! Queens named one by one: `(0, 1)`, `queen(1,2)`, `1-2` or `b4`.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::item::Item;
use super::lexer::Segment;
use super::words::{integer, integers, is_any_of, is_digits, words};
use crate::Error;
use crate::board::Square;

/// Whether `name` is one that programs give to their queens.
pub fn names_a_queen(name: &str) -> bool {
    is_any_of(name, &["q", "queen", "queens"])
}

/// Reads `body`, the text of `segment` after its label.
pub fn read_pairs(segment: &Segment, body: &str, base: i32, n: usize) -> Option<Item> {
    if !segment.name.is_empty() && !names_a_queen(&segment.name) {
        return None;
    }
    // Without brackets around each, only a whole board of pairs is distinct from a vector.
    let is_pairs = |numbers: &Vec<i32>| {
        numbers.len() == 2
            || numbers.len() == 2 * n && numbers.iter().all(|&number| number as usize <= n)
    };
    let numbers = joined_pairs(body).or_else(|| integers(body).filter(is_pairs))?;
    let pairs = numbers
        .into_iter()
        .map(|number| number.saturating_sub(base))
        .tuples();
    Some(Item::Queens(
        pairs.map(|(row, column)| [row, column]).collect(),
    ))
}

/// The numbers of Prolog's `1-2, 2-4` or `1/2, 2/4`.
fn joined_pairs(text: &str) -> Option<Vec<i32>> {
    let mut numbers = Vec::new();
    for word in words(text) {
        let (row, column) = word.split_once(['-', '/'])?;
        numbers.extend([integer(row)?, integer(column)?]);
    }
    (!numbers.is_empty()).then_some(numbers)
}

pub fn read_chess(body: &str, n: usize) -> Option<Item> {
    let square = |word: &str| chess(word, n).or_else(|| chess(word.strip_prefix('Q')?, n));
    let squares: Vec<_> = words(body).map(square).collect::<Option<_>>()?;
    // `r1 r2 r3 r4` is no board with every queen far off it.
    let has_file = squares.iter().any(|&[_, column]| (column as usize) < n);
    has_file.then_some(Item::Queens(squares))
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
