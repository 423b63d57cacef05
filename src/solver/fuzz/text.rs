//! A [`FuzzReport`] in words. The command line, Rust and Python all show this text.

use std::fmt::{self, Formatter};

use itertools::Itertools;

use super::report::FuzzReport;
use super::summary::{Bug, FuzzSummary, FuzzVerdict};
use crate::program::last_lines;
use crate::solver::cnf::Cnf;
use crate::text::counted;

/// What a report says about a solver that prints no models.
pub const NO_MODEL_NOTE: &str = "Note: found no model in the solver's answers, so only its \
    verdicts were checked. To have a model checked, print it after the verdict, in a form such as \
    `1 -2 3`.";

/// The same for a solver in Python.
const NO_MODEL_NOTE_FOR_PYTHON: &str = "Note: the solver returned no model, so only its verdicts \
    were checked. To have a model checked, return it in place of True.";

/// A formula is shown if it has at most this many lines, which together would fit on a terminal.
const MOST_LINES_SHOWN: usize = 30;
const MOST_BYTES_SHOWN: usize = 80 * MOST_LINES_SHOWN;

/// The most literals of a model that are shown.
const MOST_LITERALS_SHOWN: usize = 40;

/// The lines of a traceback that are shown in a list of several bugs: the place, its code, and the
/// message.
const SHORT_EXCERPT: usize = 3;
const WHOLE_EXCERPT: usize = usize::MAX;

/// The text of a report.
#[derive(Debug)]
pub struct ReportText<'a> {
    /// The report that is described.
    pub report: &'a FuzzReport,
    /// Who reads it.
    pub audience: Audience<'a>,
}

/// From where the fuzzer was called.
#[derive(Clone, Copy, Debug)]
pub enum Audience<'a> {
    /// The command line, which has saved the bugs in these places, unless that has failed. Its text
    /// has no warnings, because they go to standard error.
    CommandLine(&'a [SavedAt]),
    /// A Rust program.
    Rust,
    /// A Python program, whose solver takes a list of clauses.
    Python,
}

/// Where a bug is saved.
#[derive(Debug)]
pub struct SavedAt {
    /// The path of the bug's folder.
    pub folder: String,
    /// The path of the formula.
    pub formula: String,
    /// A line for a shell that runs the solver on the formula.
    pub command: String,
}

impl fmt::Display for FuzzReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = ReportText {
            report: self,
            audience: Audience::Rust,
        };
        text.fmt(f)
    }
}

impl fmt::Display for ReportText<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let summary = FuzzSummary::of(self.report);
        match summary.bugs.first() {
            Some(bug) if bug.failure.feature.is_none() => {
                self.write_ordinary_bug(bug, summary.cases, f)?
            }
            _ => write_statistics(self.report, &summary, self.audience, f)?,
        }

        if !self.report.unusual_failures.is_empty() {
            self.write_unusual_bugs(&summary.bugs, f)?;
        }
        if !matches!(self.audience, Audience::CommandLine(_)) {
            for warning in &summary.warnings {
                writeln!(f, "Warning: {warning}.")?;
            }
        }
        Ok(())
    }
}

impl ReportText<'_> {
    fn write_ordinary_bug(
        &self,
        bug: &Bug,
        correct_answers: u64,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let failure = bug.failure;
        match correct_answers {
            0 if self.report.dropped == 0 => writeln!(f, "Found a bug in the first formula.")?,
            0 => writeln!(f, "Found a bug.")?,
            answers => writeln!(
                f,
                "Found a bug after {}.",
                counted(answers, "correct answer")
            )?,
        }
        write_cause(bug, WHOLE_EXCERPT, f)?;
        writeln!(f)?;

        let size = describe_size(&failure.formula);
        let saved = self.audience.saved(0);
        match saved {
            Some(saved) => {
                writeln!(
                    f,
                    "A formula that shows the bug is saved in {}.",
                    saved.formula
                )?;
                write!(f, "It has {size}")?;
            }
            None => write!(f, "A formula that shows the bug has {size}")?,
        }
        match self.audience.short_text(&failure.formula) {
            Some(text) => writeln!(f, ":\n{text}")?,
            None => writeln!(f, ".")?,
        }

        if let Some(saved) = saved {
            writeln!(f)?;
            if bug.evidence.has_answer() {
                writeln!(
                    f,
                    "The same folder has the correct answer, and what the solver printed."
                )?;
            }
            writeln!(f, "To see the bug again, run:\n{}", saved.command)?;
        }
        Ok(())
    }

    fn write_unusual_bugs(&self, bugs: &[Bug], f: &mut Formatter<'_>) -> fmt::Result {
        for (index, bug) in bugs.iter().enumerate() {
            let failure = bug.failure;
            let Some(feature) = &failure.feature else {
                continue;
            };
            writeln!(f, "\nThe solver fails on a formula that has: {feature}")?;
            write_cause(bug, SHORT_EXCERPT, f)?;

            if let Some(text) = self.audience.short_text(&failure.formula) {
                writeln!(f, "The formula is:")?;
                for line in text.lines() {
                    writeln!(f, "    {line}")?;
                }
            }
            if let Some(saved) = self.audience.saved(index) {
                writeln!(f, "To see the bug again, run: {}", saved.command)?;
            }
        }

        writeln!(
            f,
            "\nSuch formulas are valid, but your solver may never meet one. Use {} to leave \
             all of them out.",
            self.audience.tidy_setting()
        )
    }
}

/// Writes the verdict of a run with no bug in an ordinary formula, and how much it has tested.
fn write_statistics(
    report: &FuzzReport,
    summary: &FuzzSummary,
    audience: Audience,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let formulas = counted(summary.cases, "formula");
    match summary.verdict {
        FuzzVerdict::Bug => writeln!(f, "Found a bug, but only with unusual formulas.")?,
        FuzzVerdict::NoBug => writeln!(f, "Found no bug in {formulas}.")?,
        FuzzVerdict::NoCaseFinished => writeln!(f, "No formula was finished.")?,
        FuzzVerdict::Stopped => writeln!(f, "Stopped early, after {formulas}.")?,
    }

    if summary.cases > 0 {
        writeln!(
            f,
            "Correct answers: {} satisfiable and {} unsatisfiable, in {:.1} s.",
            report.satisfiable,
            report.unsatisfiable,
            report.time.as_secs_f64(),
        )?;
    }
    if report.dropped > 0 {
        writeln!(
            f,
            "Skipped {} as too hard.",
            counted(report.dropped, "formula")
        )?;
    }
    if report.without_model > 0 {
        writeln!(f, "{}", audience.no_model_note())?;
    }
    Ok(())
}

/// Writes what has gone wrong, with at most `excerpt_lines` of the solver's error output.
fn write_cause(bug: &Bug, excerpt_lines: usize, f: &mut Formatter<'_>) -> fmt::Result {
    let details = &bug.failure.attempt.details;
    writeln!(f, "{}: {}", bug.kind, details.cause)?;

    if let Some(model) = &details.model
        && model.len() <= MOST_LITERALS_SHOWN
    {
        writeln!(f, "Its model was read as: [{}]", model.iter().join(", "))?;
    }

    // If we have misread the verdict, this shows why. A verdict alone needs no quotation.
    let has_more_than_verdict = details.output.split_whitespace().nth(2).is_some();
    if details.is_informal && details.model.is_none() && has_more_than_verdict {
        writeln!(f, "Its output ends with: {}", last_lines(&details.output))?;
    }

    if !details.error_excerpt.is_empty() {
        writeln!(f, "Its error output ends with:")?;
        for line in details.error_excerpt.iter().tail(excerpt_lines) {
            writeln!(f, "    {line}")?;
        }
    }
    Ok(())
}

fn describe_size(formula: &Cnf) -> String {
    let variables = counted(formula.variables() as u64, "variable");
    let clauses = counted(formula.clauses().len() as u64, "clause");
    format!("{variables} and {clauses}")
}

impl<'a> Audience<'a> {
    /// Where the bug with this `index` is saved, if it is.
    fn saved(self, index: usize) -> Option<&'a SavedAt> {
        match self {
            Audience::CommandLine(places) => places.get(index),
            Audience::Rust | Audience::Python => None,
        }
    }

    fn no_model_note(self) -> &'static str {
        match self {
            Audience::CommandLine(_) | Audience::Rust => NO_MODEL_NOTE,
            Audience::Python => NO_MODEL_NOTE_FOR_PYTHON,
        }
    }

    fn tidy_setting(self) -> &'static str {
        match self {
            Audience::CommandLine(_) => "--tidy",
            Audience::Rust => "`Fuzz::tidy`",
            Audience::Python => "tidy=True",
        }
    }

    /// `formula` as the solver gets it, without a last line end, if it is short enough to show.
    fn short_text(self, formula: &Cnf) -> Option<String> {
        let text = match self {
            Audience::Python => format!("{:?}", formula.clauses),
            _ => formula.to_string(),
        };
        let is_short = text.lines().count() <= MOST_LINES_SHOWN && text.len() <= MOST_BYTES_SHOWN;
        is_short.then(|| text.strip_suffix('\n').unwrap_or(&text).to_owned())
    }
}
