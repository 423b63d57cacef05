//! What a command returns to [`Run::finish`](crate::cli::run::Run::finish).
//!
//! A command hands over its output unsaved, and says whether its result is complete and whether
//! the answer is "no". So every command saves and marks a partial result in the same way.

use crate::cli::exit::Exit;
use crate::cli::io::output::Output;

/// How a command has ended, if it has not ended in an error.
#[must_use]
pub struct Conclusion {
    /// The exit code, unless a signal has cut the result short.
    pub exit: Exit,
    /// The output that is still to be saved.
    pub output: Option<Output>,
    /// If the result is partial, the message that tells the user so.
    pub shortfall: Option<String>,
}

impl Conclusion {
    /// A complete result.
    pub fn complete(output: impl Into<Option<Output>>) -> Self {
        Conclusion {
            exit: Exit::Done,
            output: output.into(),
            shortfall: None,
        }
    }

    /// A partial result. `shortfall` is the message that tells the user what is missing. Pass the
    /// `output` if what it holds is worth keeping, and otherwise `None`.
    pub fn partial(output: impl Into<Option<Output>>, shortfall: impl ToString) -> Self {
        Conclusion {
            exit: Exit::Unfinished,
            output: output.into(),
            shortfall: Some(shortfall.to_string()),
        }
    }

    /// Sets the exit code to [`Exit::Unfinished`], for a complete report in which something is undecided.
    pub fn undecided(mut self) -> Self {
        self.exit = Exit::Unfinished;
        self
    }

    /// Sets the exit code to [`Exit::Failed`] if `has_failed`. This is for a command that has a
    /// result to save, although some of its input could not be read.
    pub fn failed_if(mut self, has_failed: bool) -> Self {
        if has_failed {
            self.exit = Exit::Failed;
        }
        self
    }

    /// Sets the exit code to [`Exit::No`] if `is_no`. This also applies to a partial result: what
    /// has been found wrong stays wrong, however much is left unchecked.
    pub fn no_if(mut self, is_no: bool) -> Self {
        if is_no {
            self.exit = Exit::No;
        }
        self
    }
}
