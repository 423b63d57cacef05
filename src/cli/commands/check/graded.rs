//! The result of grading one text of `check`.
//!
//! A [`Grade`] is all that the library has found. The [`Status`] says in one word whether the text is
//! correct. The *verdict* is the line that gives the status and its reason.

use std::time::Duration;

use queensat::check::{Grade, ListGrade};

use super::status::Status;
use crate::cli::io::console::printable;
use crate::cli::io::hints;
use crate::cli::io::json::vector;

/// The largest board for which examples of missing solutions are shown.
const LARGEST_MISSING_EXAMPLE: usize = 1000;

/// The verdict for [`Outcome::Unconfirmed`].
const UNCONFIRMED: &str = "undecided: this size has no solution, but the program did not find one at \
    any other size either";

/// The result for one text.
pub struct Graded {
    pub outcome: Outcome,
    /// How long the program ran, or how long it took to check the file. `None` if neither was begun.
    pub time: Option<Duration>,
}

/// The grade of a text, or the reason why it has none. No such reason ends the command, because the
/// other files or sizes are still to be graded.
pub enum Outcome {
    Read(Box<Grade>),
    Unreadable(anyhow::Error),
    /// The output is correct, but the exit code is not 0. The string describes both.
    WrongExitCode(String),
    /// The program was not run, because it did not finish at this smaller size.
    Skipped {
        unfinished_size: usize,
    },
    /// The output fits a problem without a solution, but the program has found none at any size.
    Unconfirmed,
}

impl Graded {
    /// The result for a text that could not even be opened, because of `error`.
    pub fn unreadable(error: anyhow::Error) -> Self {
        Graded {
            outcome: Outcome::Unreadable(error),
            time: None,
        }
    }

    pub fn grade(&self) -> Option<&Grade> {
        match &self.outcome {
            Outcome::Read(grade) => Some(grade),
            _ => None,
        }
    }

    pub fn status(&self) -> Status {
        match &self.outcome {
            Outcome::Read(grade) => Status::of(grade),
            Outcome::Unreadable(_) => Status::Unreadable,
            Outcome::WrongExitCode(_) => Status::Crashed,
            Outcome::Skipped { .. } | Outcome::Unconfirmed => Status::Undecided,
        }
    }

    /// The time in seconds, rounded to a millisecond.
    pub fn seconds(&self) -> Option<f64> {
        Some((self.time?.as_secs_f64() * 1000.0).round() / 1000.0)
    }

    /// The verdict, on one line.
    pub fn verdict(&self) -> String {
        let verdict = match &self.outcome {
            Outcome::Read(grade) if matches!(**grade, Grade::TimedOut) => {
                format!(
                    "{grade}: the program did not finish. Use --run-timeout to give it more time"
                )
            }
            Outcome::Read(grade) => grade.to_string(),
            // The verdict stands beside the name of its text, so the error need not repeat that name.
            Outcome::Unreadable(error) => {
                format!(
                    "unreadable: {}",
                    hints::cause_with_option(error.root_cause())
                )
            }
            Outcome::WrongExitCode(how) => {
                let how = how.trim_end_matches('.');
                format!("crashed: {how}. To grade only the output, use --ignore-exit-code")
            }
            Outcome::Skipped { unfinished_size } => {
                format!("skipped: the program did not finish at n={unfinished_size}")
            }
            Outcome::Unconfirmed => UNCONFIRMED.into(),
        };
        printable(verdict)
    }
}

/// Some of the solutions that `list` lacks, each as its columns from 1.
pub fn missing_examples(list: &ListGrade) -> impl Iterator<Item = Vec<usize>> + Clone {
    let examples = match &list.missing {
        Some(missing) => missing.examples.as_slice(),
        None => &[],
    };
    examples
        .iter()
        .filter(|board| board.n() <= LARGEST_MISSING_EXAMPLE)
        .map(vector)
}
