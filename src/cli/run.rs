//! The surroundings of a command while it runs.
//!
//! A [`Run`] is made before any input is read. The command opens its inputs and outputs through it,
//! and ends by returning a [`Conclusion`] to [`Run::finish`]. Journals are the exception: the
//! library opens them, so a command only passes their paths to [`Run::protect`].

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use queensat::internal::DetailedError;
use queensat::{Control, Error, Stop};

use crate::cli::conclusion::Conclusion;
use crate::cli::exit::Exit;
use crate::cli::io::console::Console;
use crate::cli::io::failure::is_failed_write;
use crate::cli::io::input::Input;
use crate::cli::io::interrupt::Interrupt;
use crate::cli::io::output::Output;
use crate::cli::io::place::is_standard_stream;
use crate::cli::io::protected::ProtectedFiles;
use crate::cli::io::statistics::SearchReports;

/// One run of a command.
pub struct Run {
    /// The words after `queensat`. Some messages show them with a correction.
    pub typed: Vec<OsString>,
    pub console: Console,
    pub reports: SearchReports,
    interrupt: Interrupt,
    protected: ProtectedFiles,
}

impl Run {
    pub fn new(typed: Vec<OsString>, console: Console, interrupt: Interrupt) -> Self {
        Run {
            typed,
            console,
            reports: SearchReports::new(),
            interrupt,
            protected: ProtectedFiles::default(),
        }
    }

    /// The token that a signal or `--timeout` stops.
    pub fn stop(&self) -> &Stop {
        self.interrupt.stop()
    }

    pub fn is_stopped(&self) -> bool {
        self.stop().is_stopped()
    }

    /// The control for a call of the library. It shows the call's progress, and lets signals and
    /// `--timeout` stop the call. From now on, the progress bar may appear.
    pub fn control(&self) -> Control<'static> {
        let meter = self.console.meter.clone();
        meter.start();
        Control::new()
            .stop_on(self.stop().clone())
            .on_progress(move |progress| meter.update(progress))
    }

    /// Makes it an error to open the file at `path` as an output from now on.
    pub fn protect(&self, path: &Path) {
        self.protected.add(path);
    }

    /// Opens the file at `path` for reading, and protects it. `-` is standard input.
    pub fn input(&self, path: &Path) -> Result<Input> {
        self.protect(path);
        Input::open(path, self.stop(), &self.console)
    }

    /// Opens the file at `path` for writing. `None` and `-` are standard output.
    pub fn output(&self, path: Option<&Path>) -> Result<Output> {
        let path = path.filter(|path| !is_standard_stream(path));
        self.protected.check_output(path)?;
        match path {
            Some(path) => Output::open(path, self.stop()),
            None => Ok(Output::stdout(&self.console.meter)),
        }
    }

    /// Saves the command's output, reports its error or what its result lacks, and returns the
    /// exit code.
    pub fn finish(self, conclusion: Result<Conclusion>) -> Exit {
        let conclusion = match conclusion {
            Ok(conclusion) => conclusion,
            // A stop makes whatever is being read or written fail, so the error is only a symptom.
            // A write that has really failed, as on a full disk, must still be reported.
            Err(error) if self.is_stopped() && !is_failed_write(&error) => {
                Conclusion::partial(None, "the result is partial")
            }
            Err(error) => return self.console.fail(&error),
        };

        match self.save(conclusion) {
            Ok(exit) => exit,
            Err(error) => self.console.fail(&error),
        }
    }

    /// Saves the output of `conclusion`, and returns the exit code.
    fn save(&self, conclusion: Conclusion) -> Result<Exit> {
        let Some(shortfall) = conclusion.shortfall else {
            if let Some(output) = conclusion.output {
                output.finish()?;
            }
            return Ok(conclusion.exit);
        };

        if let Some(output) = conclusion.output
            && let Some(path) = output.finish_partial()?
        {
            self.console
                .say(format_args!("the partial output is in {}", path.display()));
        }
        Ok(self.report_shortfall(&shortfall, conclusion.exit))
    }

    /// Says that the result is partial and why. Returns `exit`, or the exit code of the signal if
    /// a signal has stopped the command.
    fn report_shortfall(&self, shortfall: &str, exit: Exit) -> Exit {
        let Some(cause) = self.interrupt.cause() else {
            self.console.say(shortfall);
            return exit;
        };
        self.console
            .say(format_args!("{}: {shortfall}", cause.words));

        // A timeout does not hide that something was found to be wrong before it.
        if cause.is_timeout() { exit } else { cause.exit }
    }
}

/// The result of a call of the library, or `None` if the call was stopped.
pub fn none_if_stopped<T>(result: Result<T, impl Into<DetailedError>>) -> Result<Option<T>> {
    match result.map_err(Into::into) {
        Ok(value) => Ok(Some(value)),
        Err(DetailedError::Other(Error::Stopped)) => Ok(None),
        Err(DetailedError::Other(error)) => Err(error.into()),
        Err(error) => Err(error.into()),
    }
}
