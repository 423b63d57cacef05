//! What users of the library learn about one run of a solver.

use std::time::Duration;

use super::result::RunResult;
use crate::solver::cnf::Cnf;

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
    ///
    /// This is also the status if the proof checker gave no verdict on the solver's proof.
    TimedOut,
}

named!(Status { Right = "right", Wrong = "wrong", Crashed = "crashed", TimedOut = "timed out" });

impl Status {
    /// Returns `true` if the status shows a bug in the solver, that is, for [`Status::Wrong`] and
    /// [`Status::Crashed`].
    pub fn is_fault(self) -> bool {
        matches!(self, Status::Wrong | Status::Crashed)
    }

    pub(super) fn of(result: &RunResult) -> Self {
        match result {
            RunResult::Correct => Status::Right,
            RunResult::Wrong(_) => Status::Wrong,
            RunResult::Crashed(_) | RunResult::Rejected | RunResult::Unreadable => Status::Crashed,
            RunResult::GaveUp
            | RunResult::TimedOut
            | RunResult::Undecided
            | RunResult::CheckerFailed
            | RunResult::CheckerTimedOut => Status::TimedOut,
        }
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
    /// checker](crate::solver::Tester::checker) ran, its time is included.
    pub time: Duration,
    /// A description of what queensat has confirmed, or of what went wrong.
    pub reason: String,
    pub(in crate::solver) result: RunResult,
    /// Whether the solver has said that there is no model.
    pub(in crate::solver) is_refutation: bool,
    /// Whether the solver has said that there is a model, and has never printed one.
    pub(in crate::solver) is_model_unchecked: bool,
    pub(in crate::solver) details: Details,
}

/// What a report shows of a run that was not correct. For a correct run it is empty.
#[derive(Clone, Debug, Default)]
pub struct Details {
    /// The reason, without the end of the error output.
    pub cause: String,
    /// Whether the output is not in the standard format, so that we may have misread it.
    pub is_informal: bool,
    /// The model, as we have understood it.
    pub model: Option<Vec<i32>>,
    /// The lines of the error output that say most about the failure.
    pub error_excerpt: Vec<String>,
    pub output: String,
    pub errors: String,
}

impl Attempt {
    /// Whether this run on `formula` shows that the solver hangs.
    pub(in crate::solver) fn is_hang(&self, formula: &Cnf) -> bool {
        self.result == RunResult::TimedOut && formula.is_tiny()
    }

    /// Rewrites the reason of a run that has timed out after `limit` on a tiny formula.
    pub(in crate::solver) fn describe_as_hang(&mut self, limit: Duration) {
        self.reason = format!(
            "the solver gave no answer within {limit:?}, although the formula is very small"
        );
        self.details.cause.clone_from(&self.reason);
    }

    /// One word for a run that shows a bug.
    pub(in crate::solver) fn kind_of_bug(&self) -> String {
        match self.status {
            Status::TimedOut => "hangs".into(),
            status => status.to_string(),
        }
    }
}
