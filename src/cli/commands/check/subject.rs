//! One text that `check` grades: a file, or what a program prints for one size.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};
use queensat::check::{Checker, Content};
use queensat::internal::{self, DetailedError, Hint, split_hint};
use queensat::{Error, Problem};

use super::graded::Graded;
use crate::io::input;
use crate::io::place::is_standard_stream;
use crate::run::Run;

/// Where a text comes from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// A file, or `-` for standard input.
    File(&'a Path),
    /// The standard output of the program that `--run` names.
    Program {
        command: &'a str,
        time_limit: Duration,
    },
}

impl<'a> Source<'a> {
    pub fn file(self) -> Option<&'a Path> {
        match self {
            Source::File(path) => Some(path),
            Source::Program { .. } => None,
        }
    }
}

/// A text to grade, with all that is needed to grade it.
pub struct Subject<'a> {
    pub problem: &'a Problem,
    /// The checker for that problem.
    pub checker: &'a Checker<'a>,
    pub source: Source<'a>,
    /// What the text holds, or `None` if the library is to find that out.
    pub content: Option<Content>,
    /// The value of the JSON field `file`, or `None` to leave the field out.
    pub json_name: Option<String>,
}

impl Subject<'_> {
    /// What tells this subject from the others in a report: its file, or else its size.
    pub fn name(&self) -> String {
        match self.source {
            Source::File(path) => input::name(path),
            Source::Program { .. } => format!("n={}", self.problem.n()),
        }
    }

    /// Reads the text and grades it. A text that cannot be opened or read is a result, and not an
    /// error. Errors are what would go wrong with any text, such as a board that is too large.
    pub fn grade(&self, run: &Run) -> Result<Graded> {
        let grade = match self.source {
            Source::File(path) => match run.input(path) {
                Ok(input) => internal::check_text(self.checker, input, self.content),
                Err(error) => return Ok(Graded::Unreadable(error)),
            },
            Source::Program {
                command,
                time_limit,
            } => internal::check_run(self.checker, command, self.content, time_limit),
        };

        match grade {
            Ok(grade) => Ok(Graded::Read(Box::new(grade))),
            Err(error @ DetailedError::Unreadable { .. }) => {
                Ok(self.unreadable(self.with_command(error)))
            }
            Err(DetailedError::Other(Error::Io(error))) => Ok(self.unreadable(error.into())),
            Err(error) => Err(error.into()),
        }
    }

    /// `error`, with the command to use if its advice is to check this file in another way.
    fn with_command(&self, error: DetailedError) -> anyhow::Error {
        let advice = match split_hint(&error) {
            Some((cause, Hint::UseBoardSize(n))) => self.command("check", n).zip(Some(cause)),
            Some((cause, Hint::JudgeSolverOutput)) => {
                self.command("judge", self.problem.n()).zip(Some(cause))
            }
            _ => None,
        };
        match advice {
            Some((command, cause)) => anyhow!("{cause}. Try: {command}"),
            None => error.into(),
        }
    }

    /// The command of queensat with this `name`, for this file and size `n`. `None` for a program.
    pub fn command(&self, name: &str, n: usize) -> Option<String> {
        let file = self.source.file()?;
        let mut command = format!("queensat {name} {n}");
        if !is_standard_stream(file) {
            command += &format!(" {}", shell_words::quote(&file.to_string_lossy()));
        }
        Some(command)
    }

    /// The result for a text that cannot be read because of `error`. Its message names the text.
    fn unreadable(&self, error: anyhow::Error) -> Graded {
        let text_name = match self.source {
            Source::File(path) => input::name(path),
            Source::Program { .. } => "the program's output".into(),
        };
        Graded::Unreadable(error.context(text_name))
    }
}
