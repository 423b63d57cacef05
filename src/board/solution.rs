//! A board that is known to solve its problem.
//!
//! `validator.rs` makes solutions, and `symmetry.rs` has the methods that rotate and reflect them.

use std::fmt;

use itertools::Itertools;

use super::square::Square;

/// A board with n queens, none of which attacks another.
///
/// You get solutions from a [`Search`](crate::Search), or by passing your own board to
/// [`Problem::check`](crate::Problem::check). Every `Solution` has been checked against its
/// problem. A solution is displayed as a grid, in which `Q` is a queen and `.` is an empty square.
///
/// ```
/// let solution = queensat::Problem::new(4)?.check([(0, 1), (1, 3), (2, 0), (3, 2)])?;
///
/// assert_eq!(solution.columns().collect::<Vec<_>>(), [1, 3, 0, 2]);
/// assert_eq!(solution.to_string(), ".Q..\n...Q\nQ...\n..Q.");
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// Solutions are sorted by the column of the queen in the top row, then by the column of the queen
/// in the second row, and so on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    /// The column of each row's queen. Only the `board` module can set this field, so no other code
    /// can make a `Solution` that has not been checked.
    pub(super) columns: Vec<u32>,
}

impl Solution {
    /// Returns the size of the board, which is also the number of queens.
    pub fn n(&self) -> usize {
        self.columns.len()
    }

    /// Returns the column of each row's queen, from the top row down. Columns are counted from 0.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.columns.iter().map(|&column| column as usize)
    }

    /// Returns the column of the queen in `row`, or `None` if the board has no such row. Rows and
    /// columns are counted from 0.
    pub fn column(&self, row: usize) -> Option<usize> {
        self.columns.get(row).map(|&column| column as usize)
    }

    /// Returns the squares of the queens, from the top row down.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + '_ {
        self.columns().enumerate().map(Square::from)
    }

    /// Returns each row as text, such as `".Q.."`, from the top row down.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = String> + '_ {
        self.columns().map(|column| row_text(column, self.n()))
    }

    /// The columns as text, counted from 1, as in `2 4 1 3`.
    pub(crate) fn vector(&self) -> String {
        self.columns().map(|column| column + 1).join(" ")
    }

    /// Whether a queen stands on `square`, which must be on the board.
    pub(crate) fn has_queen_on(&self, square: Square) -> bool {
        self.columns[square.row] as usize == square.column
    }
}

/// A row of `n` squares as text, with its queen in `queen_column`.
fn row_text(queen_column: usize, n: usize) -> String {
    (0..n)
        .map(|column| if column == queen_column { 'Q' } else { '.' })
        .collect()
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rows().format("\n"))
    }
}
