//! A board that is known to solve its problem.

use std::fmt;

use itertools::Itertools;

use super::{Square, Symmetries, Symmetry};

/// n queens, none attacking another. Every `Solution` has been checked against its problem.
///
/// Solutions are ordered by their columns, read from the top row down, and are displayed as a
/// grid of `Q` and `.`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    /// Only the `board` module writes this, so that a `Solution` is valid by construction.
    pub(super) columns: Vec<u32>,
}

impl Solution {
    /// The size of the board.
    pub fn n(&self) -> usize {
        self.columns.len()
    }

    /// The column of each row's queen, from the top row down.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.columns.iter().map(|&column| column as usize)
    }

    /// The column of the queen in `row`; `None` if that is off the board.
    pub fn column(&self, row: usize) -> Option<usize> {
        self.columns.get(row).map(|&column| column as usize)
    }

    /// The squares of the queens, from the top row down.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + '_ {
        self.columns().enumerate().map(Square::from)
    }

    /// Each row as text, such as `".Q.."`, from the top down.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = String> + '_ {
        self.columns().map(|queen| {
            (0..self.n())
                .map(|column| if column == queen { 'Q' } else { '.' })
                .collect()
        })
    }

    /// The least of the board's eight rotations and reflections, so equal for boards of one class.
    ///
    /// It solves the plain puzzle, but need not respect the givens and blocks that this one does.
    #[must_use]
    pub fn canonical(&self) -> Solution {
        Symmetries::ALL.canonical(self, &mut self.clone())
    }

    /// The columns from 1, as in `2 4 1 3`.
    pub(crate) fn vector(&self) -> String {
        self.columns().map(|column| column + 1).join(" ")
    }

    pub(crate) fn has_queen_on(&self, square: Square) -> bool {
        self.columns[square.row] as usize == square.column
    }

    /// Overwrites `image` with this board as `symmetry` moves it. The two have the same size.
    pub(crate) fn map_into(&self, symmetry: Symmetry, image: &mut Solution) {
        for queen in self.queens() {
            let moved = symmetry.apply(queen, self.n());
            image.columns[moved.row] = moved.column as u32;
        }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rows().format("\n"))
    }
}
