//! Standard error: notes, warnings and figures, kept clear of the progress bar.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Instant;

use clap::ColorChoice;
use queensat::internal::{Report, Statistics, Unstable};
use queensat::{Engine, Search};

use crate::exit::Exit;
use crate::hints;
use crate::interrupt::watch_write;
use crate::output::io_error;
use crate::progress::Meter;

/// The report of a search, and whether it is to be shown.
type Observed = (Report, bool);

/// What the user sees beside the results.
pub struct Console {
    quiet: bool,
    began: Instant,
    pub meter: Meter,
    reports: (Sender<Observed>, Receiver<Observed>),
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
            reports: channel(),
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
        self.say(format_args!("error: {}", hints::with_options(error)));
        Exit::Failed
    }

    /// One figure of `--stats`.
    pub fn figure(&self, name: &str, value: impl Display) {
        self.say(format_args!("{name}: {value}"));
    }

    /// Lets `search` report to [`Console::after_search`].
    pub fn observe<'a>(&self, search: Search<'a>, with_figures: bool) -> Search<'a> {
        let reports = self.reports.0.clone();
        search.on_report(move |report| drop(reports.send((report, with_figures))))
    }

    /// Prints the figures of the last search if they are wanted, with its kernel if it has `counted`.
    /// Returns the end of a message about time that ran out, if there is a faster engine.
    pub fn after_search(&self, counted: bool) -> String {
        let Some((report, with_figures)) = self.reports.1.try_iter().last() else {
            return String::new();
        };
        if with_figures {
            self.figures(&report);
            if counted && report.engine == Some(Engine::Backtrack) {
                self.figure("kernel", report.kernel.name());
            }
        }
        if report.engine == Some(report.fastest) {
            String::new()
        } else {
            format!("; --engine {} is faster here", report.fastest)
        }
    }

    fn figures(&self, report: &Report) {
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

/// `1 board`, `2 boards`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
