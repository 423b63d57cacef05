//! What a notation can make of a segment.

use super::candidate::{Queens, Row, is_on_board};
use super::margin::Margins;

#[derive(Debug)]
pub enum Item {
    /// A whole board.
    Board(Queens),
    /// The same after its number in the list.
    Numbered(i32, Queens),
    Boards(Vec<Queens>),
    /// A row, what stood beside it, and the mark of its empty squares.
    Row(Row, Margins, Option<u8>),
    /// One mark n times over, such as `----`: a rule, or a row without a queen.
    RuleOrRow(Row, u8),
    /// Rows and columns of queens, from 0.
    Queens(Vec<[i32; 2]>),
    /// Indices, from 0 or from 1, and the column from 0 that each is given.
    Assignments(Vec<[i32; 2]>),
    /// A board begins, and lasts until the next does.
    Start,
    /// Labels of the columns, or what a format with a grammar prints beside its boards.
    Decoration,
}

impl Item {
    /// The number of queens that it places, if it has the shape and the range of an n×n board.
    pub fn fitting_queens(&self, n: usize) -> usize {
        match self {
            Item::Board(queens) | Item::Numbered(_, queens) if queens.is_on_board() => n,
            Item::Boards(boards) if boards.iter().any(Queens::is_on_board) => n,
            Item::Row(row, ..) if row.width as usize == n => usize::from(row.queens[0].is_some()),
            Item::Queens(pairs) if pairs.iter().all(|&pair| is_on_board(pair, n)) => pairs.len(),
            Item::Assignments(pairs)
                if pairs
                    .iter()
                    .all(|&[index, column]| is_on_board([(index - 1).max(0), column], n)) =>
            {
                pairs.len()
            }
            _ => 0,
        }
    }
}
