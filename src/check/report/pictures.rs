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
    /// The board with its fault marked, if it is one of the first ten invalid ones and can be drawn.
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
    /// The wrong board that the formula admits, with its fault marked, or else the lost solution.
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
