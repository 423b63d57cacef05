//! Rows and columns as one type, so that a search can treat them alike.

use super::square::Square;

/// A row or a column. Every solution has exactly one queen on each of these lines.
///
/// A diagonal is not a `Line`, because a solution may leave it empty. Code that needs all four
/// kinds of line uses the numbers of [`Square::lines`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    Row(usize),
    Column(usize),
}

impl Line {
    /// The lines of an n×n board: every row from the top, and then every column from the left.
    pub fn all(n: usize) -> impl Iterator<Item = Line> {
        let rows = (0..n).map(Line::Row);
        let columns = (0..n).map(Line::Column);
        rows.chain(columns)
    }

    /// The index of this line in [`Line::all`], which is below 2n.
    pub fn index(self, n: usize) -> usize {
        match self {
            Line::Row(row) => row,
            Line::Column(column) => n + column,
        }
    }

    /// The square that lies `offset` steps from the left end of a row, or from the top of a column.
    pub fn square(self, offset: usize) -> Square {
        match self {
            Line::Row(row) => Square::new(row, offset),
            Line::Column(column) => Square::new(offset, column),
        }
    }
}
