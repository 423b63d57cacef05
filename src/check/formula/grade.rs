//! The public result of checking a formula, and its witnesses.

use super::outcome::Undecided;
use crate::check::mark::Mark;
use crate::{Fault, Problem, Solution, Square};

/// The result of [`Checker::formula`](crate::check::Checker::formula). It is displayed as its verdict.
///
/// If a formula fails under a guessed numbering of the squares, and nothing confirms the guess, the
/// mark is [`Mark::Unfinished`]. The witnesses are then those that the formula has if the guess is correct.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FormulaGrade {
    /// A model that is not a solution.
    pub admitted: Option<Admitted>,
    /// A solution that is not a model, or a class of which the formula does not keep exactly one member.
    pub lost: Option<Lost>,
    /// Which variables were taken to be the squares, in words.
    pub numbering: String,
    /// What strict solvers may refuse in the file, each with its first line.
    pub untidy: Vec<String>,
    /// The attacking pairs that only the rest of a board of this size rules out, in words.
    pub fragile: Option<String>,
    /// Why it is not known whether a wrong board is admitted, or `None` if it is known.
    pub(in crate::check) admitted_undecided: Option<Undecided>,
    /// Why it is not known whether a solution is lost, or `None` if it is known.
    pub(in crate::check) lost_undecided: Option<Undecided>,
    /// The numbering in words, if it is a guess.
    pub(in crate::check) guess: Option<String>,
    /// Whether the witnesses may be due to a wrong guess.
    pub(in crate::check) is_in_doubt: bool,
    /// Whether a stop has cut short the review of a failure.
    pub(in crate::check) was_review_stopped: bool,
    /// Whether the verdict on a correct formula can leave out the guess.
    pub(in crate::check) is_numbering_obvious: bool,
    pub(in crate::check) problem: Problem,
    /// Whether the formula had to keep one solution of each class.
    pub(in crate::check) unique: bool,
}

impl FormulaGrade {
    /// The overall result.
    pub fn mark(&self) -> Mark {
        let has_witness = self.admitted.is_some() || self.lost.is_some();
        if has_witness && !self.is_in_doubt {
            Mark::Wrong
        } else if self.is_finished() {
            Mark::Right
        } else {
            Mark::Unfinished
        }
    }

    /// Whether both questions were decided: whether the formula admits a wrong board, and whether it
    /// loses a solution.
    pub fn is_finished(&self) -> bool {
        self.admitted_undecided.is_none() && self.lost_undecided.is_none() && !self.is_in_doubt
    }

    /// Whether a stop or a timeout has cut some step of the check short.
    pub(crate) fn was_stopped(&self) -> bool {
        self.admitted_undecided == Some(Undecided::Stopped)
            || self.lost_undecided == Some(Undecided::Stopped)
            || self.was_review_stopped
    }
}

/// A board that a formula admits, and that is not a solution. Every clause has been seen to allow it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Admitted {
    /// The queens of the board.
    pub queens: Vec<Square>,
    /// What is wrong with the board.
    pub fault: Fault,
    /// All that the formula fails to forbid, in words.
    pub summary: Option<String>,
}

/// A solution that a formula loses.
///
/// If the formula must keep one solution of each class, it either loses the whole class of this
/// solution, or keeps both this solution and its `twin`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lost {
    /// The solution.
    pub solution: Solution,
    /// The line and the literals of each clause that excludes the solution. Line 0 stands for a queen
    /// on a square without a variable.
    pub clauses: Vec<(u64, Vec<i32>)>,
    /// Another member of the solution's class, if both are models where only one may be.
    pub twin: Option<Solution>,
}

impl Lost {
    /// A witness that has no clauses and no twin yet.
    pub(super) fn new(solution: Solution) -> Self {
        Lost {
            solution,
            clauses: Vec::new(),
            twin: None,
        }
    }
}
