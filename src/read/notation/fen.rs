//! Forsyth–Edwards notation (FEN) with queens as the only pieces, such as `1Q2/3Q/Q3/2Q1`.
//!
//! That word is called the placement. It lists the rows, which chess calls ranks, from the top and
//! with a `/` between them. In a rank, a number stands for so many empty squares.

use super::candidate::{Queens, Row};
use super::item::Item;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{is_digits, words};

/// Reads the placements in `segment`. Other words are passed over, since FEN has further fields, such
/// as the side to move.
pub(super) fn read(segment: &Segment, n: usize) -> Option<Item> {
    let mut boards = Vec::new();
    for word in words(segment.body()) {
        if is_placement(word, n) {
            boards.push(read_placement(word, n)?);
        }
    }

    if boards.is_empty() {
        return None;
    }
    Some(Item::Boards(boards))
}

/// Whether `word` should be read as a placement. The board of size 1 has no `/`.
fn is_placement(word: &str, n: usize) -> bool {
    if word.contains('/') {
        return true;
    }
    n == 1 && word.eq_ignore_ascii_case("q")
}

fn read_placement(placement: &str, n: usize) -> Option<Queens> {
    let rows = placement.split('/').map(|rank| read_rank(rank, |_| {}));
    let board = Queens::of_rows_if_readable(rows, n)?;

    // Without a queen, only the right shape tells a board from a date such as `12/25/2026`.
    let is_board = placement.contains(['Q', 'q']) || board.is_on_board();
    is_board.then_some(board)
}

/// Reads one rank, such as `1Q2`, and calls `on_queen` with the column of each queen. The [`Row`]
/// itself keeps only the first two queens.
pub fn read_rank(text: &str, mut on_queen: impl FnMut(usize)) -> Option<Row> {
    let mut row = Row::default();

    for (index, gap) in text.split(['Q', 'q']).enumerate() {
        // Every gap but the first comes after a queen.
        if index > 0 {
            on_queen(row.width as usize);
            row.push_queen();
        }
        row.width = row.width.saturating_add(empty_squares(gap)?);
    }

    if row.width == 0 {
        return None;
    }
    Some(row)
}

/// The number of squares that the text between two queens stands for.
fn empty_squares(gap: &str) -> Option<u32> {
    if gap.is_empty() {
        return Some(0);
    }
    if !is_digits(gap) {
        return None;
    }
    Some(gap.parse().unwrap_or(u32::MAX))
}
