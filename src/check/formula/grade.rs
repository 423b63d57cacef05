//! The public result of checking a formula, and its witnesses.

use super::outcome::Undecided;
use crate::check::mark::Mark;
use crate::check::wording::Wording;
use crate::{Fault, Problem, Solution, Square};

/// The result of checking a formula with [`Checker::formula`](crate::check::Checker::formula) or
/// [`Checker::clauses`](crate::check::Checker::clauses).
///
/// A formula can be wrong in two ways, and the grade has a field for a counterexample of each kind:
///
/// - The formula allows a board that is not a solution. See [`admitted`](Self::admitted).
/// - The formula excludes a valid solution. See [`lost`](Self::lost).
///
/// If you print the grade with `{}`, you get the verdict and its reason.
///
/// # Guessed numberings
///
/// The checker needs to know the *numbering*, which says which variable belongs to which square. If
/// neither you nor the comments in the file give the numbering, the checker guesses it.
///
/// A wrong guess can make a correct formula look wrong. So if the formula fails and nothing
/// confirms the guess, the mark is [`Mark::Unfinished`]. The counterexamples are then valid only if
/// the guess is correct. To avoid guessing, use
/// [`Checker::variables`](crate::check::Checker::variables).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FormulaGrade {
    /// A board that the formula allows although it is not a solution, if the check found one.
    pub admitted: Option<Admitted>,
    /// A valid solution that the formula excludes, if the check found one.
    ///
    /// With [`unique`](crate::check::Checker::unique), this field instead shows a symmetry class
    /// from which the formula allows no solution, or more than one.
    pub lost: Option<Lost>,
    /// A description of which variables the checker used for which squares.
    pub numbering: String,
    /// Flaws in the file that a strict SAT solver may reject, such as a missing header.
    ///
    /// Each string describes one kind of flaw, and gives the first line that has it. These flaws do
    /// not make the check fail.
    pub untidy: Vec<String>,
    /// A description of the pairs of attacking queens that make the formula fragile, if there are
    /// any.
    ///
    /// A formula is *fragile* if it does not directly forbid some pairs of attacking queens. At
    /// this size no model has such a pair, but only because the remaining queens cannot be placed.
    /// So the encoder may be wrong for other sizes.
    pub fragile: Option<String>,
    /// The sentences of [`Admitted::summary`], one by one.
    pub(in crate::check) missing_constraints: Vec<String>,
    /// What the first few clauses of [`Lost::clauses`] say about the board, in words.
    pub(in crate::check) clause_meanings: Vec<String>,
    /// Whether the formula loses a solution, and has been shown to have no model at all.
    pub(in crate::check) is_unsatisfiable: bool,
    /// A description of each common mistake that may explain the failure.
    pub(crate) hints: Vec<String>,
    /// The size that the formula seems to be written for, if it fails and that is another size.
    pub(crate) other_size: Option<usize>,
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
    pub(in crate::check) wording: Wording,
}

impl FormulaGrade {
    /// Returns the overall result, which is [`Mark::Right`] if the formula is correct.
    pub fn mark(&self) -> Mark {
        if self.has_witness() && !self.is_in_doubt {
            Mark::Wrong
        } else if self.is_finished() {
            Mark::Right
        } else {
            Mark::Unfinished
        }
    }

    /// Returns `true` if the check has a definite answer to both of its questions.
    ///
    /// The first question is whether the formula allows a board that is not a solution. The second
    /// is whether it excludes a valid solution.
    pub fn is_finished(&self) -> bool {
        self.admitted_undecided.is_none() && self.lost_undecided.is_none() && !self.is_in_doubt
    }

    /// Whether a board has been found that shows a mistake, perhaps only under a guessed numbering.
    pub(in crate::check) fn has_witness(&self) -> bool {
        self.admitted.is_some() || self.lost.is_some()
    }

    /// Whether a stop or a timeout has cut some step of the check short.
    pub(crate) fn was_stopped(&self) -> bool {
        self.admitted_undecided == Some(Undecided::Stopped)
            || self.lost_undecided == Some(Undecided::Stopped)
            || self.was_review_stopped
    }
}

/// A board that a formula allows although it is not a solution.
///
/// Before it reports the board, the checker confirms that every clause of the formula allows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Admitted {
    /// The squares on which the board has queens.
    pub queens: Vec<Square>,
    /// The rule that the board breaks.
    pub fault: Fault,
    /// A description of all the constraints that are missing from the formula, if one is available.
    ///
    /// For example, it says how many pairs of attacking queens the formula does not forbid.
    pub summary: Option<String>,
}

/// A valid solution that a formula excludes.
///
/// With [`unique`](crate::check::Checker::unique), a formula must allow exactly one solution from
/// each symmetry class. This type then describes one of two mistakes:
///
/// - If `twin` is `None`, the formula excludes every solution in the symmetry class of `solution`.
/// - Otherwise the formula allows both `solution` and `twin`, which are in the same symmetry class.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lost {
    /// The solution that shows the mistake.
    pub solution: Solution,
    /// The clauses that exclude the solution, each as its line number and its literals.
    ///
    /// The line number 0 does not refer to a clause in the file. It means that the solution has a
    /// queen on a square that has no variable.
    ///
    /// The list is empty if there is a `twin`.
    pub clauses: Vec<(u64, Vec<i32>)>,
    /// A second solution from the same symmetry class, if the formula allows both solutions but
    /// should allow only one.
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
