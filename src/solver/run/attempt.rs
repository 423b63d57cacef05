//! What users of the library learn about one run of a solver.

use std::time::Duration;

/// The overall result of running a solver on one formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The solver's answer is correct.
    Right,
    /// The solver's answer is wrong.
    Wrong,
    /// The solver crashed.
    ///
    /// This means that it ended without a complete answer, was killed by a signal, or returned an
    /// unexpected exit code. The expected codes are 0, 10 (satisfiable), 20 (unsatisfiable) and 30
    /// (which the solver clasp returns after listing all models).
    Crashed,
    /// The solver said that it gave up, or it reached its time limit and queensat ended it.
    TimedOut,
}

named!(Status { Right = "right", Wrong = "wrong", Crashed = "crashed", TimedOut = "timed out" });

impl Status {
    /// Returns `true` if the status shows a bug in the solver, that is, for [`Status::Wrong`] and
    /// [`Status::Crashed`].
    pub fn is_fault(self) -> bool {
        matches!(self, Status::Wrong | Status::Crashed)
    }
}

/// The result of running a solver on one formula.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// Whether the solver was correct, was wrong, crashed or timed out.
    pub status: Status,
    /// How long the solver ran.
    ///
    /// This does not include the time that queensat took to check the answer. If a [proof
    /// checker](Tester::checker) ran, its time is included.
    pub time: Duration,
    /// A description of what queensat has confirmed, or of what went wrong.
    pub reason: String,
    /// Whether it was we who ended it.
    pub(in crate::solver) was_ended: bool,
    /// Whether it has said that there is no model.
    pub(in crate::solver) is_refutation: bool,
}
