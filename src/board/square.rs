//! The squares of a board, and the numbers of the diagonals that they lie on.
//!
//! A *diagonal* runs down to the right, and an *antidiagonal* runs down to the left. An n×n board
//! has 2n − 1 of each. On a 3×3 board they are numbered like this:
//!
//! ```text
//! diagonals    antidiagonals
//!   2 1 0          0 1 2
//!   3 2 1          1 2 3
//!   4 3 2          2 3 4
//! ```

use std::fmt;

/// One square of a board, identified by its row and its column.
///
/// Rows and columns are counted from 0, starting at the top left. Many methods also accept a pair
/// `(row, column)` in place of a `Square`.
///
/// As text, a square is written `ROW,COL` and is counted from 1, as on the command line:
///
/// ```
/// use queensat::Square;
///
/// // The third square of the top row.
/// let square = Square::new(0, 2);
/// assert_eq!(square.to_string(), "1,3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row. The top row is 0.
    pub row: usize,
    /// The column. The leftmost column is 0.
    pub column: usize,
}

impl Square {
    /// Creates the square in `row` and `column`, which are both counted from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Square { row, column }
    }

    /// The square with the number `place` on an n×n board. The squares are numbered row by row, from 0.
    pub(crate) fn at_place(place: usize, n: usize) -> Self {
        Square::new(place / n, place % n)
    }

    /// Whether the two squares are different, and share a row, a column or a diagonal.
    pub(crate) fn attacks(self, other: Square) -> bool {
        let rows_apart = self.row.abs_diff(other.row);
        let columns_apart = self.column.abs_diff(other.column);
        let share_a_line = rows_apart == 0 || columns_apart == 0 || rows_apart == columns_apart;
        self != other && share_a_line
    }

    /// Whether this square is on an n×n board.
    pub(super) fn is_on_board(self, n: usize) -> bool {
        self.row < n && self.column < n
    }

    /// The number of the diagonal that runs down to the right through this square. It is below
    /// 2n − 1.
    pub(crate) fn diagonal(self, n: usize) -> usize {
        self.row + n - 1 - self.column
    }

    /// The number of the antidiagonal, which runs down to the left through this square. It is below
    /// 2n − 1.
    pub(crate) fn antidiagonal(self) -> usize {
        self.row + self.column
    }

    /// The numbers of the four lines through this square: its row, its column, its diagonal and its
    /// antidiagonal, in that order.
    ///
    /// Every line of the board gets a different number below 6n, so one table can hold all four
    /// kinds. Rows and columns have the same numbers as in [`Line::index`](super::Line::index).
    pub(crate) fn lines(self, n: usize) -> [usize; 4] {
        [
            self.row,
            n + self.column,
            2 * n + self.diagonal(n),
            4 * n + self.antidiagonal(),
        ]
    }

    /// The squares of the diagonal with this `number`, from the top.
    pub(crate) fn on_diagonal(number: usize, n: usize) -> impl Iterator<Item = Square> {
        // A diagonal is the mirror image of the antidiagonal with the same number.
        Self::on_antidiagonal(number, n)
            .map(move |square| Square::new(square.row, n - 1 - square.column))
    }

    /// The squares of the antidiagonal with this `number`, from the top.
    pub(crate) fn on_antidiagonal(number: usize, n: usize) -> impl Iterator<Item = Square> {
        let first_row = number.saturating_sub(n - 1);
        let end_row = n.min(number + 1);
        (first_row..end_row).map(move |row| Square::new(row, number - row))
    }

    /// The squares of a diagonal that is written as in CSPLib's files.
    ///
    /// `[k, 0]` is the diagonal with row − column = k − (n − 1). `[k, 1]` is the antidiagonal with
    /// row + column = k.
    pub(crate) fn on_numbered_diagonal(diagonal: [usize; 2], n: usize) -> Vec<Square> {
        match diagonal {
            [number, 0] => Self::on_diagonal(number, n).collect(),
            [number, _] => Self::on_antidiagonal(number, n).collect(),
        }
    }
}

impl From<(usize, usize)> for Square {
    /// Converts a pair `(row, column)` into a square. Both numbers are counted from 0.
    fn from(pair: (usize, usize)) -> Self {
        let (row, column) = pair;
        Square { row, column }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The fields are public, so they may hold any number at all.
        let row = self.row.saturating_add(1);
        let column = self.column.saturating_add(1);
        write!(f, "{row},{column}")
    }
}
