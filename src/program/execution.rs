//! The result of one run of a program: how it ended, how long it took, and what it printed.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::process::ExitStatus;
use std::time::Duration;

use itertools::Itertools;

/// The most bytes that a message quotes from the end of a program's output.
const TAIL_BYTES: u64 = 400;
/// The most lines that a message quotes from the end of a program's output.
const TAIL_LINES: usize = 3;

/// How a run of a program has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    /// The program exited by itself, or was ended by a signal that we did not send.
    Exited(ExitStatus),
    /// We ended the program at its time limit.
    TimedOut,
    /// We ended the program because it printed more than the limit allows.
    Flooded,
}

/// A run that is over. None of its processes is still running.
pub struct Execution {
    pub termination: Termination,
    /// The time from the start of the program to its end.
    pub time: Duration,
    /// The standard output, ready to be read from its start.
    pub output: File,
    /// The standard error.
    pub errors: File,
}

impl Execution {
    /// `reason` as text, followed by the last lines of standard error if there are any.
    pub fn describe_failure(&self, reason: impl ToString) -> String {
        with_error_output(reason.to_string(), &self.last_errors())
    }

    /// The end of standard error. It only adds detail to a message, so a failure to read it is ignored.
    pub fn last_errors(&self) -> String {
        read_end(&self.errors, TAIL_BYTES).unwrap_or_default()
    }
}

/// `reason`, followed by the last lines of `output` if there are any.
pub fn with_output(reason: String, output: &str) -> String {
    with_last_lines(reason, "output", output)
}

/// `reason`, followed by the last lines of `errors` if there are any.
pub fn with_error_output(reason: String, errors: &str) -> String {
    with_last_lines(reason, "error output", errors)
}

fn with_last_lines(reason: String, name: &str, text: &str) -> String {
    let last_lines = last_lines(text);
    if last_lines.is_empty() {
        return reason;
    }
    format!("{reason}. Its {name} ends with: {last_lines}")
}

/// How a program has ended, in words that follow "it" or "the solver".
pub fn describe_exit(status: ExitStatus) -> String {
    match exit_code(status) {
        Some(code) => format!("exited with code {code}"),
        None => format!("was ended by {status}"),
    }
}

/// The code that a program has exited with. `None` for a signal on Unix, or a crash on Windows.
pub fn exit_code(status: ExitStatus) -> Option<i32> {
    status.code().filter(|&code| code >= 0)
}

/// The last lines of `text` that are not blank, joined into one line for a message.
pub fn last_lines(text: &str) -> String {
    let start = text.len().saturating_sub(TAIL_BYTES as usize);
    String::from_utf8_lossy(&text.as_bytes()[start..])
        .lines()
        .map(str::trim)
        .filter(|line| has_words(line))
        .tail(TAIL_LINES)
        .join(" | ")
}

/// Whether `line` is more than blanks, or than the `~~^^^` with which Python underlines code.
pub fn has_words(line: &str) -> bool {
    !line.trim_matches([' ', '\t', '\r', '^', '~']).is_empty()
}

/// The last `most_bytes` of `file` as text, or all of it if it is shorter.
pub fn read_end(mut file: &File, most_bytes: u64) -> io::Result<String> {
    let start = file.metadata()?.len().saturating_sub(most_bytes);
    file.seek(SeekFrom::Start(start))?;

    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
