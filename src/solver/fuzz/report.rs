//! What a run of the fuzzer has found.

use std::time::Duration;

use super::feature::Feature;
use crate::solver::cnf::Cnf;
use crate::solver::evidence::Evidence;
use crate::solver::run::Attempt;

/// The result of [`Tester::fuzz`](crate::solver::Tester::fuzz).
///
/// Look at [`failure`](Self::failure) to see whether a bug was found. If you print the report with
/// `{}`, you get a description of the result, and of each bug with its formula.
#[derive(Clone, Debug, Default)]
#[must_use]
#[non_exhaustive]
pub struct FuzzReport {
    /// The number of satisfiable formulas that the solver answered correctly.
    pub satisfiable: u64,
    /// The number of unsatisfiable formulas that the solver answered correctly.
    pub unsatisfiable: u64,
    /// The number of the [`satisfiable`](Self::satisfiable) formulas for which only the verdict was
    /// checked, because the solver gave no model.
    pub without_model: u64,
    /// The number of formulas that were skipped because they were too hard. They do not count as
    /// bugs.
    pub dropped: u64,
    /// How long the test ran until it found a bug or ended. This does not include the time for
    /// shrinking the formula.
    pub time: Duration,
    /// The part of `time` that was spent in the solver and in its proof checker.
    pub solver_time: Duration,
    /// Descriptions of the unusual features, such as tabs or an empty clause, that the solver
    /// rejected with an error message.
    ///
    /// Rejecting such a feature does not count as a bug, since the solver gives no wrong answer.
    pub refused: Vec<String>,
    /// The bug that was found, or `None` if no bug was found.
    ///
    /// If the solver fails only on unusual formulas, this is the first of
    /// [`unusual_failures`](Self::unusual_failures).
    pub failure: Option<Failure>,
    /// A bug for each unusual feature on which the solver fails.
    pub unusual_failures: Vec<Failure>,
    pub(super) notes: Notes,
}

/// The parts of a report that are not public. Its verdict and its warnings come from them.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub was_stopped: bool,
    /// The number of correct answers to ordinary formulas, and how many of those were unsatisfiable.
    pub ordinary: u64,
    pub ordinary_unsatisfiable: u64,
    /// The number of skipped formulas on which the solver's recursion went too deep.
    pub too_deep: u64,
    /// The number of skipped formulas on which the proof checker ran out of time.
    pub unchecked_proofs: u64,
    /// The unusual features for which the solver's output was not understood.
    pub not_understood: Vec<Feature>,
    /// The unusual features for which there was no time.
    pub untested: Vec<Feature>,
}

/// A bug that [`Tester::fuzz`](crate::solver::Tester::fuzz) has found in a solver, with a small
/// formula that triggers it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The formula on which the solver fails, after shrinking.
    pub formula: Cnf,
    /// The result of running the solver on `formula`.
    ///
    /// The status [`Status::TimedOut`](crate::solver::Status::TimedOut) means that the solver hangs.
    /// A timeout is reported as a bug only if the formula has 16 variables or fewer.
    pub attempt: Attempt,
    /// A description of what is unusual about the formula, such as "an empty clause" or "tabs". It
    /// is `None` for an ordinary formula.
    pub feature: Option<String>,
    /// The same as [`feature`](Self::feature), if that is the layout of the file.
    ///
    /// This field is set only if the solver gives the correct answer for the same clauses in an
    /// ordinary layout.
    pub layout: Option<String>,
    pub(super) evidence: Evidence,
}
