//! Running someone's program for one size of board, and grading what it prints.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use super::checker::Checker;
use super::content::Content;
use super::grade::Grade;
use crate::Error;
use crate::error::DetailedError;
use crate::program::{Program, Termination};

/// In a command, this stands for the size of the board.
const SIZE_PLACEHOLDER: &str = "{n}";

impl Checker<'_> {
    /// Runs `command` without a shell for at most `limit`, and grades what it prints as a
    /// [text](Checker::text).
    ///
    /// `{n}` is replaced by the size of the board. If the command has no `{n}`, the size is sent to
    /// its standard input.
    ///
    /// ```
    /// use queensat::check::{Checker, Content, Mark};
    /// # if cfg!(windows) { return Ok(()); }
    ///
    /// let (problem, minute) = (queensat::Problem::new(1)?, std::time::Duration::from_secs(60));
    /// let grade = Checker::new(&problem).run("echo {n} solution", Some(Content::Count), minute)?;
    /// assert_eq!(grade.mark(), Mark::Right);
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the program cannot be run, if the call is stopped while the program runs, and in the cases
    /// of [`Checker::text`].
    pub fn run(
        &self,
        command: &str,
        content: Option<Content>,
        limit: Duration,
    ) -> Result<Grade, Error> {
        Ok(self.run_detailed(command, content, limit)?)
    }

    /// Does the work of [`Checker::run`], and keeps the details of an error.
    pub(crate) fn run_detailed(
        &self,
        command: &str,
        content: Option<Content>,
        limit: Duration,
    ) -> Result<Grade, DetailedError> {
        // The program may run for long, so a board whose answer cannot be graded is refused first.
        self.admit(content)?;

        let program = Program::new(command)?;
        let size = self.problem.n().to_string();
        let input = prepare_input(&program, &size)?;
        let execution = program.run(
            &[(SIZE_PLACEHOLDER, &size)],
            input.as_deref(),
            limit,
            &self.control.start()?.stop,
        )?;

        match execution.termination {
            Termination::Exited(status) if status.success() => {
                self.text_detailed(&execution.output, content)
            }
            Termination::Exited(status) => Ok(Grade::Crashed(execution.describe_failure(status))),
            Termination::Flooded => {
                let how = execution.describe_failure("it prints without end");
                Ok(Grade::Crashed(how))
            }
            Termination::TimedOut => Ok(Grade::TimedOut),
        }
    }
}

/// Writes `size` to a file for the program's standard input, and returns the path of that file.
/// Returns `None` if the program gets the size in its command.
fn prepare_input(program: &Program, size: &str) -> Result<Option<PathBuf>, Error> {
    if program.mentions(SIZE_PLACEHOLDER) {
        return Ok(None);
    }

    let path = program.path("size");
    fs::write(&path, format!("{size}\n"))?;
    Ok(Some(path))
}
