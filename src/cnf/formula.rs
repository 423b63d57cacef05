//! A formula in memory, for a solver that is called as a library.

use std::borrow::Borrow;
use std::fmt;

use super::clauses::{ClauseList, Collector};
use super::shuffle::Shuffle;
use super::{Dimacs, Encoding, Lit};
use crate::board::{Fault, Problem, Solution, Square};
use crate::{Error, limits};

impl Encoding {
    /// Builds the formula of `problem` in memory, so that you can pass its clauses to your own
    /// solver.
    ///
    /// # Errors
    ///
    /// Returns [`Error::TooLarge`] if n is above 1,000, or if the formula has more than 50 million
    /// clauses.
    pub fn formula(self, problem: &Problem) -> Result<Formula, Error> {
        Formula::new(problem, self, || Ok(()))
    }
}

/// The formula of a problem, held in memory for a SAT solver that you call from Rust.
///
/// You get a `Formula` from [`Encoding::formula`]. It has the same clauses that
/// [`Encoding::write_dimacs`] writes. It also knows which variable belongs to which square, so it
/// can turn a solver's model back into a board.
///
/// ```
/// use queensat::{Encoding, Problem, Square};
///
/// let formula = Encoding::new().formula(&Problem::new(4)?)?;
/// assert_eq!(formula.variables(), 16);
/// assert_eq!(formula.clauses().len(), 84);
///
/// // Variable 8 is true if there is a queen in row 1 and column 3.
/// assert_eq!(formula.variable(Square::new(1, 3)), Some(8));
///
/// // Suppose that a solver finds the model in which variables 2, 8, 9 and 15 are true.
/// let solution = formula.decode([2, 8, 9, 15])?;
/// assert_eq!(solution.to_string(), ".Q..\n...Q\nQ...\n..Q.");
/// # Ok::<(), queensat::Error>(())
/// ```
#[derive(Clone)]
pub struct Formula {
    problem: Problem,
    variables: usize,
    clauses: ClauseList,
    shuffle: Shuffle,
}

impl Formula {
    /// Makes the formula. It calls `poll` now and then, and ends if that fails.
    pub(crate) fn new(
        problem: &Problem,
        encoding: Encoding,
        poll: impl FnMut() -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let dimacs = Dimacs::new(problem, encoding)?;
        let size = dimacs.size();
        limits::HELD_CLAUSES.check(size.clauses)?;

        let mut collector = Collector {
            clauses: ClauseList::with_capacity(size),
            poll,
        };
        dimacs.add_clauses(&mut collector)?;
        Ok(Formula {
            problem: problem.clone(),
            variables: size.variables as usize,
            clauses: collector.clauses,
            shuffle: dimacs.shuffle(),
        })
    }

    /// Returns the number of variables, including any auxiliary variables. Variables are numbered
    /// from 1.
    pub fn variables(&self) -> usize {
        self.variables
    }

    /// Returns the clauses, each as a slice of literals.
    ///
    /// As in DIMACS, the literal `5` says that variable 5 is true, and `-5` says that it is false.
    /// Unlike in DIMACS, a clause does not end with 0.
    pub fn clauses(&self) -> impl ExactSizeIterator<Item = &[i32]> {
        self.clauses.iter()
    }

    /// Returns the literal that says "there is a queen on `square`", or `None` if the square is not
    /// on the board.
    ///
    /// The literal is positive, except in a [shuffled](Encoding::shuffle) formula, where it may be
    /// negative.
    pub fn variable(&self, square: impl Into<Square>) -> Option<i32> {
        let square: Square = square.into();
        let n = self.problem.n();
        if square.row >= n || square.column >= n {
            return None;
        }
        Some(self.shuffle.image(Lit::queen_on(square, n)).0)
    }

    /// Turns a solver's model into a board, and checks that the board is a solution.
    ///
    /// `model` is a list of literals, in any order. A variable that is not in the list counts as
    /// false, so it is enough to pass the true variables.
    ///
    /// # Errors
    ///
    /// Returns [`Error::NotASolution`] if the board does not solve the problem.
    pub fn decode(&self, model: impl IntoIterator<Item: Borrow<i32>>) -> Result<Solution, Error> {
        self.decode_or_fault(model).map_err(Fault::into_error)
    }

    /// Does the work of [`Formula::decode`].
    pub(crate) fn decode_or_fault(
        &self,
        model: impl IntoIterator<Item: Borrow<i32>>,
    ) -> Result<Solution, Fault> {
        // Only the first n² variables are squares, so the others are left out.
        let mut values = vec![None; self.problem.n().pow(2)];
        for lit in model {
            let lit = Lit(*lit.borrow());
            if lit.0 > 0
                && let Some(value) = values.get_mut(lit.index())
            {
                *value = Some(true);
            }
        }

        self.problem.validate(self.shuffle.queens(&values))
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Formula")
            .field("variables", &self.variables)
            .field("clauses", &self.clauses().len())
            .finish_non_exhaustive()
    }
}
