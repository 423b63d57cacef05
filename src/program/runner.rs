//! Starting a program, and waiting until it ends or passes a limit.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use tempfile::TempDir;

use super::execution::{Execution, Termination};
use super::shell;
use super::spool::Spool;
use super::tree::ProcessTree;
#[cfg(target_os = "linux")]
use super::watchdog::Watchdog;
use crate::engine::Stop;
use crate::{Error, limits};

/// The longest pause between two looks at a running program.
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

/// A command that can be run many times, and a temporary folder for its files.
///
/// The command may have placeholders, such as `{n}`. Methods take their `values` as pairs of a
/// placeholder and the text that replaces it.
#[derive(Debug)]
pub struct Program {
    /// The name of the program and then its arguments, with the placeholders still in them.
    words: Vec<String>,
    folder: TempDir,
    /// `None` if the watchdog could not be started. Each run is then still ended, unless queensat
    /// itself is killed.
    #[cfg(target_os = "linux")]
    watchdog: Option<Watchdog>,
}

impl Program {
    /// Splits `command` into words, as a shell would. No shell is used to run it.
    pub fn new(command: &str) -> Result<Self, Error> {
        let words = shell::split(command).map_err(|error| {
            Error::Unsupported(format!(
                "cannot split the command `{command}` into words: {error}. Check its quotation \
                 marks"
            ))
        })?;
        if words.is_empty() {
            return Err(Error::Unsupported(
                "the command is empty. Give the name of a program".into(),
            ));
        }

        let folder = tempfile::tempdir()?;
        Ok(Program {
            words,
            #[cfg(target_os = "linux")]
            watchdog: Watchdog::start(folder.path()).ok(),
            folder,
        })
    }

    /// Whether the command contains `placeholder`.
    pub fn mentions(&self, placeholder: &str) -> bool {
        self.words.iter().any(|word| word.contains(placeholder))
    }

    /// Whether the name of the program itself contains `placeholder`, and not only an argument.
    pub fn is_named_by(&self, placeholder: &str) -> bool {
        self.words[0].contains(placeholder)
    }

    /// The path of a file with this `name` in the temporary folder, which is deleted with this
    /// `Program`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The line that a user could type into a shell to do what [`Program::run`] does.
    pub fn command_line(&self, values: &[(&str, &str)], input: Option<&Path>) -> String {
        let words = self.words_with(values);
        let mut line = words.iter().map(|word| shell::quote(word)).join(" ");

        if let Some(file) = input {
            line += " < ";
            line += &shell::quote(&file.to_string_lossy());
        }
        line
    }

    /// Runs the command for at most `limit`. Its standard input is the file `input`, or else is
    /// empty.
    ///
    /// A crash or a timeout of the program is part of the result. If `stop` is stopped, the program
    /// is ended and this returns [`Error::Stopped`].
    pub fn run(
        &self,
        values: &[(&str, &str)],
        input: Option<&Path>,
        limit: Duration,
        stop: &Stop,
    ) -> Result<Execution, Error> {
        let folder = self.folder.path();
        let (output, output_pipe) = Spool::start(folder)?;
        let (errors, errors_pipe) = Spool::start(folder)?;
        let input = match input {
            Some(path) => Stdio::from(File::open(path)?),
            None => Stdio::null(),
        };

        let words = self.words_with(values);
        let name = &words[0];
        let mut command = Command::new(name);
        command.args(&words[1..]).stdin(input);

        let began = Instant::now();
        let spawned = ProcessTree::spawn(command, output_pipe, errors_pipe, folder);
        let mut tree = spawned.map_err(|error| {
            let advice = if error.kind() == ErrorKind::PermissionDenied {
                "Make it executable with chmod +x, or start with its interpreter, as in python3 \
                 script.py"
            } else {
                "Make sure that it is installed. For a program in this folder, write ./program. For \
                 a script, start with its interpreter, as in python3 script.py"
            };
            Error::Unsupported(format!("cannot run `{name}`: {error}. {advice}"))
        })?;
        #[cfg(target_os = "linux")]
        let _watch = self
            .watchdog
            .as_ref()
            .map(|watchdog| watchdog.watch(&tree.parent));

        let (termination, time) = wait(&mut tree, &output, &errors, began, limit, stop)?;

        // This ends every process that is left. Only then are the pipes closed and the files
        // complete.
        drop(tree);
        #[cfg(unix)]
        check_for_shared_signal(termination, stop)?;

        Ok(Execution {
            termination,
            time,
            output: output.finish()?,
            errors: errors.finish()?,
        })
    }

    /// The words of the command, with their placeholders replaced by `values`.
    fn words_with(&self, values: &[(&str, &str)]) -> Vec<String> {
        let mut words = self.words.clone();
        for word in &mut words {
            for &(placeholder, value) in values {
                *word = word.replace(placeholder, value);
            }
        }
        words
    }
}

/// Waits until the program has exited and its output has ended, or until it passes a limit.
///
/// Returns how the program has ended and how long it ran. Time that is spent waiting for output
/// after its exit is not counted.
fn wait(
    tree: &mut ProcessTree,
    output: &Spool,
    errors: &Spool,
    began: Instant,
    limit: Duration,
    stop: &Stop,
) -> Result<(Termination, Duration), Error> {
    let mut exit = None;
    loop {
        if exit.is_none()
            && let Some(status) = tree.parent.try_wait()?
        {
            exit = Some((status, began.elapsed()));
        }

        // Ctrl-C in the terminal may reach the program too. That must not count as a failure of the
        // program, so the stop is tested before the exit is reported.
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

        // The pause is a small part of the time so far. So even a very short run is timed to within
        // a few per cent.
        thread::sleep((began.elapsed() / 32).min(LONGEST_PAUSE));
    }
}

/// Fails if the program was ended by a signal that also stops us.
///
/// A Ctrl-C reaches a program that has just been started and has not yet left our process group. That
/// must not look like a crash, so the stop token is given a moment to catch up.
#[cfg(unix)]
fn check_for_shared_signal(termination: Termination, stop: &Stop) -> Result<(), Error> {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::Signal;

    let stopping_signals = [Signal::INT, Signal::TERM, Signal::HUP].map(Signal::as_raw);
    if let Termination::Exited(status) = termination
        && status
            .signal()
            .is_some_and(|signal| stopping_signals.contains(&signal))
    {
        thread::sleep(Duration::from_millis(100));
        stop.check()?;
    }
    Ok(())
}
