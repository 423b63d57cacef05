//! Messages on standard error: notes, warnings, errors and figures. The progress bar is there too,
//! so every message takes it away first.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use clap::ColorChoice;

use super::failure::is_closed_pipe;
use super::hints;
use super::progress::Meter;
use super::waiting::watch_write;
use crate::cli::exit::Exit;

/// What the user sees beside the results.
pub struct Console {
    quiet: bool,
    pub meter: Meter,
}

impl Console {
    /// Applies `--quiet` and `--color`. The choice of colour holds for the whole process.
    pub fn new(quiet: bool, color: ColorChoice) -> Self {
        let choice = match color {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        };
        choice.write_global();

        let meter = if !quiet && io::stderr().is_terminal() {
            Meter::visible()
        } else {
            Meter::hidden()
        };
        Console { quiet, meter }
    }

    /// Prints something that is good to know. `--quiet` hides it.
    pub fn note(&self, message: impl Display) {
        if !self.quiet {
            self.say(format_args!("note: {message}"));
        }
    }

    /// Prints something that the user needs in order to understand the result, even with `--quiet`.
    pub fn say(&self, message: impl Display) {
        let line = printable(message);
        let written = watch_write(|| self.meter.step_aside(|| writeln!(io::stderr(), "{line}")));
        // If standard error is closed, there is nowhere to report that.
        written.ok();
    }

    /// Prints one figure of `--stats`.
    pub fn figure(&self, name: &str, value: impl Display) {
        self.say(format_args!("{name}: {value}"));
    }

    /// Reports the error that has ended a command, and returns the exit code.
    pub fn fail(&self, error: &anyhow::Error) -> Exit {
        // In `queensat solve 12 | head`, the reader has seen enough, and nothing has gone wrong.
        if is_closed_pipe(error) {
            return Exit::Done;
        }
        self.say(format_args!("error: {}", hints::with_options(error)));
        Exit::Failed
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.meter.clear();
    }
}

/// `message` on one line, with its control characters escaped. A message may contain a file name
/// or another program's output, and those can hold any character.
pub fn printable(message: impl Display) -> String {
    let mut text = String::new();
    for character in message.to_string().chars() {
        if character.is_control() {
            text.extend(character.escape_default());
        } else {
            text.push(character);
        }
    }
    text
}
