//! Grading the program of `--run`, or each program of a class, at every size.

use std::path::Path;

use anyhow::{Result, anyhow};
use queensat::Problem;
use queensat::check::Checker;
use queensat::internal::{ProgramSettings, Remark, RunOutcome, Series, SizeResult};

use super::graded::{Graded, Outcome};
use super::report::Report;
use super::subject::Subject;
use crate::cli::io::input;

/// What all the programs of one command have in common.
pub struct Programs<'a> {
    pub settings: ProgramSettings<'a>,
    /// The problems, from the smallest size to the largest.
    pub problems: &'a [Problem],
    /// The checker for each of the problems.
    pub checkers: &'a [Checker<'a>],
}

impl<'a> Programs<'a> {
    /// Grades the program in the file at `path`, or without a path the command as it is.
    pub fn grade(&self, path: Option<&Path>, report: &mut Report<'a>) -> Result<()> {
        let file = path.map(|path| path.display().to_string());
        let settings = ProgramSettings {
            file: file.as_deref(),
            ..self.settings
        };
        let mut series = Series::new(settings, self.checkers);
        let obstacle = path.and_then(obstacle);

        for problem in self.problems {
            let subject = Subject {
                problem,
                saved_file: None,
                file_field: file.clone(),
                problem_words: Vec::new(),
            };
            report.show_progress(file.as_deref().unwrap_or("the program"));

            let graded = match &obstacle {
                Some(cause) => Graded::unreadable(anyhow!(cause.clone())),
                None => {
                    let result = series.next().expect("there is a result for each size");
                    graded(result?, &subject)
                }
            };
            report.add(&subject, graded)?;
        }

        if let Some(remark) = series.remark() {
            report.add_remark(file.as_deref(), self.describe(remark, &series));
        }
        Ok(())
    }

    /// Says what `remark` means, and what the user can do about it.
    fn describe(&self, remark: Remark, series: &Series) -> String {
        let finding = match remark {
            Remark::PrintedNothing if self.problems.len() == 1 => "printed nothing",
            Remark::PrintedNothing => "printed nothing at any size",
            Remark::SameOutput => "printed the same output for every size",
            Remark::NeverFoundSolution => "found no solution at any size",
        };

        match self.advice(remark, series) {
            Some(advice) => format!("The program {finding}. {advice}"),
            None => format!("The program {finding}."),
        }
    }

    fn advice(&self, remark: Remark, series: &Series) -> Option<&'static str> {
        if series.lacks_solvable_size() {
            return Some("Also check a problem that has a solution.");
        }

        match remark {
            Remark::PrintedNothing => {
                Some("Make sure that it calls its function, and prints to standard output.")
            }
            Remark::SameOutput if self.settings.has_size_argument() => Some(
                "It was given the size in its command. If the size is fixed in its source, check \
                 only that size.",
            ),
            Remark::SameOutput => Some(
                "It was given the size on standard input. If the size is fixed in its source, check \
                 only that size.",
            ),
            Remark::NeverFoundSolution => None,
        }
    }
}

/// The reason why the program at `path` cannot be run, if there is one. Its interpreter would only exit
/// with an error, and that would look like a crash.
fn obstacle(path: &Path) -> Option<String> {
    if path.to_str().is_none() {
        return Some("the name of this file is not valid UTF-8. Rename the file".into());
    }
    let error = path.metadata().err()?;
    Some(format!("{}: {error}", input::cannot_read(path)))
}

fn graded(result: SizeResult, subject: &Subject) -> Graded {
    let outcome = match result.outcome {
        RunOutcome::Graded(grade) => Outcome::Read(grade),
        RunOutcome::Unreadable(error) => subject.unreadable(error),
        RunOutcome::WrongExitCode(how) => Outcome::WrongExitCode(how),
        RunOutcome::Skipped { unfinished_size } => Outcome::Skipped { unfinished_size },
        RunOutcome::Unconfirmed => Outcome::Unconfirmed,
    };
    Graded {
        outcome,
        time: result.time,
    }
}
