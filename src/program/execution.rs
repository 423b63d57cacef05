//! The result of one run of a program: how it ended, how long it took, and what it printed.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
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
        let errors = last_bytes(&self.errors);
        with_error_output(reason.to_string(), &String::from_utf8_lossy(&errors))
    }
}

/// `reason`, followed by the last lines of `errors` if there are any.
pub fn with_error_output(reason: String, errors: &str) -> String {
    let last_lines = last_lines(errors);
    if last_lines.is_empty() {
        return reason;
    }
    format!("{reason}. Its error output ends with: {last_lines}")
}

/// How a program has ended, in words that follow "it" or "the solver".
pub fn describe_exit(status: ExitStatus) -> String {
    match status.code() {
        Some(code) if code >= 0 => format!("exited with code {code}"),
        // This is a signal on Unix, or the code of a crash on Windows.
        _ => format!("was ended by {status}"),
    }
}

/// The last lines of `file` that are not blank, joined into one line for a message.
pub fn tail(file: &File) -> String {
    last_lines(&String::from_utf8_lossy(&last_bytes(file)))
}

/// Works like [`tail`], for a text.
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

/// The end of `file`, or as much of it as can be read. Errors are ignored, because the message that
/// quotes these bytes is still correct without them.
fn last_bytes(mut file: &File) -> Vec<u8> {
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    let start = length.saturating_sub(TAIL_BYTES);

    let mut bytes = Vec::new();
    if file.seek(SeekFrom::Start(start)).is_ok() {
        file.read_to_end(&mut bytes).ok();
    }
    bytes
}
