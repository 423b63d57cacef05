//! The rules of `queensat crosscheck`: what is run on each [`Case`], and what the results mean.
//!
//! The `crosscheck` module compares queensat's own engines, and a [`Tester`] judges an outside
//! solver. This file combines the two. The binary reaches it through `internal`.

use super::cases::Case;
use super::evidence::Evidence;
use super::run::{Attempt, RunResult, Status};
use super::sample::Sample;
use super::tester::Tester;
use crate::error::DetailedError;
use crate::{Comparison, Control, Engine, EngineRun, Error, Search, Task};

/// For a larger board, a bug is saved without a model, which would take too much memory to find.
const LARGEST_BOARD_WITH_ANSWER: usize = 150;

/// Fails if the problem of `search` is too large for one of `engines`, or for the engine that the
/// library would choose. Nothing is searched.
pub fn admit_engines(search: &Search, engines: &[Engine]) -> Result<(), Error> {
    for &engine in engines {
        search.clone().engine(engine).admit(Task::Count)?;
    }
    search.admit(Task::Count)
}

/// Runs the engines, and perhaps an outside solver, on one case at a time.
#[derive(Debug)]
pub struct CaseChecker<'a> {
    /// The engines that the user has named. If there are none, they are chosen for each case.
    pub engines: &'a [Engine],
    /// The outside solver, if there is one.
    pub tester: Option<Tester<'a>>,
    /// The threads, the stop token and the progress callback for the engines.
    pub control: Control<'a>,
}

impl CaseChecker<'_> {
    /// Compares the engines on `case`, and then runs the solver on it.
    ///
    /// Fails if the solver cannot be started or is not understood, since that is not a bug.
    pub fn check(&self, case: Case) -> Result<CaseResult, DetailedError> {
        let mut comparison = None;
        if let Some(engines) = self.engines_for(&case) {
            let search = Search::new(&case.problem)
                .control(self.control.clone())
                .encoding(case.encoding);
            comparison = Some(search.crosscheck(engines)?);
        }

        let mut attempt = None;
        if let Some(tester) = &self.tester {
            let run = tester.attempt(&case)?;
            tester
                .runner
                .check_solver_starts(&run, &self.control.stop)?;
            if run.result == RunResult::Unreadable {
                return Err(tester.runner.not_understood(&run, None));
            }
            attempt = Some(run);
        }

        Ok(CaseResult {
            case,
            comparison,
            attempt,
        })
    }

    /// If `result` shows a bug in the solver, looks for a smaller case that shows it too.
    pub fn shrink_bug(&self, result: CaseResult) -> Result<Option<SolverBug>, Error> {
        let (Some(tester), Some(attempt)) = (&self.tester, result.attempt) else {
            return Ok(None);
        };
        if !attempt.status.is_fault() {
            return Ok(None);
        }
        let (case, attempt) = tester.shrink(result.case, attempt)?;

        // The bug is worth saving even if its correct answer cannot be found.
        let mut sample = None;
        if case.problem.n() <= LARGEST_BOARD_WITH_ANSWER {
            sample = Sample::of_case(&case, &self.control).ok();
        }
        let evidence = Evidence::new(sample.as_ref(), &attempt, &self.control.stop);
        Ok(Some(SolverBug {
            case,
            attempt,
            evidence,
        }))
    }

    /// The engines for `case`, or `None` to run no engines. An empty list lets
    /// [`Search::crosscheck`] choose the engines that are quick enough.
    fn engines_for(&self, case: &Case) -> Option<&[Engine]> {
        // When a solver is under test, engines that nobody has asked for must not slow the test down.
        if self.engines.is_empty() && self.tester.is_some() {
            return case.quick_engines();
        }
        Some(self.engines)
    }
}

/// A small case on which a solver gives a wrong answer or crashes.
#[derive(Debug)]
pub struct SolverBug {
    /// The case, after shrinking.
    pub case: Case,
    /// The solver's run on that case.
    pub attempt: Attempt,
    /// The correct answer, and what the solver has printed.
    pub evidence: Evidence,
}

/// All that was found for one case.
#[derive(Debug)]
pub struct CaseResult {
    /// The case that was checked.
    pub case: Case,
    /// What the engines have found, or `None` if they were left out.
    pub comparison: Option<Comparison>,
    /// The solver's run, or `None` if there is no solver.
    pub attempt: Option<Attempt>,
}

/// What a [`CaseResult`] means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseVerdict {
    /// The engines or the published counts disagree, or the solver is wrong or has crashed.
    Mismatch,
    /// Nothing is wrong, but the solver ran out of time or gave up.
    SolverTimedOut,
    /// The solver is correct, and the engines were left out.
    OnlySolverJudged,
    /// Nothing is wrong, and the engines have listed the same boards.
    BoardsAgree,
    /// Nothing is wrong, but only the engines' counts were compared.
    CountsAgree,
}

impl CaseResult {
    /// What the result means.
    pub fn verdict(&self) -> CaseVerdict {
        let solver_has_failed = self.solver_status().is_some_and(Status::is_fault);
        if solver_has_failed || !self.mismatches().is_empty() {
            return CaseVerdict::Mismatch;
        }
        if self.solver_has_timed_out() {
            return CaseVerdict::SolverTimedOut;
        }

        match &self.comparison {
            None => CaseVerdict::OnlySolverJudged,
            Some(comparison) if comparison.compared_boards() => CaseVerdict::BoardsAgree,
            Some(_) => CaseVerdict::CountsAgree,
        }
    }

    /// Each disagreement among the engines and the published counts, in words.
    pub fn mismatches(&self) -> &[String] {
        match &self.comparison {
            Some(comparison) => comparison.mismatches(),
            None => &[],
        }
    }

    /// The run of the engine or the reference that is called `side`, unless it was left out.
    pub fn run_of(&self, side: &str) -> Option<&EngineRun> {
        let runs = self.comparison.as_ref()?.runs();
        runs.iter().find(|run| run.side == side)
    }

    /// The number of classes, according to the first side that has counted them.
    pub fn classes(&self) -> Option<u128> {
        let runs = self.comparison.as_ref()?.runs();
        runs.iter().find_map(|run| run.classes)
    }

    fn solver_status(&self) -> Option<Status> {
        self.attempt.as_ref().map(|attempt| attempt.status)
    }

    fn solver_has_timed_out(&self) -> bool {
        self.solver_status() == Some(Status::TimedOut)
    }
}

/// The results of all cases so far.
#[derive(Debug)]
pub struct CaseTally {
    /// The number of cases that are to be checked.
    pub total: u64,
    /// The number of cases that have a result.
    pub done: u64,
    /// The number of cases on which the solver ran out of time or gave up.
    pub timeouts: u64,
    /// Whether any case has the verdict [`CaseVerdict::Mismatch`].
    pub has_mismatch: bool,
}

impl CaseTally {
    /// A tally for `total` cases, none of which has been checked.
    pub fn new(total: u64) -> Self {
        CaseTally {
            total,
            done: 0,
            timeouts: 0,
            has_mismatch: false,
        }
    }

    /// Counts the result of one more case.
    pub fn add(&mut self, result: &CaseResult) {
        self.done += 1;
        if result.solver_has_timed_out() {
            self.timeouts += 1;
        }
        if result.verdict() == CaseVerdict::Mismatch {
            self.has_mismatch = true;
        }
    }

    /// Whether every case has been checked, and the solver has not timed out on any.
    pub fn is_complete(&self) -> bool {
        self.done == self.total && self.timeouts == 0
    }

    /// Whether the cross-check is complete and has found nothing wrong.
    pub fn has_passed(&self) -> bool {
        self.is_complete() && !self.has_mismatch
    }
}
