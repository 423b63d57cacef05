//! `queensat check`: grades a user's boards, count, formula or program, or the programs of a class.
//!
//! Whatever is checked is a *text*: the contents of a file, or with `--run` what a program prints
//! for one size. This file goes through the texts, and adds the result of each to the [`Report`].
//!
//! | files | job |
//! | --- | --- |
//! | `options` | the arguments |
//! | `missing_size`, `typed_answer` | help with two common mistakes in the arguments |
//! | `programs` | running the programs |
//! | `subject`, `graded`, `status` | one text, and its result |
//! | `report` | the output as a whole, which `text`, `table`, `json` or `csv` writes |

mod csv;
mod graded;
mod json;
mod missing_size;
mod options;
mod programs;
mod report;
mod status;
mod subject;
mod table;
mod text;
mod typed_answer;

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use queensat::check::Checker;
use queensat::internal::{self, DetailedError, ProgramSettings};
use queensat::{Error, Problem};

use self::graded::{Graded, Outcome};
pub use self::options::Check;
use self::programs::Programs;
use self::report::{Format, Report, Scope};
use self::subject::Subject;
use crate::cli::conclusion::Conclusion;
use crate::cli::io::place::is_standard_stream;
use crate::cli::run::Run;

impl Check {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        for file in self.files.iter().chain(&self.saved_files()) {
            run.protect(file);
        }
        match self.check(run) {
            Ok(conclusion) => Ok(conclusion),
            Err(error) => self.end_with_error(error, run),
        }
    }

    fn check(&self, run: &Run) -> Result<Conclusion> {
        self.validate()?;
        self.warn_of_literal_words(&run.console);
        let problems = self.problems(run)?;
        // A script expects one result for each file, even if none of them exists.
        if self.format() == Format::Text {
            typed_answer::refuse(&self.saved_files(), problems[0].n(), &run.typed)?;
        }

        let mut checkers = Vec::new();
        for problem in &problems {
            checkers.push(self.checker(problem, run)?);
        }

        let scope = match self.program() {
            None => Scope::Files(self.saved_files().len()),
            Some(_) if self.is_class() => Scope::Class {
                files: self.files.len(),
                sizes: problems.iter().map(Problem::n).collect(),
            },
            Some(_) => Scope::Sizes(problems.len()),
        };
        let mut report = Report::new(scope, self.format(), self.open_output(run)?, run)?;

        let graded = match self.program() {
            Some(settings) => self.grade_programs(settings, &problems, &checkers, &mut report),
            None => self.grade_files(&problems[0], &checkers[0], &mut report, run),
        };

        // What has been graded before a stop is still reported.
        if !run.is_stopped() {
            graded?;
        }
        report.finish()
    }

    fn grade_programs<'a>(
        &self,
        settings: ProgramSettings<'a>,
        problems: &'a [Problem],
        checkers: &'a [Checker<'a>],
        report: &mut Report<'a>,
    ) -> Result<()> {
        let programs = Programs {
            settings,
            problems,
            checkers,
        };
        if !self.is_class() {
            return programs.grade(None, report);
        }
        for file in &self.files {
            programs.grade(Some(file), report)?;
        }
        Ok(())
    }

    fn grade_files<'a>(
        &self,
        problem: &'a Problem,
        checker: &Checker,
        report: &mut Report<'a>,
        run: &Run,
    ) -> Result<()> {
        let files = self.saved_files();
        for file in &files {
            let is_only_stdin = files.len() == 1 && is_standard_stream(file);
            let subject = Subject {
                problem,
                saved_file: Some(file.clone()),
                file_field: (!is_only_stdin).then(|| file.display().to_string()),
                problem_words: self.problem_words(),
            };
            let graded = self.grade_file(file, &subject, checker, run)?;
            report.add(&subject, graded)?;
        }
        Ok(())
    }

    /// Reads a file and grades it. A file that cannot be opened or read is a result, and not an error.
    /// Errors are what would go wrong with any file, such as a board that is too large.
    fn grade_file(
        &self,
        path: &Path,
        subject: &Subject,
        checker: &Checker,
        run: &Run,
    ) -> Result<Graded> {
        let began = Instant::now();
        let input = match run.input(path) {
            Ok(input) => input,
            Err(error) => return Ok(Graded::unreadable(error)),
        };

        let outcome = match internal::check_text(checker, input, self.content(Some(path))) {
            Ok(grade) => Outcome::Read(Box::new(grade)),
            Err(
                error @ (DetailedError::Unreadable { .. } | DetailedError::Other(Error::Io(_))),
            ) => subject.unreadable(error),
            Err(error) => return Err(error.into()),
        };
        Ok(Graded {
            outcome,
            time: Some(began.elapsed()),
        })
    }

    /// Ends the command with an `error` that is not about one text. With `--json`, the error is also
    /// written as the result, so that a script always gets an object.
    fn end_with_error(&self, error: anyhow::Error, run: &Run) -> Result<Conclusion> {
        if self.format() != Format::Json || run.is_stopped() {
            return Err(error);
        }
        let mut output = self.open_output(run)?;
        run.console.fail(&error);
        output.write_json(&json::of_graded(&Graded::unreadable(error), None))?;
        Ok(Conclusion::complete(output).failed_if(true))
    }
}
