//! The rules of `queensat fuzz`: what a [`FuzzReport`] means. The binary reaches them through
//! `internal`.

use super::fuzz::{Failure, FuzzReport};
use super::run::Status;

/// What a run of the fuzzer has shown.
#[derive(Clone, Copy, Debug)]
pub struct FuzzSummary {
    /// The number of cases that the solver has answered correctly. Cases that were dropped as too
    /// hard do not count.
    pub cases: u64,
    /// How the run has ended.
    pub verdict: FuzzVerdict,
}

/// How a run of the fuzzer has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FuzzVerdict {
    /// The solver has a bug. That holds even if the run was stopped afterwards.
    Bug,
    /// The run has come to its end without finding a bug.
    NoBug,
    /// The solver has not finished a single case, so nothing has been shown.
    NoCaseFinished,
    /// The run was stopped before its end, and had found no bug until then.
    Stopped,
}

impl FuzzSummary {
    /// The summary of `report`. A report does not say whether its run was stopped, so the caller does.
    pub fn of(report: &FuzzReport, was_stopped: bool) -> Self {
        let cases = report.satisfiable + report.unsatisfiable;
        let verdict = if report.failure.is_some() {
            FuzzVerdict::Bug
        } else if cases == 0 {
            FuzzVerdict::NoCaseFinished
        } else if was_stopped {
            FuzzVerdict::Stopped
        } else {
            FuzzVerdict::NoBug
        };
        FuzzSummary { cases, verdict }
    }

    /// Whether the run has a result: either a bug, or all of its cases without one.
    pub fn is_complete(&self) -> bool {
        matches!(self.verdict, FuzzVerdict::Bug | FuzzVerdict::NoBug)
    }
}

/// Whether the solver hangs on the formula of `failure`. The fuzzer reports a timeout as a failure
/// only for a formula so small that any method solves it at once.
pub fn is_hang(failure: &Failure) -> bool {
    failure.attempt.status == Status::TimedOut
}
