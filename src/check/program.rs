//! Running someone's program for one size of board, and grading what it prints.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use super::checker::Checker;
use super::content::Content;
use super::grade::Grade;
use crate::Error;
use crate::error::DetailedError;
use crate::program::{Program, Termination, describe_exit};

/// In a command, this stands for the size of the board.
const SIZE_PLACEHOLDER: &str = "{n}";

impl Checker<'_> {
    /// Runs a program, and checks the answer that it prints to standard output.
    ///
    /// In this example, `echo` plays the part of a program that counts solutions. It prints
    /// `1 solution`, which is correct for the 1×1 board.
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
    /// - `command` is the program with its arguments. `{n}` is replaced by the size of the board.
    ///   If the command has no `{n}`, the size is sent to standard input. The command is run
    ///   without a shell, so you cannot use pipes or redirections.
    /// - `content` says which kind of answer the program prints, as in [`Checker::text`].
    /// - `limit` is the longest time that the program may run.
    ///
    /// If the program crashes or runs out of time, the result is [`Grade::Crashed`] or
    /// [`Grade::TimedOut`], and not an error.
    ///
    /// # Errors
    ///
    /// Returns an error if the program cannot be started, and [`Error::Stopped`] if the call is
    /// stopped while the program is running. It also returns the errors of [`Checker::text`].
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
            Termination::Exited(status) => {
                let how = format!("the program {}", describe_exit(status));
                Ok(Grade::Crashed(execution.describe_failure(how)))
            }
            Termination::Flooded => {
                let how = execution
                    .describe_failure("the program was stopped because it printed too much");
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
