//! Vectors with one digit for each row and nothing between the digits, such as `15863724`.
//!
//! Such a vector looks like any other number, so its label and its length must show that it is a
//! board.

use itertools::Itertools;

use super::assignments::names_columns;
use crate::read::notation::candidate::{Queens, is_row_or_column};
use crate::read::notation::item::Item;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{announces_a_board, integer, is_digits, trim, words};
use crate::read::thresholds::{LARGEST_UNSPACED, is_most_of_a_board};

/// Reads `segment` as a vector of digits that count from `base`.
pub fn read_unspaced(segment: &Segment, base: i32, n: usize) -> Option<Item> {
    let (label, body) = segment.label_and_body();

    // `Time (ms): 17` ends with the segment `: 17`, whose label is in the segments before it.
    let has_unknown_label = segment.text.starts_with(':');
    if has_unknown_label && trim(body).len() != n {
        return None;
    }

    // The number of the board may come first, as in `3 15863724`.
    let mut board_number = None;
    let mut digits = trim(body);
    if let Some([first, second]) = words(body).collect_array()
        && first.len() < n
        && second.len() == n
    {
        board_number = Some(integer(first)?);
        digits = second;
    }

    let is_board = may_label_a_board(label)
        && is_digits(digits)
        && has_enough_digits(digits, base, n)
        && n.max(digits.len()) <= LARGEST_UNSPACED;
    if !is_board {
        return None;
    }

    let queens = Queens::of_vector(values(digits).collect(), base, n);
    Some(Item::board(board_number, queens))
}

/// Whether `label` may stand before a board, as `Solution 3`, `queens` and `#3` may. A number after
/// any other label is a statistic.
fn may_label_a_board(label: &str) -> bool {
    label.is_empty()
        || announces_a_board(label)
        || names_columns(trim(label))
        || is_digits(trim(label).trim_start_matches('#'))
}

/// Whether there are enough `digits` for a board of size n, or for what a typo has left of one.
fn has_enough_digits(digits: &str, base: i32, n: usize) -> bool {
    if digits.len() < 2 {
        return false;
    }
    if is_most_of_a_board(digits.len(), n) {
        return true;
    }

    // A typo in the middle of a vector leaves two halves, with n − 1 digits between them.
    is_most_of_a_board(digits.len(), n - 1)
        && values(digits).all(|column| is_row_or_column(column - base, n))
}

/// The value of each of `digits`.
fn values(digits: &str) -> impl Iterator<Item = i32> {
    digits.bytes().map(|digit| i32::from(digit - b'0'))
}
