//! The rules of `queensat fuzz --replay`, which runs a solver on formulas that are in files. The
//! binary reaches them through `internal`.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use super::cnf::Cnf;
use super::evidence::load_answer;
use super::layout::Layout;
use super::run::{Input, RunResult, check_checker_works};
use super::sample::{Effort, Sample};
use super::tester::Tester;
use crate::error::DetailedError;
use crate::limits;
use crate::read::{CnfFile, Untidiness};

/// A formula that has been read from a file, with its answer if that is saved beside it.
#[derive(Debug)]
pub struct SavedFormula {
    sample: Sample,
    /// Whether the solver gets a clean copy of the file, because that is not standard DIMACS.
    pub is_rewritten: bool,
}

/// The run of a solver on a [`SavedFormula`].
#[derive(Debug)]
pub struct Replayed {
    /// What the run has shown.
    pub verdict: ReplayVerdict,
    /// What has been confirmed, or what has gone wrong.
    pub reason: String,
    /// The solver's time.
    pub time: Duration,
    /// Whether only the verdict was checked, because the solver gave no model.
    pub lacks_model: bool,
    /// What the user must change, if the verdict is [`ReplayVerdict::Unreadable`].
    pub error: Option<DetailedError>,
}

/// What a run on a file has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayVerdict {
    /// The solver's answer is correct.
    Correct,
    /// The solver's answer is wrong.
    Wrong,
    /// The solver has crashed, or has rejected the file.
    Crashed,
    /// The solver has run out of time on a tiny formula.
    Hangs,
    /// The solver or its proof checker has run out of time.
    TimedOut,
    /// The solver has given up, or its answer could not be checked in time.
    Undecided,
    /// The file or the solver's output cannot be read.
    Unreadable,
}

named!(ReplayVerdict {
    Correct = "correct",
    Wrong = "wrong",
    Crashed = "crashed",
    Hangs = "hangs",
    TimedOut = "timed out",
    Undecided = "undecided",
    Unreadable = "unreadable"
});

impl ReplayVerdict {
    /// Whether it shows a bug in the solver.
    pub fn is_bug(self) -> bool {
        matches!(self, Self::Wrong | Self::Crashed | Self::Hangs)
    }
}

impl SavedFormula {
    /// Reads the DIMACS file at `path`.
    pub fn read(path: &Path) -> Result<Self, DetailedError> {
        let file = File::open(path)?;
        limits::REPLAYED_BYTES.check(file.metadata()?.len())?;

        // A pipe does not tell its size in advance.
        let mut bytes = Vec::new();
        file.take(limits::REPLAYED_BYTES.max + 1)
            .read_to_end(&mut bytes)?;
        limits::REPLAYED_BYTES.check(bytes.len())?;

        let file = CnfFile::read(bytes.as_slice())?;
        let clauses = file.clauses.iter().map(<[i32]>::to_vec).collect();
        let mut cnf = Cnf::new(file.variables as usize, clauses);

        // The layout may be what shows a bug, so the solver gets the file as it is if it can.
        if let Ok(text) = String::from_utf8(bytes)
            && is_standard_dimacs(&text, &file)
        {
            cnf.layout = Layout::Verbatim(text);
        }

        let mut sample = Sample::of(cnf);
        load_answer(&mut sample, path);
        let is_rewritten = !matches!(sample.cnf.layout, Layout::Verbatim(_));
        Ok(SavedFormula {
            sample,
            is_rewritten,
        })
    }

    /// Runs the solver of `tester` on the formula. Fails if the solver or its checker does not work.
    pub fn replay(mut self, tester: &Tester) -> Result<Replayed, DetailedError> {
        let runner = &tester.runner;
        let control = tester.control.without_progress().start()?;

        self.sample.effort = Effort::Within(runner.limit);
        let mut attempt = runner.run(Input::Formula(&self.sample), runner.limit, &control)?;
        runner.check_solver_starts(&attempt, &control.stop)?;

        let cnf = &self.sample.cnf;
        check_checker_works(&attempt, cnf)?;

        let verdict = match attempt.result {
            RunResult::Correct => ReplayVerdict::Correct,
            RunResult::Wrong(_) => ReplayVerdict::Wrong,
            RunResult::Crashed(_) | RunResult::Rejected => ReplayVerdict::Crashed,
            RunResult::TimedOut if attempt.is_hang(cnf) => ReplayVerdict::Hangs,
            // Only timeouts get here, since a checker that fails has caused an error above.
            RunResult::TimedOut | RunResult::CheckerTimedOut | RunResult::CheckerFailed => {
                ReplayVerdict::TimedOut
            }
            RunResult::GaveUp | RunResult::Undecided => ReplayVerdict::Undecided,
            RunResult::Unreadable => ReplayVerdict::Unreadable,
        };

        if verdict == ReplayVerdict::Hangs {
            attempt.describe_as_hang(runner.limit);
        }
        let is_unreadable = verdict == ReplayVerdict::Unreadable;
        Ok(Replayed {
            verdict,
            error: is_unreadable.then(|| runner.not_understood(&attempt, None)),
            time: attempt.time,
            lacks_model: attempt.is_model_unchecked && verdict == ReplayVerdict::Correct,
            reason: attempt.reason,
        })
    }
}

/// Whether a correct solver must be able to read `text`, which has been read as `file`.
fn is_standard_dimacs(text: &str, file: &CnfFile) -> bool {
    // SATLIB's files end with the lines `%` and `0`, which most solvers reject.
    let has_satlib_ending = text.lines().any(|line| line.trim_start().starts_with('%'));
    let is_plain_text = text.is_ascii() && !text.contains(['\r', '\0']);

    let mut untidiness = file.untidy.in_order().into_iter();
    is_plain_text && !has_satlib_ending && untidiness.all(|(kind, _)| is_allowed_by_dimacs(kind))
}

fn is_allowed_by_dimacs(untidiness: Untidiness) -> bool {
    matches!(
        untidiness,
        Untidiness::BlankLine
            | Untidiness::CommentAfterHeader
            | Untidiness::NoFinalLineEnd
            | Untidiness::StraySpaces
    )
}
