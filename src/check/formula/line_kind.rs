//! The four directions in which queens attack each other.

use itertools::Itertools;

use crate::Square;
use crate::board::Line;

/// A kind of line on the board. The variants are in the order of [`Square::lines`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Row,
    Column,
    Diagonal,
    Antidiagonal,
}

impl LineKind {
    pub const ALL: [LineKind; 4] = [
        LineKind::Row,
        LineKind::Column,
        LineKind::Diagonal,
        LineKind::Antidiagonal,
    ];

    /// The kinds of line that have exactly one queen in every solution.
    pub const STRAIGHT: [LineKind; 2] = [LineKind::Row, LineKind::Column];

    /// The kinds of line that a solution may leave empty.
    pub const DIAGONAL: [LineKind; 2] = [LineKind::Diagonal, LineKind::Antidiagonal];

    /// The number of the line of this kind through `square`. Each line of an n×n board, of whatever
    /// kind, has a number of its own below [`number_of_lines`].
    pub fn line_through(self, square: Square, n: usize) -> usize {
        square.lines(n)[self as usize]
    }

    /// The squares of the line of this kind through `square`, including that square.
    pub fn squares_through(self, square: Square, n: usize) -> Vec<Square> {
        match self {
            LineKind::Row => squares_of(Line::Row(square.row), n).collect(),
            LineKind::Column => squares_of(Line::Column(square.column), n).collect(),
            LineKind::Diagonal => Square::on_diagonal(square.diagonal(n), n).collect(),
            LineKind::Antidiagonal => Square::on_antidiagonal(square.antidiagonal(), n).collect(),
        }
    }

    /// Whether one line of this kind holds all of `squares`.
    pub fn has_line_through(self, squares: &[Square], n: usize) -> bool {
        let mut lines = squares.iter().map(|&square| self.line_through(square, n));
        lines.all_equal()
    }
}

/// A bound on the numbers of the lines: n rows, n columns, and fewer than 2n diagonals in each direction.
pub fn number_of_lines(n: usize) -> usize {
    6 * n
}

/// The number of a line that holds all of `squares`. For a single square, that is its row. Returns `None`
/// if there is no such line, or if there are no squares.
pub fn common_line(squares: impl IntoIterator<Item = Square>, n: usize) -> Option<usize> {
    let mut squares = squares.into_iter();
    let mut candidates = squares.next()?.lines(n).map(Some);

    for square in squares {
        for (candidate, line) in candidates.iter_mut().zip(square.lines(n)) {
            if *candidate != Some(line) {
                *candidate = None;
            }
        }
    }
    candidates.into_iter().flatten().next()
}

/// The squares of a row or a column.
pub fn squares_of(line: Line, n: usize) -> impl Iterator<Item = Square> {
    (0..n).map(move |offset| line.square(offset))
}

/// For each line of the board, as [`Square::lines`] numbers them, how many of `squares` are on it.
pub fn count_on_lines(squares: &[Square], n: usize) -> Vec<usize> {
    let mut counts = vec![0; number_of_lines(n)];
    for square in squares {
        for line in square.lines(n) {
            counts[line] += 1;
        }
    }
    counts
}
