//! Pictures of the boards that show an answer to be wrong.

use crate::Problem;
use crate::check::formula::{Admitted, FormulaGrade, Lost};
use crate::check::list::{Finding, Flaw};
use crate::write::Picture;

/// A report draws boards up to this size.
pub const LARGEST_DRAWN: usize = 32;

/// How many invalid boards of a list keep their queens, so that they can be drawn.
pub const INVALID_BOARDS_DRAWN: u64 = 10;

impl Finding {
    /// Returns a picture of the board, in which the squares that break a rule are marked.
    ///
    /// Only the first ten invalid boards of a list have a picture, and only up to n=32. A duplicate
    /// has none.
    pub fn picture<'a>(&self, problem: &'a Problem) -> Option<Picture<'a>> {
        let Flaw::Invalid(fault) = self.flaw else {
            return None;
        };
        if self.queens.is_empty() {
            return None;
        }

        let board = Picture::of(problem).with_queens(self.queens.iter().copied());
        Some(board.showing(fault))
    }
}

impl FormulaGrade {
    /// Returns a picture of a board that shows what is wrong with the formula.
    ///
    /// If the formula allows a board that is not a solution, the picture shows that board and marks
    /// the squares that break a rule. Otherwise it shows the solution in
    /// [`lost`](FormulaGrade::lost). Returns `None` if nothing was found to be wrong.
    pub fn picture(&self) -> Option<Picture<'_>> {
        if let Some(admitted) = &self.admitted {
            return Some(of_admitted(admitted, &self.problem));
        }
        let lost = self.lost.as_ref()?;
        Some(of_lost(lost, &self.problem))
    }
}

/// The wrong board that a formula admits, with its fault marked.
pub fn of_admitted<'a>(admitted: &Admitted, problem: &'a Problem) -> Picture<'a> {
    Picture::of(problem)
        .with_queens(admitted.queens.iter().copied())
        .showing(admitted.fault)
}

/// The solution that a formula loses.
pub fn of_lost<'a>(lost: &Lost, problem: &'a Problem) -> Picture<'a> {
    Picture::of(problem).with_queens(lost.solution.queens())
}
