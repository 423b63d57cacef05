//! The question that a search answers: a size, pre-placed queens and blocked squares.
//!
//! The methods of [`Problem`] that check a board are in `validator.rs`, and the one that looks up
//! its count is in `published.rs`.

use std::collections::BTreeSet;

use super::square::Square;
use crate::Error;
use crate::limits::{self, Limit};

/// An n×n board, on which some queens may be pre-placed and some squares may be blocked.
///
/// The *plain* puzzle has neither. If pre-placed queens attack each other, or one stands on a
/// blocked square, the problem has no solution.
///
/// ```
/// use queensat::{Problem, Search};
///
/// // Nauck's puzzle of 1850: complete the queens on d5 and b4.
/// let problem = Problem::new(8)?.with_queens([(3, 3), (4, 1)])?;
/// assert_eq!(Search::new(&problem).count()?.complete(), Some(2));
/// # Ok::<(), queensat::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    n: usize,
    queens: BTreeSet<Square>,
    blocks: BTreeSet<Square>,
}

impl Problem {
    /// The plain n×n puzzle.
    ///
    /// # Errors
    ///
    /// If `n` is 0 or above 100 million.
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

    /// Adds pre-placed queens, which every solution must have.
    ///
    /// # Errors
    ///
    /// If a square is off the board, if the board is larger than 10,000, or if the problem would
    /// have more than a million pre-placed queens.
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

    /// Blocks squares, so that no solution has a queen there. Queens still attack across a blocked
    /// square.
    ///
    /// # Errors
    ///
    /// If a square is off the board, if the board is larger than 10,000, or if the problem would
    /// have more than a million blocked squares.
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

    /// The size of the board: its number of rows, of columns, and of queens in a solution.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The pre-placed queens, row by row.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + '_ {
        self.queens.iter().copied()
    }

    /// The blocked squares, row by row.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = Square> + '_ {
        self.blocks.iter().copied()
    }

    /// Whether there are no pre-placed queens and no blocked squares.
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
