//! What a notation can make of one segment: a board, a part of a board, or something that belongs
//! beside the boards.

use super::candidate::{Queens, Row, is_on_board};
use super::margin::Margins;

/// The meaning of one segment in one notation.
#[derive(Debug)]
pub enum Item {
    /// A complete board.
    Board(Queens),
    /// The number of a board in its list, and that board.
    Numbered(i32, Queens),
    /// One or more complete boards.
    Boards(Vec<Queens>),
    /// A row of a grid.
    Row {
        row: Row,
        /// What stood beside the row.
        margins: Margins,
        /// The mark of the row's first empty square, if it has one.
        empty_mark: Option<u8>,
    },
    /// A line that repeats one mark n times, such as `----`. It is either a rule, which is a line that
    /// is drawn between rows or boards, or a row without a queen.
    RuleOrRow {
        /// The line, read as a row.
        row: Row,
        /// The mark that the line repeats.
        mark: u8,
    },
    /// The row and the column of one or more queens, counted from 0.
    Squares(Vec<[i32; 2]>),
    /// The index and the value of one or more variables. The value is a column, counted from 0. The
    /// index is a row as it was written, so it may count from 0 or from 1.
    Assignments(Vec<[i32; 2]>),
    /// The start of a board, which lasts until the next board starts.
    Start,
    /// Text that the notation knows and that places no queen: the labels of the columns, or an atom
    /// of clingo that is not a queen.
    Decoration,
}

impl Item {
    /// A complete board, with its `number` in the list if it has one.
    pub(super) fn board(number: Option<i32>, queens: Queens) -> Item {
        match number {
            Some(number) => Item::Numbered(number, queens),
            None => Item::Board(queens),
        }
    }

    /// The number of queens that the item places, if it has the shape of an n×n board or of a part of
    /// one, and no queen is off the board. Otherwise the result is 0.
    ///
    /// Complete boards count as n queens, and a row counts as one queen at most.
    pub fn fitting_queens(&self, n: usize) -> usize {
        match self {
            Item::Board(queens) | Item::Numbered(_, queens) if queens.is_on_board() => n,
            Item::Boards(boards) if boards.iter().any(Queens::is_on_board) => n,
            Item::Row { row, .. } if row.width as usize == n => usize::from(row.has_queen()),
            Item::Squares(pairs) if pairs.iter().all(|&pair| is_on_board(pair, n)) => pairs.len(),
            Item::Assignments(pairs) if assignments_fit(pairs, n) => pairs.len(),
            _ => 0,
        }
    }
}

/// Whether each value is a column of an n×n board, and no index is above n. One segment does not show
/// whether the indices count from 0 or from 1, so both 0 and n are allowed.
fn assignments_fit(assignments: &[[i32; 2]], n: usize) -> bool {
    assignments.iter().all(|&[index, column]| {
        let row = (index - 1).max(0);
        is_on_board([row, column], n)
    })
}
