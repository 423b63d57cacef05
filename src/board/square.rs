//! Squares, and the rows and columns that they lie on.

use std::fmt;

/// A square, counted from 0 at the top left.
///
/// It is displayed as the command line writes it: `ROW,COL`, counted from 1.
///
/// ```
/// assert_eq!(queensat::Square::new(0, 2).to_string(), "1,3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub column: usize,
}

impl Square {
    /// The square in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Square { row, column }
    }

    /// Whether two different squares share a row, a column or a diagonal.
    pub(crate) fn attacks(self, other: Square) -> bool {
        let down = self.row.abs_diff(other.row);
        let across = self.column.abs_diff(other.column);
        self != other && (down == 0 || across == 0 || down == across)
    }

    /// The number, below 2n − 1, of the diagonal that runs down to the right.
    pub(crate) fn diagonal(self, n: usize) -> usize {
        self.row + n - 1 - self.column
    }

    /// The number, below 2n − 1, of the diagonal that runs down to the left.
    pub(crate) fn antidiagonal(self) -> usize {
        self.row + self.column
    }

    /// Its row, column, diagonal and antidiagonal, each with a number of its own below 6n.
    pub(crate) fn lines(self, n: usize) -> [usize; 4] {
        [
            self.row,
            n + self.column,
            2 * n + self.diagonal(n),
            4 * n + self.antidiagonal(),
        ]
    }

    /// The squares of the diagonal numbered `number`, from the top.
    pub(crate) fn on_diagonal(number: usize, n: usize) -> impl Iterator<Item = Square> {
        Self::on_antidiagonal(number, n)
            .map(move |square| Square::new(square.row, n - 1 - square.column))
    }

    /// The squares of a diagonal as CSPLib numbers it: `[k, 1]` is r + c = k, and `[k, 0]` is
    /// r − c = k − (n − 1).
    pub(crate) fn on_numbered_diagonal([number, kind]: [usize; 2], n: usize) -> Vec<Square> {
        match kind {
            0 => Self::on_diagonal(number, n).collect(),
            _ => Self::on_antidiagonal(number, n).collect(),
        }
    }

    /// The squares of the antidiagonal numbered `number`, from the top.
    pub(crate) fn on_antidiagonal(number: usize, n: usize) -> impl Iterator<Item = Square> {
        (number.saturating_sub(n - 1)..n.min(number + 1))
            .map(move |row| Square::new(row, number - row))
    }
}

impl From<(usize, usize)> for Square {
    /// From `(row, column)`.
    fn from((row, column): (usize, usize)) -> Self {
        Square { row, column }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{},{}",
            self.row.saturating_add(1),
            self.column.saturating_add(1)
        )
    }
}

/// A row or a column: a line that holds exactly one queen in every solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    Row(usize),
    Column(usize),
}

impl Line {
    /// Every row from the top, then every column from the left.
    pub fn all(n: usize) -> impl Iterator<Item = Line> {
        (0..n).map(Line::Row).chain((0..n).map(Line::Column))
    }

    /// The line's place in [`Line::all`].
    pub fn index(self, n: usize) -> usize {
        match self {
            Line::Row(row) => row,
            Line::Column(column) => n + column,
        }
    }

    /// The square that lies `offset` steps along the line.
    pub fn square(self, offset: usize) -> Square {
        match self {
            Line::Row(row) => Square::new(row, offset),
            Line::Column(column) => Square::new(offset, column),
        }
    }
}
