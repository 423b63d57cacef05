//! Queens named one by one: `(0, 1)`, `queen(1,2)`, `1-2` or `b4`.

use itertools::Itertools;

use super::candidate::is_on_board;
use super::item::Item;
use crate::Error;
use crate::board::Square;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{integer, integers, is_any_of, is_digits, words};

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

/// The square of an n×n board that is named `ROW,COL`, from 1 at the top left, or as in chess.
///
/// # Errors
///
/// If `name` is neither, or the square is off the board.
pub fn square(name: &str, n: usize) -> Result<Square, Error> {
    let from_one = |number: &str| Some(integer(number.trim())?.saturating_sub(1));
    let place = match name.split_once(',') {
        Some((row, column)) => from_one(row).zip(from_one(column)).map(Into::into),
        None => chess(name.trim(), n),
    };
    Err(Error::Unreadable(match place {
        Some(pair @ [row, column]) if is_on_board(pair, n) => {
            return Ok(Square::new(row as usize, column as usize));
        }
        Some(_) => {
            format!("the square {name} is off the board: rows and columns run from 1 to {n}")
        }
        None => format!(
            "{name:?} is no square: write ROW,COL from 1 at the top left, such as 5,2, or a chess square, such as b4"
        ),
    }))
}
