//! A formula in memory, for a solver that is called as a library.

use std::borrow::Borrow;
use std::fmt;

use super::clauses::{ClauseList, Collector};
use super::shuffle::Shuffle;
use super::{Dimacs, Encoding, Lit};
use crate::board::{Problem, Solution, Square};
use crate::{Error, limits};

impl Encoding {
    /// The formula of `problem` in memory, for a solver of your own.
    ///
    /// # Errors
    ///
    /// If n is above 1,000 or the formula above 50 million clauses.
    pub fn formula(self, problem: &Problem) -> Result<Formula, Error> {
        Formula::new(problem, self, || Ok(()))
    }
}

/// The clauses that [`Encoding::write_dimacs`] writes, and what their variables mean.
///
/// ```
/// use queensat::{Encoding, Problem, Square};
///
/// let formula = Encoding::new().formula(&Problem::new(4)?)?;
/// assert_eq!((formula.variables(), formula.clauses().len()), (16, 84));
/// assert_eq!(formula.variable(Square::new(1, 3)), Some(8));
/// assert_eq!(formula.decode([2, 8, 9, 15])?.to_string(), ".Q..\n...Q\nQ...\n..Q.");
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

    /// The number of variables, auxiliary ones included. They are numbered from 1.
    pub fn variables(&self) -> usize {
        self.variables
    }

    /// The clauses, as DIMACS literals without the closing 0.
    pub fn clauses(&self) -> impl ExactSizeIterator<Item = &[i32]> {
        self.clauses.iter()
    }

    /// The literal that says "a queen stands on `square`"; `None` if that is off the board. It is
    /// negative only in a [shuffled](Encoding::shuffle) formula.
    pub fn variable(&self, square: impl Into<Square>) -> Option<i32> {
        let square: Square = square.into();
        let n = self.problem.n();
        if square.row >= n || square.column >= n {
            return None;
        }
        Some(self.shuffle.image(Lit::queen_on(square, n)).0)
    }

    /// The board of `model`, whose literals may come in any order. A variable that is left out is false.
    ///
    /// # Errors
    ///
    /// [`Error::NotASolution`], if the board does not solve the problem.
    pub fn decode(&self, model: impl IntoIterator<Item: Borrow<i32>>) -> Result<Solution, Error> {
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

        self.problem.check(self.shuffle.queens(&values))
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
