//! Boards that name the square of each queen: `(0, 1)`, `queen(1,2)`, `1-2` or `b4`.
//!
//! The public function [`square`] reads the name of a single square, as a user types it.

use super::candidate::{could_be_row_or_column, is_on_board, is_row_or_column};
use super::item::Item;
use crate::Error;
use crate::board::Square;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{integer, integers, is_any_of, is_digits, words};

/// Whether programs use `name` for a queen, as in `queen(1,2)`.
pub(super) fn names_a_queen(name: &str) -> bool {
    is_any_of(name, &["q", "queen", "queens"])
}

/// Reads `segment` as pairs of a row and a column, which count from `base`.
pub(super) fn read_pairs(segment: &Segment, base: i32, n: usize) -> Option<Item> {
    if !segment.name.is_empty() && !names_a_queen(&segment.name) {
        return None;
    }
    pairs_in(segment.body(), base, n)
}

/// Reads all of `text` as pairs of a row and a column, which count from `base`.
pub(super) fn pairs_in(text: &str, base: i32, n: usize) -> Option<Item> {
    let numbers = joined_pairs(text).or_else(|| separate_pairs(text, n))?;

    let (pairs, _) = numbers.as_chunks::<2>();
    let from_zero = pairs
        .iter()
        .map(|pair| pair.map(|number| number.saturating_sub(base)));
    Some(Item::Squares(from_zero.collect()))
}

/// The numbers of pairs that are joined by a sign, as in Prolog's `1-2, 2-4` or `1/2, 2/4`.
fn joined_pairs(text: &str) -> Option<Vec<i32>> {
    let mut numbers = Vec::new();
    for word in words(text) {
        let (row, column) = word.split_once(['-', '/'])?;
        numbers.push(integer(row)?);
        numbers.push(integer(column)?);
    }

    if numbers.is_empty() {
        return None;
    }
    Some(numbers)
}

/// The numbers of `text`, if they are one pair or the pairs of a complete board. With nothing that
/// joins the two numbers of a pair, any other list could as well be a vector.
fn separate_pairs(text: &str, n: usize) -> Option<Vec<i32>> {
    let numbers = integers(text)?;
    if numbers.len() == 2 {
        return Some(numbers);
    }

    let is_complete_board = numbers.len() == 2 * n
        && numbers
            .iter()
            .all(|&number| could_be_row_or_column(number, n));
    is_complete_board.then_some(numbers)
}

/// Reads `segment` as chess squares, such as `b4 d3` or `Qb4 Qd3`.
pub(super) fn read_chess(segment: &Segment, n: usize) -> Option<Item> {
    let mut squares = Vec::new();
    for word in words(segment.body()) {
        // A first `Q` names the piece in `Qb4`, but it is the letter of the column in `Q4`.
        let square = match chess_square(word, n) {
            Some(square) => square,
            None => chess_square(word.strip_prefix('Q')?, n)?,
        };
        squares.push(square);
    }

    // At n = 4, `r1 r2 r3 r4` is other text, and not a board with every queen far outside it.
    let has_column_on_board = squares
        .iter()
        .any(|&[_row, column]| is_row_or_column(column, n));
    if !has_column_on_board {
        return None;
    }
    Some(Item::Squares(squares))
}

/// The row and the column, counted from 0, of a chess square such as `b4`. They may be off the board.
///
/// The letter is the file, which is the column. The number is the rank, and rank 1 is the bottom row.
pub fn chess_square(word: &str, n: usize) -> Option<[i32; 2]> {
    let (file, rank) = word.split_at_checked(1)?;
    let file = file.as_bytes()[0].to_ascii_lowercase();
    if !file.is_ascii_lowercase() || !is_digits(rank) {
        return None;
    }

    let row = (n as i32).saturating_sub(integer(rank)?);
    let column = i32::from(file - b'a');
    Some([row, column])
}

/// Reads the name of one square of an n×n board.
///
/// ```
/// use queensat::{Square, read};
///
/// assert_eq!(read::square("5,2", 8)?, Square::new(4, 1));
/// assert_eq!(read::square("b4", 8)?, Square::new(4, 1));
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// The name can have two forms:
///
/// - `ROW,COL`, where rows and columns count from 1 at the top left.
/// - A chess square such as `b4`. The letter is the column, and the number is the row, counted from
///   1 at the bottom.
///
/// In the [`Square`] that you get back, rows and columns count from 0 at the top left.
///
/// # Errors
///
/// Returns an error if `name` has neither form, or if the square is outside the board.
pub fn square(name: &str, n: usize) -> Result<Square, Error> {
    let Some([row, column]) = row_and_column(name, n) else {
        return Err(Error::Unreadable(format!(
            "{name:?} is not a square. Write ROW,COL, counting from 1 at the top left, such as \
             5,2. You can also write a chess square, such as b4"
        )));
    };

    if !is_on_board([row, column], n) {
        return Err(Error::Unreadable(format!(
            "the square {name} is off the board of size {n}. Rows and columns run from 1 to {n}"
        )));
    }
    Ok(Square::new(row as usize, column as usize))
}

/// The row and the column, counted from 0, of a `name` such as `5,2` or `b4`.
fn row_and_column(name: &str, n: usize) -> Option<[i32; 2]> {
    // Messages write a square as `(5,2)`, so users may copy that form.
    let inside = name
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    let Some((row, column)) = inside.unwrap_or(name).split_once(',') else {
        return chess_square(name.trim(), n);
    };

    let row = integer(row.trim())?;
    let column = integer(column.trim())?;
    Some([row.saturating_sub(1), column.saturating_sub(1)])
}
