//! How messages write the rows, squares and solutions of a board.

use itertools::Itertools;

use super::solution::Solution;
use super::square::Square;

/// Where the numbers of rows and columns start in a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IndexBase {
    /// As on the command line: the top left square is `(1,1)`, and a solution is `2 4 1 3`.
    One,
    /// As in Python: the top left square is `(0, 0)`, and a solution is `[1, 3, 0, 2]`.
    Zero,
}

impl IndexBase {
    /// The number of the top row, and of the leftmost column.
    pub fn first(self) -> u8 {
        match self {
            IndexBase::One => 1,
            IndexBase::Zero => 0,
        }
    }

    /// The number that a message gives to the row or the column with this `index`.
    pub fn number(self, index: usize) -> usize {
        index.saturating_add(self.first().into())
    }

    /// The name of `square`, with its parentheses.
    pub fn square(self, square: Square) -> String {
        self.position(square.row as i128, square.column as i128)
    }

    /// The name of the place in `row` and `column`, which may be off the board.
    pub fn position(self, row: i128, column: i128) -> String {
        match self {
            IndexBase::One => format!("({},{})", row + 1, column + 1),
            IndexBase::Zero => format!("({row}, {column})"),
        }
    }

    /// The column of each queen of `solution`.
    pub fn solution(self, solution: &Solution) -> String {
        match self {
            IndexBase::One => solution.vector(),
            IndexBase::Zero => format!("[{}]", solution.columns().format(", ")),
        }
    }
}
