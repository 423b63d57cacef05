//! What a run of a solver leaves behind, before anything is judged.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::ExitStatus;
use std::time::Duration;

use super::exception::Exception;
use crate::program::{Execution, Termination, read_end};

/// The most bytes that are kept of a solver's output, and of its error output.
const KEPT_BYTES: u64 = 1 << 20;

/// The exit code of a Rust program that has panicked.
const PANIC_EXIT_CODE: i32 = 101;

/// One run of a solver, or of its proof checker.
pub struct Outcome {
    pub end: End,
    pub time: Duration,
    pub output: Printed,
    /// The end of the error output.
    pub errors: String,
    /// The exception that the error output shows, if there is one.
    pub exception: Option<Exception>,
}

/// How a run has ended.
#[derive(Clone, Debug)]
pub enum End {
    /// A function has returned.
    Returned,
    /// A Rust function has panicked with this message.
    Panicked(String),
    /// A Python function has raised an exception. Its traceback is the error output.
    Raised,
    /// A program has exited, or was ended by a signal that we did not send.
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

/// The standard output of a solver. A list of models may be too long to hold in memory.
pub enum Printed {
    File(File),
    Text(String),
}

impl Outcome {
    pub fn of_execution(execution: Execution) -> io::Result<Self> {
        let end = match execution.termination {
            Termination::Exited(status) => End::Exited(status),
            Termination::TimedOut => End::TimedOut,
            Termination::Flooded => End::Flooded,
        };
        let errors = last_part(&execution.errors)?;
        Ok(Outcome {
            end,
            time: execution.time,
            exception: Exception::find(&errors),
            errors,
            output: Printed::File(execution.output),
        })
    }

    /// The exit code, if the solver is a program that has exited.
    pub fn exit_code(&self) -> Option<i32> {
        match self.end {
            End::Exited(status) => status.code(),
            _ => None,
        }
    }

    /// Whether the solver has chosen to end, so that its output is all that it meant to print.
    pub fn has_ended_deliberately(&self) -> bool {
        match self.end {
            End::Returned => true,
            End::Exited(status) if status.success() => true,
            End::Exited(status) => is_deliberate(status) && self.exception.is_none(),
            End::Panicked(_) | End::Raised | End::TimedOut | End::Flooded => false,
        }
    }

    /// Whether it has exited with 1 on purpose. An uncaught exception gives that code too.
    pub fn has_chosen_code_1(&self) -> bool {
        self.exit_code() == Some(1) && self.has_ended_deliberately()
    }

    /// The output from its start.
    pub fn read_output(&self) -> io::Result<impl Read> {
        let output: Box<dyn Read> = match &self.output {
            Printed::File(file) => {
                let mut file: &File = file;
                file.rewind()?;
                Box::new(file)
            }
            Printed::Text(text) => Box::new(text.as_bytes()),
        };
        Ok(output)
    }

    /// The output, or its end if it is very long.
    pub fn output_text(&self) -> io::Result<String> {
        match &self.output {
            Printed::File(file) => last_part(file),
            Printed::Text(text) => Ok(text.clone()),
        }
    }
}

/// Whether a program chooses `status` itself. A shell reports a signal with a code above 128, and
/// `exit(-1)` arrives as 255 on Unix and as -1 on Windows.
pub fn is_deliberate(status: ExitStatus) -> bool {
    match status.code() {
        Some(PANIC_EXIT_CODE) | None => false,
        Some(code) => (-1..=128).contains(&code) || code == 255,
    }
}

/// The text of `file`, or its end if it is very long.
fn last_part(file: &File) -> io::Result<String> {
    let text = read_end(file, KEPT_BYTES)?;
    let left_out = file.metadata()?.len().saturating_sub(KEPT_BYTES);
    if left_out == 0 {
        return Ok(text);
    }
    Ok(format!("[the first {left_out} bytes are left out]\n{text}"))
}
