//! One text that `check` grades: a file, or what a program prints for one size.

use std::path::PathBuf;

use anyhow::anyhow;
use queensat::Problem;
use queensat::internal::{DetailedError, Hint, split_hint};

use super::graded::Outcome;
use crate::cli::io::input;
use crate::cli::io::place::is_standard_stream;

/// What a report needs to know about a text besides its grade.
pub struct Subject<'a> {
    pub problem: &'a Problem,
    /// The file that holds the text, or `None` for the output of a program.
    pub saved_file: Option<PathBuf>,
    /// The value of `file` in JSON and CSV, which is the saved file or the file of the program. It is
    /// `None` for a program without a file, and if standard input is the only file.
    pub file_field: Option<String>,
    /// PROBLEM and its options as they were typed, for a suggested command. A program needs none.
    pub problem_words: Vec<String>,
}

impl Subject<'_> {
    /// What tells this subject from the others in a report.
    pub fn name(&self) -> String {
        match (&self.saved_file, &self.file_field) {
            (Some(path), _) => input::name(path),
            (None, Some(file)) => format!("{file}, n={}", self.problem.n()),
            (None, None) => format!("n={}", self.problem.n()),
        }
    }

    /// The outcome for a text that cannot be read because of `error`. Its message names the text.
    pub fn unreadable(&self, error: DetailedError) -> Outcome {
        let text_name = match &self.saved_file {
            Some(path) => input::name(path),
            None => "the program's output".into(),
        };
        Outcome::Unreadable(self.with_command(error).context(text_name))
    }

    /// `error`, with the command to use if its advice is to check this file in another way.
    fn with_command(&self, error: DetailedError) -> anyhow::Error {
        let Some((cause, hint)) = split_hint(&error) else {
            return error.into();
        };
        let command = match hint {
            Hint::UseBoardSize(n) => self.command("check", Some(n)),
            Hint::JudgeSolverOutput => self.command("judge", None),
            _ => None,
        };
        match command {
            Some(command) => anyhow!("{cause}. Try: {command}"),
            None => error.into(),
        }
    }

    /// The command of queensat with this `name` for this file, perhaps at another size. Returns `None` for
    /// a program.
    pub fn command(&self, name: &str, other_size: Option<usize>) -> Option<String> {
        let file = self.saved_file.as_ref()?;

        let mut words = self.problem_words.clone();
        if let Some(n) = other_size {
            words[0] = n.to_string();
        }
        if !is_standard_stream(file) {
            words.insert(1, file.display().to_string());
        }
        Some(format!("queensat {name} {}", shell_words::join(words)))
    }
}
