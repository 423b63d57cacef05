//! What is asked: a board, its given queens and its blocked squares.

use std::collections::BTreeSet;

use super::{Fault, Solution, Square, Validator};
use crate::Error;
use crate::limits::{self, Limit};

/// An n×n board with queens that are given and squares that are blocked.
///
/// The plain puzzle has neither. Givens that attack each other, or stand on a blocked square,
/// make a problem with no solution.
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

    /// Gives queens that every solution must have.
    ///
    /// # Errors
    ///
    /// If a square is off the board, or the board is larger than 10,000.
    pub fn with_queens(
        mut self,
        squares: impl IntoIterator<Item: Into<Square>>,
    ) -> Result<Self, Error> {
        for square in squares {
            self.queens.insert(self.admit(square.into())?);
            limits::CONSTRAINTS.check(self.queens.len())?;
        }
        Ok(self)
    }

    /// Blocks squares: no solution has a queen there, though queens attack across them.
    ///
    /// # Errors
    ///
    /// If a square is off the board, or the board is larger than 10,000.
    pub fn with_blocks(
        mut self,
        squares: impl IntoIterator<Item: Into<Square>>,
    ) -> Result<Self, Error> {
        for square in squares {
            self.blocks.insert(self.admit(square.into())?);
            limits::CONSTRAINTS.check(self.blocks.len())?;
        }
        Ok(self)
    }

    /// The number of rows, of columns, and of queens in a solution.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The given queens, row by row.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + '_ {
        self.queens.iter().copied()
    }

    /// The blocked squares, row by row.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = Square> + '_ {
        self.blocks.iter().copied()
    }

    /// Whether there are no givens and no blocks.
    pub fn is_plain(&self) -> bool {
        self.queens.is_empty() && self.blocks.is_empty()
    }

    /// Checks that queens on `squares`, in any order, solve the problem.
    ///
    /// ```
    /// let problem = queensat::Problem::new(4)?;
    /// assert!(problem.check([(0, 1), (1, 3), (2, 0), (3, 2)]).is_ok());
    ///
    /// let error = problem.check([(0, 0), (1, 2), (2, 3), (3, 1)]).unwrap_err();
    /// assert_eq!(error.to_string(), "the queens on 2,3 and 3,4 share a diagonal");
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotASolution`], with the reason.
    pub fn check(&self, squares: impl IntoIterator<Item: Into<Square>>) -> Result<Solution, Error> {
        self.validate(squares)
            .map_err(|fault| Error::NotASolution(fault.to_string()))
    }

    /// Like [`Problem::check`], with the reason as a value.
    ///
    /// ```
    /// use queensat::{Fault, Problem, Square};
    ///
    /// let fault = Problem::new(4)?.validate([(0, 0), (1, 2), (2, 3), (3, 1)]).unwrap_err();
    /// assert_eq!(fault, Fault::Attack(Square::new(1, 2), Square::new(2, 3)));
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first fault that is found.
    pub fn validate(
        &self,
        squares: impl IntoIterator<Item: Into<Square>>,
    ) -> Result<Solution, Fault> {
        Validator::new(self).solution_from_squares(squares.into_iter().map(Into::into).collect())
    }

    /// What makes the givens impossible on their own, if anything does.
    pub fn fault_among_givens(&self) -> Option<Fault> {
        super::fault::fault_among_givens(self)
    }

    /// The published number of solutions of a plain board, or of their classes if `unique`: OEIS
    /// A000170 and A002562.
    pub fn published_count(&self, unique: bool) -> Option<u128> {
        super::published::count(self, unique)
    }

    /// Refuses a board with more open rows than `limit`. Givens that share a row count as if they did
    /// not: they leave nothing to search.
    pub(crate) fn admit_open_rows(&self, limit: Limit) -> Result<(), Error> {
        limit.check(self.n.saturating_sub(self.queens.len()))
    }

    pub(crate) fn is_given(&self, square: Square) -> bool {
        self.queens.contains(&square)
    }

    pub(crate) fn is_blocked(&self, square: Square) -> bool {
        self.blocks.contains(&square)
    }

    fn admit(&self, square: Square) -> Result<Square, Error> {
        limits::CONSTRAINED_BOARD.check(self.n)?;
        let Square { row, column } = square;
        if row < self.n && column < self.n {
            Ok(square)
        } else {
            Err(Error::OffBoard {
                row,
                column,
                n: self.n,
            })
        }
    }
}
