//! The question that a search answers: a size, pre-placed queens and blocked squares.
//!
//! The methods of [`Problem`] that check a board are in `validator.rs`, and the one that looks up
//! its count is in `published.rs`.

use std::collections::BTreeSet;

use super::square::Square;
use crate::Error;
use crate::limits::{self, Limit};

/// An N-Queens problem: a board size, perhaps with pre-placed queens and blocked squares.
///
/// Every solution must contain the *pre-placed queens*, and must have no queen on a *blocked
/// square*. A problem that has neither is called *plain*. It is the classic N-Queens problem.
///
/// To solve a problem, pass it to a [`Search`](crate::Search):
///
/// ```
/// use queensat::{Problem, Search};
///
/// // Nauck's puzzle of 1850: two queens stand on d5 and b4, and you must place the other six.
/// let problem = Problem::new(8)?.with_queens([(3, 3), (4, 1)])?;
/// assert_eq!(Search::new(&problem).count()?.complete(), Some(2));
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// You may pre-place queens that attack each other, or pre-place a queen on a blocked square. This
/// is not an error, but the problem then has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    n: usize,
    queens: BTreeSet<Square>,
    blocks: BTreeSet<Square>,
}

impl Problem {
    /// Creates the problem for an n×n board, with no pre-placed queens and no blocked squares.
    ///
    /// # Errors
    ///
    /// - [`Error::EmptyBoard`] if `n` is 0.
    /// - [`Error::TooLarge`] if `n` is above 100 million.
    pub fn new(n: usize) -> Result<Self, Error> {
        if n == 0 {
            return Err(Error::EmptyBoard);
        }
        limits::BOARD.check(n)?;

        Ok(Problem {
            n,
            queens: BTreeSet::new(),
            blocks: BTreeSet::new(),
        })
    }

    /// Adds pre-placed queens, which every solution must contain.
    ///
    /// Each square is a [`Square`] or a pair `(row, column)`, counted from 0.
    ///
    /// # Errors
    ///
    /// - [`Error::OffBoard`] if a square is not on the board.
    /// - [`Error::TooLarge`] if n is above 10,000, or if the problem would have more than a million
    ///   pre-placed queens.
    pub fn with_queens(
        mut self,
        squares: impl IntoIterator<Item: Into<Square>>,
    ) -> Result<Self, Error> {
        for square in squares {
            let square = square.into();
            self.check_can_constrain(square)?;
            self.queens.insert(square);
            limits::CONSTRAINTS.check(self.queens.len())?;
        }
        Ok(self)
    }

    /// Adds blocked squares, on which no solution may have a queen.
    ///
    /// Each square is a [`Square`] or a pair `(row, column)`, counted from 0. A blocked square is
    /// not a wall, so queens still attack each other across it.
    ///
    /// # Errors
    ///
    /// - [`Error::OffBoard`] if a square is not on the board.
    /// - [`Error::TooLarge`] if n is above 10,000, or if the problem would have more than a million
    ///   blocked squares.
    pub fn with_blocks(
        mut self,
        squares: impl IntoIterator<Item: Into<Square>>,
    ) -> Result<Self, Error> {
        for square in squares {
            let square = square.into();
            self.check_can_constrain(square)?;
            self.blocks.insert(square);
            limits::CONSTRAINTS.check(self.blocks.len())?;
        }
        Ok(self)
    }

    /// Returns the size of the board. The board has n rows and n columns, and a solution has n
    /// queens.
    pub fn n(&self) -> usize {
        self.n
    }

    /// Returns the squares of the pre-placed queens, row by row from the top left.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + '_ {
        self.queens.iter().copied()
    }

    /// Returns the blocked squares, row by row from the top left.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = Square> + '_ {
        self.blocks.iter().copied()
    }

    /// Returns true if the problem has no pre-placed queens and no blocked squares.
    pub fn is_plain(&self) -> bool {
        self.queens.is_empty() && self.blocks.is_empty()
    }

    /// Whether a queen is pre-placed on `square`.
    pub(crate) fn is_given(&self, square: Square) -> bool {
        self.queens.contains(&square)
    }

    /// Whether `square` is blocked.
    pub(crate) fn is_blocked(&self, square: Square) -> bool {
        self.blocks.contains(&square)
    }

    /// Fails if the number of rows without a pre-placed queen is above `limit`.
    ///
    /// Each queen is taken to fill a row of its own. If two share a row, the count is too low, but
    /// that does no harm: such a problem leaves nothing to search.
    pub(crate) fn check_open_rows(&self, limit: Limit) -> Result<(), Error> {
        let open_rows = self.n.saturating_sub(self.queens.len());
        limit.check(open_rows)
    }

    /// Fails if the board is too large to have pre-placed queens or blocked squares, or if `square`
    /// is not on the board.
    fn check_can_constrain(&self, square: Square) -> Result<(), Error> {
        limits::CONSTRAINED_BOARD.check(self.n)?;

        if !square.is_on_board(self.n) {
            return Err(Error::OffBoard {
                row: square.row,
                column: square.column,
                n: self.n,
            });
        }
        Ok(())
    }
}
