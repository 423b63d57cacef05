//! A formula in memory, for a solver that is called as a library.

use std::borrow::Borrow;
use std::convert::Infallible;
use std::fmt;

use super::{ClauseSink, Dimacs, Encoding, Lit};
use crate::board::{Problem, Solution, Square};
use crate::{Error, limits};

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
    clauses: Clauses,
}

/// Clauses, end to end.
#[derive(Clone)]
struct Clauses {
    literals: Vec<i32>,
    /// Where each clause begins, and then where the last ends.
    bounds: Vec<u32>,
}

impl Formula {
    pub(super) fn new(problem: &Problem, encoding: Encoding) -> Result<Self, Error> {
        let dimacs = Dimacs::new(problem, encoding, &[])?;
        let size = dimacs.size();
        limits::HELD_CLAUSES.check(size.clauses)?;
        let mut clauses = Clauses {
            literals: Vec::with_capacity(size.literals as usize),
            bounds: vec![0],
        };
        let Ok(()) = dimacs.add_clauses(&mut clauses);
        Ok(Formula {
            problem: problem.clone(),
            variables: size.variables as usize,
            clauses,
        })
    }

    /// The number of variables, auxiliary ones included. They are numbered from 1.
    pub fn variables(&self) -> usize {
        self.variables
    }

    /// The clauses, as DIMACS literals without the closing 0.
    pub fn clauses(&self) -> impl ExactSizeIterator<Item = &[i32]> {
        let Clauses { literals, bounds } = &self.clauses;
        bounds
            .windows(2)
            .map(|bounds| &literals[bounds[0] as usize..bounds[1] as usize])
    }

    /// The literal that says "a queen stands on `square`"; `None` if that is off the board.
    pub fn variable(&self, square: impl Into<Square>) -> Option<i32> {
        let Square { row, column } = square.into();
        let n = self.problem.n();
        (row < n && column < n).then(|| (row * n + column + 1) as i32)
    }

    /// The board of `model`, whose literals may come in any order. A variable that is left out is false.
    ///
    /// # Errors
    ///
    /// [`Error::NotASolution`], if the board does not solve the problem.
    pub fn decode(&self, model: impl IntoIterator<Item: Borrow<i32>>) -> Result<Solution, Error> {
        let n = self.problem.n();
        let places = model
            .into_iter()
            .filter_map(|lit| usize::try_from(*lit.borrow()).ok()?.checked_sub(1));
        self.problem.check(
            places
                .filter(|&place| place < n * n)
                .map(|place| (place / n, place % n)),
        )
    }
}

impl ClauseSink for Clauses {
    type Error = Infallible;

    fn add(&mut self, clause: &[Lit]) -> Result<(), Infallible> {
        self.literals.extend(clause.iter().map(|lit| lit.0));
        self.bounds.push(self.literals.len() as u32);
        Ok(())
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
