//! Standard error: notes, warnings and figures, kept clear of the progress bar.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use clap::ColorChoice;
use queensat::internal::{Report, Statistics, fastest_engine};
use queensat::{Engine, Problem};

use crate::exit::Exit;
use crate::interrupt::watch_write;
use crate::output::io_error;
use crate::progress::Meter;

/// What the user sees beside the results.
pub struct Console {
    quiet: bool,
    began: Instant,
    pub meter: Meter,
}

impl Console {
    pub fn new(quiet: bool, color: ColorChoice) -> Self {
        let choice = match color {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        };
        choice.write_global();
        Console {
            quiet,
            began: Instant::now(),
            meter: Meter::new(!quiet && io::stderr().is_terminal()),
        }
    }

    /// Something that is good to know.
    pub fn note(&self, message: impl Display) {
        if !self.quiet {
            self.say(format_args!("note: {message}"));
        }
    }

    /// Something that the result must not be read without.
    pub fn say(&self, message: impl Display) {
        let line = printable(message);
        // There is nowhere to report that standard error is closed.
        watch_write(|| {
            self.meter
                .step_aside(|| writeln!(io::stderr(), "{line}").ok())
        });
    }

    /// Reports the error that ended a command. A reader that has seen enough is no error.
    pub fn fail(&self, error: &anyhow::Error) -> Exit {
        if error
            .chain()
            .find_map(io_error)
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return Exit::Done;
        }
        self.say(format_args!("error: {error:#}"));
        Exit::Failed
    }

    /// One figure of `--stats`.
    pub fn figure(&self, name: &str, value: impl Display) {
        self.say(format_args!("{name}: {value}"));
    }

    /// The figures of a search.
    pub fn figures<T>(&self, report: &Report<T>) {
        let Statistics {
            cubes,
            variables,
            clauses,
            solver_calls,
            nodes,
        } = report.statistics;
        if let Some(engine) = report.engine {
            self.figure("engine", engine);
        }
        self.figure("plan", &report.plan);
        self.figure("threads", report.threads);
        self.figure("cubes", cubes);
        if report.engine == Some(Engine::Sat) || clauses > 0 {
            self.figure("variables", variables);
            self.figure("clauses", clauses);
            self.figure("solver calls", solver_calls);
        }
        if report.engine != Some(Engine::Sat) {
            self.figure("nodes", nodes);
        }
        self.figure(
            "seconds",
            format_args!("{:.3}", self.began.elapsed().as_secs_f64()),
        );
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.meter.step_aside(|| ());
    }
}

/// `message` on one line, without control characters: file names are the user's, and may hold any.
pub fn printable(message: impl Display) -> String {
    let escape = |character: char| {
        if character.is_control() {
            character.escape_default().collect()
        } else {
            String::from(character)
        }
    };
    message.to_string().chars().map(escape).collect()
}

/// The end of a message about time that ran out, if there is a faster engine for `problem`.
pub fn faster_engine<T>(problem: &Problem, report: &Report<T>) -> String {
    let fastest = Some(fastest_engine(problem)).filter(|&fastest| Some(fastest) != report.engine);
    fastest
        .map(|engine| format!("; --engine {engine} is faster here"))
        .unwrap_or_default()
}

/// `1 board`, `2 boards`.
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!(
        "{count} {noun}{}",
        if count == 1 {
            ""
        } else if noun.ends_with('s') {
            "es"
        } else {
            "s"
        }
    )
}
