//! Running someone's program for one size of board, and grading what it prints.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek};
use std::path::PathBuf;
use std::time::Duration;

use crate::Error;
use crate::check::checker::Checker;
use crate::check::content::Content;
use crate::check::grade::Grade;
use crate::check::mark::Mark;
use crate::error::DetailedError;
use crate::program::{Execution, Program, Termination, describe_exit, exit_code};
use crate::read::{Origin, is_error_message, states_no_solution};

/// In a command, this stands for the size of the board.
const SIZE_PLACEHOLDER: &str = "{n}";

/// In a command, this stands for the file of a submission.
pub const FILE_PLACEHOLDER: &str = "{}";

/// How to run a program, and how to read its output.
#[derive(Clone, Copy, Debug)]
pub struct ProgramSettings<'a> {
    /// The program and its arguments, with their placeholders.
    pub command: &'a str,
    /// What replaces [`FILE_PLACEHOLDER`]. If this is `None`, the placeholder stays as it is.
    pub file: Option<&'a str>,
    /// The kind of answer that the program prints, or `None` to detect it.
    pub content: Option<Content>,
    /// The longest time for one run.
    pub time_limit: Duration,
    /// Whether the output is graded even if the exit code is not 0.
    pub ignores_exit_code: bool,
}

impl ProgramSettings<'_> {
    /// Whether the program gets the size in its command, and not on standard input.
    pub fn has_size_argument(&self) -> bool {
        self.command.contains(SIZE_PLACEHOLDER)
    }
}

/// What has become of one size.
#[derive(Debug)]
pub enum RunOutcome {
    /// The output has been graded, or the program has crashed or timed out.
    Graded(Box<Grade>),
    /// The output is correct, but the exit code is not 0. The string describes both.
    WrongExitCode(String),
    /// The output cannot be read, or the submission cannot be started.
    Unreadable(DetailedError),
    /// The program was not run, because it did not finish at a smaller size.
    Skipped {
        /// That smaller size.
        unfinished_size: usize,
    },
    /// The output fits a problem without a solution, but the program has found none at any size.
    Unconfirmed,
}

/// One run of a program.
pub struct Run {
    pub outcome: RunOutcome,
    /// `None` if the program could not be started.
    pub time: Option<Duration>,
    /// What the program has printed, or `None` if that may be only a part of its output.
    pub printed: Option<Printed>,
    /// Whether the program passed the limit on its time or on its output, and was ended.
    pub has_passed_limit: bool,
}

/// A summary of a program's output, by which two outputs can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printed {
    /// At most spaces and line ends.
    Nothing,
    Text {
        bytes: u64,
        checksum: u32,
    },
}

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
    /// If the program ends normally and prints nothing like a board, its list of boards is empty.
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
        let settings = ProgramSettings {
            command,
            file: None,
            content,
            time_limit: limit,
            ignores_exit_code: false,
        };

        match self.run_program(&settings)?.outcome {
            RunOutcome::Graded(grade) => Ok(*grade),
            RunOutcome::WrongExitCode(how) => Ok(Grade::Crashed(how)),
            RunOutcome::Unreadable(error) => Err(error.into()),
            RunOutcome::Skipped { .. } | RunOutcome::Unconfirmed => {
                unreachable!("only a series of runs has these outcomes")
            }
        }
    }

    /// Does the work of [`Checker::run`]. If the program misbehaves, that is a result and not an error.
    pub(super) fn run_program(&self, settings: &ProgramSettings) -> Result<Run, DetailedError> {
        // The program may run for long, so a board whose answer cannot be graded is refused first.
        self.admit(settings.content)?;

        let program = Program::new(settings.command)?;
        let is_submission_itself = settings.file.is_some() && program.is_named_by(FILE_PLACEHOLDER);
        let execution = match self.execute(&program, settings) {
            Ok(execution) => execution,
            Err(error @ Error::Unsupported(_)) if is_submission_itself => {
                return Ok(Run::unreadable(error));
            }
            // A program may fill the disk with its output.
            Err(error @ Error::Io(_)) => return Ok(Run::unreadable(error)),
            Err(error) => return Err(error.into()),
        };

        let has_exit_code = match execution.termination {
            Termination::Exited(status) => exit_code(status).is_some(),
            Termination::TimedOut | Termination::Flooded => false,
        };
        let is_output_empty = execution.output.metadata()?.len() == 0;
        let printed = if has_exit_code || is_output_empty {
            Some(summarise(&execution.output)?)
        } else {
            None
        };

        Ok(Run {
            outcome: self.judge(&execution, printed, settings)?,
            time: Some(execution.time),
            printed,
            has_passed_limit: !matches!(execution.termination, Termination::Exited(_)),
        })
    }

    fn execute(&self, program: &Program, settings: &ProgramSettings) -> Result<Execution, Error> {
        let size = self.problem.n().to_string();
        let input = prepare_input(program, &size)?;

        // The file comes last, so that a `{n}` in its name is not replaced.
        let mut values = vec![(SIZE_PLACEHOLDER, size.as_str())];
        let file = settings.file.map(as_argument);
        if let Some(file) = &file {
            values.push((FILE_PLACEHOLDER, file));
        }

        let stop = &self.control.start()?.stop;
        program.run(&values, input.as_deref(), settings.time_limit, stop)
    }

    fn judge(
        &self,
        execution: &Execution,
        printed: Option<Printed>,
        settings: &ProgramSettings,
    ) -> Result<RunOutcome, DetailedError> {
        let status = match execution.termination {
            Termination::Exited(status) => status,
            Termination::TimedOut => return Ok(RunOutcome::Graded(Box::new(Grade::TimedOut))),
            Termination::Flooded => {
                let how = "the program was stopped because it printed too much";
                return Ok(crashed(execution, how));
            }
        };

        let how = format!("the program {}", describe_exit(status));
        let was_ended_by_signal = exit_code(status).is_none();
        if was_ended_by_signal {
            return Ok(crashed(execution, how));
        }

        let outcome = self.grade_output(&execution.output, settings.content)?;
        if status.success() || settings.ignores_exit_code {
            return Ok(outcome);
        }

        // A program that fails before it begins has listed no boards either, but only by accident.
        let may_be_accident =
            outcome.says_no_solution() && self.has_reported_error(execution, printed);
        if outcome.is_correct() && !may_be_accident {
            let both = format!("the output is correct, but {how}");
            return Ok(RunOutcome::WrongExitCode(execution.describe_failure(both)));
        }
        Ok(crashed(execution, how))
    }

    /// Whether the error output of a program shows that something has gone wrong.
    fn has_reported_error(&self, execution: &Execution, printed: Option<Printed>) -> bool {
        let errors = execution.last_errors();
        if is_error_message(&errors) {
            return true;
        }

        // Beside no output at all, any message is suspect, except that of `sys.exit("No solution")`.
        let message = errors.trim();
        printed == Some(Printed::Nothing)
            && !message.is_empty()
            && !states_no_solution(message, self.problem.n())
    }

    fn grade_output(
        &self,
        output: &File,
        content: Option<Content>,
    ) -> Result<RunOutcome, DetailedError> {
        match self.text_detailed(output, content, Origin::FinishedProgram) {
            Ok(grade) => Ok(RunOutcome::Graded(Box::new(grade))),
            Err(
                error @ (DetailedError::Unreadable { .. }
                | DetailedError::Other(Error::Io(_) | Error::TooLarge { .. })),
            ) => Ok(RunOutcome::Unreadable(error)),
            Err(error) => Err(error),
        }
    }
}

impl Run {
    /// A run that has given no output to read, because of `error`.
    fn unreadable(error: Error) -> Self {
        Run {
            outcome: RunOutcome::Unreadable(error.into()),
            time: None,
            printed: None,
            has_passed_limit: false,
        }
    }
}

impl RunOutcome {
    pub(super) fn is_correct(&self) -> bool {
        matches!(self, RunOutcome::Graded(grade) if grade.mark() == Mark::Right)
    }

    /// Whether the program has ended normally, so that its output was read or found to be unreadable.
    pub(super) fn has_output(&self) -> bool {
        match self {
            RunOutcome::Graded(grade) => !matches!(**grade, Grade::Crashed(_) | Grade::TimedOut),
            RunOutcome::WrongExitCode(_) | RunOutcome::Unreadable(_) => true,
            RunOutcome::Skipped { .. } | RunOutcome::Unconfirmed => false,
        }
    }

    /// Whether the output is an empty list, or the count 0.
    pub(super) fn says_no_solution(&self) -> bool {
        let RunOutcome::Graded(grade) = self else {
            return false;
        };
        match &**grade {
            Grade::List(list) => list.boards == 0,
            Grade::Count(count) => count.stated == 0,
            _ => false,
        }
    }
}

/// The name of `file` in a form that a program cannot take for an option.
fn as_argument(file: &str) -> String {
    if file.starts_with('-') {
        format!("./{file}")
    } else {
        file.to_owned()
    }
}

fn crashed(execution: &Execution, how: impl ToString) -> RunOutcome {
    let grade = Grade::Crashed(execution.describe_failure(how));
    RunOutcome::Graded(Box::new(grade))
}

/// Reads all of `output`, and leaves it ready to be read again.
fn summarise(mut output: &File) -> io::Result<Printed> {
    let mut reader = BufReader::new(output);
    let mut checksum = crc32fast::Hasher::new();
    let mut is_blank = true;

    loop {
        let chunk = reader.fill_buf()?;
        if chunk.is_empty() {
            break;
        }
        checksum.update(chunk);
        is_blank = is_blank && chunk.trim_ascii().is_empty();

        let length = chunk.len();
        reader.consume(length);
    }
    output.rewind()?;

    if is_blank {
        return Ok(Printed::Nothing);
    }
    Ok(Printed::Text {
        bytes: output.metadata()?.len(),
        checksum: checksum.finalize(),
    })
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
