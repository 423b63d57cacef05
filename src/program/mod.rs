//! The one runner of outside programs.
//!
//! A program writes to pipes, as it would in a shell. `spool` copies them to files at once, and those
//! are read after the run, so that our reading does not count towards the program's time. `tree` ends
//! the program and all that it has started.

mod spool;
mod tree;
#[cfg(target_os = "linux")]
mod watchdog;

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use tempfile::TempDir;

use self::spool::Spool;
use self::tree::ProcessTree;
use crate::engine::Stop;
use crate::{Error, limits};

/// The end of standard error that is shown with a fault.
const TAIL_BYTES: u64 = 400;
const TAIL_LINES: usize = 3;

/// A command line with placeholders, and a folder for its files.
#[derive(Debug)]
pub struct Program {
    words: Vec<String>,
    folder: TempDir,
    /// `None` if it cannot be started. Programs are then still ended unless this process is killed.
    #[cfg(target_os = "linux")]
    watchdog: Option<watchdog::Watchdog>,
}

/// How a program has come to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    /// By itself, or by a signal that is not ours.
    Exited(ExitStatus),
    /// It was ended at its time limit.
    TimedOut,
    /// It was ended because its output passed the limit.
    Flooded,
}

/// One run that is over. Nothing of it is left running.
pub struct Execution {
    pub termination: Termination,
    pub time: Duration,
    pub output: File,
    errors: File,
}

impl Program {
    /// Splits `command` into words, as a shell would. No shell runs it.
    pub fn new(command: &str) -> Result<Self, Error> {
        match split(command, cfg!(windows)) {
            Ok(words) if !words.is_empty() => {
                let folder = tempfile::tempdir()?;
                Ok(Program {
                    words,
                    #[cfg(target_os = "linux")]
                    watchdog: watchdog::Watchdog::start(folder.path()).ok(),
                    folder,
                })
            }
            Ok(_) => Err(Error::Unsupported(
                "the command is empty: name a program".into(),
            )),
            Err(error) => Err(Error::Unsupported(format!(
                "`{command}` cannot be split into words: {error}"
            ))),
        }
    }

    /// Whether the command has `placeholder`.
    pub fn mentions(&self, placeholder: &str) -> bool {
        self.words.iter().any(|word| word.contains(placeholder))
    }

    /// A place for a file that lasts as long as the program does.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The command for a shell, with these placeholders replaced, and `input` as its standard input.
    pub fn command_line(&self, values: &[(&str, &str)], input: Option<&Path>) -> String {
        let input = input.map(|file| format!(" < {}", quoted(&file.to_string_lossy())));
        self.words(values).map(|word| quoted(&word)).join(" ") + &input.unwrap_or_default()
    }

    fn words(&self, values: &[(&str, &str)]) -> impl Iterator<Item = String> {
        let fill =
            |word: String, (placeholder, value): &(&str, &str)| word.replace(placeholder, value);
        self.words
            .iter()
            .map(move |word| values.iter().fold(word.clone(), fill))
    }

    /// Runs the command for at most `limit`, with the file `input` as its standard input.
    pub fn run(
        &self,
        values: &[(&str, &str)],
        input: Option<&Path>,
        limit: Duration,
        stop: &Stop,
    ) -> Result<Execution, Error> {
        let words = self.words(values).collect_vec();
        let (output, output_pipe) = Spool::start(self.folder.path())?;
        let (errors, errors_pipe) = Spool::start(self.folder.path())?;
        let input = match input {
            Some(path) => Stdio::from(File::open(path)?),
            None => Stdio::null(),
        };
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(input);

        let began = Instant::now();
        let pipes = [output_pipe, errors_pipe];
        let mut tree = ProcessTree::spawn(command, pipes, self.folder.path()).map_err(|error| {
            Error::Unsupported(format!(
                "cannot run `{}`: {error}; install it, or give its path",
                words[0]
            ))
        })?;
        #[cfg(target_os = "linux")]
        let _watch = self
            .watchdog
            .as_ref()
            .map(|watchdog| watchdog.watch(&tree.parent));

        let (termination, time) = wait(&mut tree, [&output, &errors], began, limit, stop)?;

        drop(tree);
        Ok(Execution {
            termination,
            time,
            output: output.finish()?,
            errors: errors.finish()?,
        })
    }
}

/// Waits for the end of the program and of its output. Returns how it has ended, and its own time.
fn wait(
    tree: &mut ProcessTree,
    [output, errors]: [&Spool; 2],
    began: Instant,
    limit: Duration,
    stop: &Stop,
) -> Result<(Termination, Duration), Error> {
    let mut exit = None;
    loop {
        if exit.is_none() {
            exit = tree
                .parent
                .try_wait()?
                .map(|status| (status, began.elapsed()));
        }
        // The terminal's Ctrl-C may reach the program too, and that is not its fault.
        if stop.is_stopped() {
            return Err(Error::Stopped);
        }
        if output.bytes() + errors.bytes() > limits::SPOOLED_BYTES {
            return Ok((Termination::Flooded, began.elapsed()));
        }

        let is_late = began.elapsed() >= limit;
        if let Some((status, time)) = exit {
            // As with any pipe, the program's children may go on writing after it has exited.
            let was_signalled = status.code().is_none();
            if output.has_ended() || was_signalled || is_late {
                return Ok((Termination::Exited(status), time));
            }
        } else if is_late {
            return Ok((Termination::TimedOut, began.elapsed()));
        }

        // So the time is exact to a few per cent, however short it is.
        thread::sleep((began.elapsed() / 32).min(Duration::from_millis(5)));
    }
}

/// On Windows a backslash parts folders, and escapes nothing.
fn split(command: &str, is_windows: bool) -> Result<Vec<String>, shell_words::ParseError> {
    if !is_windows {
        return shell_words::split(command);
    }
    let words = shell_words::split(&command.replace('\\', "\0"))?;
    Ok(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// `word` as this platform's shell reads it back.
fn quoted(word: &str) -> String {
    match cfg!(windows) {
        false => shell_words::quote(word).into(),
        true if word.is_empty() || word.contains([' ', '&', '|', '<', '>', '^']) => {
            format!("\"{word}\"")
        }
        true => word.into(),
    }
}

impl Execution {
    /// `reason`, and the last lines of standard error if there are any.
    pub fn with_errors(&self, reason: impl ToString) -> String {
        match tail(&self.errors) {
            lines if lines.is_empty() => reason.to_string(),
            lines => format!("{}; its standard error ends: {lines}", reason.to_string()),
        }
    }
}

/// The last lines of `file`, on one line.
pub fn tail(mut file: &File) -> String {
    let mut tail = Vec::new();
    let start = file
        .metadata()
        .map_or(0, |file| file.len().saturating_sub(TAIL_BYTES));
    // A fault stands without them.
    file.seek(SeekFrom::Start(start))
        .and_then(|_| file.read_to_end(&mut tail))
        .ok();
    let tail = String::from_utf8_lossy(&tail);
    tail.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .tail(TAIL_LINES)
        .join(" | ")
}

#[test]
fn a_path_on_windows_keeps_its_backslashes() {
    let command = r#""C:\My tools\kissat.exe" --proof=out\proof {}"#;
    assert_eq!(
        split(command, true).unwrap(),
        [r"C:\My tools\kissat.exe", r"--proof=out\proof", "{}"]
    );
    assert_eq!(split(r"my\ solver {}", false).unwrap(), ["my solver", "{}"]);
}
