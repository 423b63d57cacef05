//! What a [`FuzzReport`] means. The command line and the Python package reach this through
//! `internal`.

use itertools::Itertools;

use super::report::{Failure, FuzzReport};
use crate::solver::evidence::Evidence;
use crate::text::counted;

/// With fewer correct answers than this, it says little that no bug was found.
const FEW_ANSWERS: u64 = 30;

/// What a run of the fuzzer has shown.
#[derive(Debug)]
pub struct FuzzSummary<'a> {
    /// The number of formulas that the solver has answered correctly.
    pub cases: u64,
    /// How the run has ended.
    pub verdict: FuzzVerdict,
    /// Every bug, beginning with [`FuzzReport::failure`].
    pub bugs: Vec<Bug<'a>>,
    /// The reasons why the run says less about the solver than it may seem to.
    pub warnings: Vec<String>,
}

/// A [`Failure`], with what is not public about it.
#[derive(Debug)]
pub struct Bug<'a> {
    /// The formula, and the solver's run on it.
    pub failure: &'a Failure,
    /// "wrong", "crashed" or "hangs".
    pub kind: String,
    /// The correct answer, and what the solver has printed.
    pub evidence: &'a Evidence,
}

/// How a run of the fuzzer has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FuzzVerdict {
    /// The solver has a bug. That holds even if the run was stopped afterwards.
    Bug,
    /// The run has come to its end without finding a bug.
    NoBug,
    /// The solver has not finished a single formula, so nothing has been shown.
    NoCaseFinished,
    /// The run was stopped before its end, and had found no bug until then.
    Stopped,
}

impl<'a> FuzzSummary<'a> {
    /// The summary of `report`.
    pub fn of(report: &'a FuzzReport) -> Self {
        let cases = report.satisfiable + report.unsatisfiable;
        let verdict = if report.failure.is_some() {
            FuzzVerdict::Bug
        } else if cases == 0 {
            FuzzVerdict::NoCaseFinished
        } else if report.notes.was_stopped {
            FuzzVerdict::Stopped
        } else {
            FuzzVerdict::NoBug
        };

        let ordinary = report
            .failure
            .iter()
            .find(|failure| failure.feature.is_none());
        let mut bugs = Vec::new();
        for failure in ordinary.into_iter().chain(&report.unusual_failures) {
            bugs.push(Bug {
                failure,
                kind: failure.attempt.kind_of_bug(),
                evidence: &failure.evidence,
            });
        }

        // After a bug with an ordinary formula, it does not matter how little else was tested.
        let warnings = match ordinary {
            Some(_) => Vec::new(),
            None => warnings(report),
        };
        FuzzSummary {
            cases,
            verdict,
            bugs,
            warnings,
        }
    }

    /// Whether the run has a result: either a bug, or all of its formulas without one.
    pub fn is_complete(&self) -> bool {
        matches!(self.verdict, FuzzVerdict::Bug | FuzzVerdict::NoBug)
    }
}

fn warnings(report: &FuzzReport) -> Vec<String> {
    let mut warnings = Vec::new();
    let notes = &report.notes;

    if notes.ordinary > 0 && notes.ordinary_unsatisfiable == 0 {
        warnings.push(
            "the solver finished no unsatisfiable formula, so half of its job is untested".into(),
        );
    }
    if (1..FEW_ANSWERS).contains(&notes.ordinary) && !notes.was_stopped {
        let formulas = counted(notes.ordinary, "ordinary formula");
        warnings.push(format!(
            "the solver finished only {formulas}, which is too few to find most bugs. Test it \
             for longer"
        ));
    }
    if !report.refused.is_empty() {
        let features = report.refused.join(", ");
        warnings.push(format!(
            "the solver rejects valid DIMACS files that have: {features}"
        ));
    }
    if !notes.not_understood.is_empty() {
        let features = notes.not_understood.iter().join(", ");
        warnings.push(format!(
            "found no answer in the solver's output for files that have: {features}"
        ));
    }
    if !notes.untested.is_empty() && !notes.was_stopped {
        let features = notes.untested.iter().join(", ");
        warnings.push(format!(
            "the test was too short to try formulas that have: {features}"
        ));
    }
    if notes.too_deep > 0 {
        let formulas = counted(notes.too_deep, "large formula");
        warnings.push(format!(
            "the solver's recursion went too deep on {formulas}"
        ));
    }
    if notes.unchecked_proofs > 0 {
        let proofs = counted(notes.unchecked_proofs, "proof");
        warnings.push(format!("the proof checker ran out of time on {proofs}"));
    }
    warnings
}
