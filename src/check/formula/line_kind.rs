//! The four directions in which queens attack each other.

use itertools::Itertools;

use crate::Square;

/// A kind of line on the board. The variants are in the order of [`Square::lines`].
#[derive(Clone, Copy)]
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

    /// The number of the line of this kind through `square`. Each line of an n×n board, of whatever
    /// kind, has a number of its own below 6n.
    pub fn line_through(self, square: Square, n: usize) -> usize {
        square.lines(n)[self as usize]
    }

    /// Whether one line of this kind holds all of `squares`.
    pub fn has_line_through(self, squares: &[Square], n: usize) -> bool {
        let mut lines = squares.iter().map(|&square| self.line_through(square, n));
        lines.all_equal()
    }
}
