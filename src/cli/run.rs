//! What every command runs within: it starts before any input is read, and has one way to finish.

use std::cell::RefCell;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use queensat::{Control, Error, Stop};

use crate::console::Console;
use crate::draft;
use crate::exit::Exit;
use crate::input::{self, Input};
use crate::interrupt::Interrupt;
use crate::output::{Output, WriteFailure};
use crate::place::{Identity, Place};

/// One run of a command.
pub struct Run {
    pub console: Console,
    interrupt: Interrupt,
    /// The files that no output may replace.
    inputs: RefCell<Vec<(Identity, String)>>,
}

/// What a command has come to.
#[must_use]
pub struct Conclusion {
    /// The verdict so far.
    exit: Exit,
    output: Option<Output>,
    /// If the result is not whole, what that means to the user.
    shortfall: Option<String>,
}

impl Conclusion {
    /// A whole result.
    pub fn whole(output: impl Into<Option<Output>>) -> Self {
        Conclusion {
            exit: Exit::Done,
            output: output.into(),
            shortfall: None,
        }
    }

    /// A result that is not whole. `output` is given if what it holds is worth keeping.
    pub fn partial(output: impl Into<Option<Output>>, shortfall: impl ToString) -> Self {
        Conclusion {
            exit: Exit::Unfinished,
            output: output.into(),
            shortfall: Some(shortfall.to_string()),
        }
    }

    /// Says that some of the input could not be read.
    pub fn failed_if(self, has_failed: bool) -> Self {
        Conclusion {
            exit: if has_failed { Exit::Failed } else { self.exit },
            ..self
        }
    }

    /// Makes the verdict "no". What has been found wrong stays wrong, however much is left undone.
    pub fn no_if(self, is_no: bool) -> Self {
        Conclusion {
            exit: if is_no { Exit::No } else { self.exit },
            ..self
        }
    }
}

impl Run {
    pub fn start(console: Console, timeout: Option<Duration>) -> Result<Self> {
        Ok(Run {
            console,
            interrupt: Interrupt::watch(timeout)?,
            inputs: RefCell::default(),
        })
    }

    pub fn stop(&self) -> &Stop {
        self.interrupt.stop()
    }

    /// Shows a call's progress, and lets signals and the timeout stop it.
    pub fn control(&self) -> Control<'static> {
        let meter = self.console.meter.clone();
        meter.start();
        Control::new()
            .stop_on(self.stop().clone())
            .on_progress(move |progress| meter.update(progress))
    }

    /// Keeps the outputs that are opened from now on away from `path`.
    pub fn protect(&self, path: &Path) {
        let file = if input::is_stdin(path) {
            Path::new("/dev/stdin")
        } else {
            path
        };
        self.inputs
            .borrow_mut()
            .extend(Identity::of(file).map(|identity| (identity, input::name(path))));
    }

    pub fn input(&self, path: &Path) -> Result<Input> {
        self.protect(path);
        Input::open(path, self.stop(), &self.console)
    }

    /// The file at `path`, or standard output.
    pub fn output(&self, path: Option<&Path>) -> Result<Output> {
        let path = path.filter(|&path| path != Path::new("-"));
        let file = path.unwrap_or(Path::new("/dev/stdout"));
        self.refuse_input(
            file,
            path.map_or("standard output".into(), |path| path.display().to_string()),
        )?;
        if let Ok(Place::Path(file)) = Place::of(file) {
            let partial = draft::partial_path(&file);
            self.refuse_input(
                &partial,
                format!("{}, where a partial result would go,", partial.display()),
            )?;
        }
        Output::open(path, self.stop(), &self.console)
    }

    fn refuse_input(&self, output: &Path, name: String) -> Result<()> {
        let identity = Identity::of(output);
        match self
            .inputs
            .borrow()
            .iter()
            .find(|(input, _)| Some(input) == identity.as_ref())
        {
            Some((_, input)) => {
                bail!("{name} is the same file as the input {input}: write to another file")
            }
            None => Ok(()),
        }
    }

    /// Saves the output, says what is missing from it, and settles the exit code.
    pub fn finish(self, conclusion: Result<Conclusion>) -> Exit {
        let conclusion = match conclusion {
            // A stop makes whatever is being read or written fail, but a full disk is no stop.
            Err(error)
                if self.stop().is_stopped() && !error.chain().any(WriteFailure::is_behind) =>
            {
                Ok(Conclusion::partial(None, "the result is partial"))
            }
            conclusion => conclusion,
        };
        conclusion
            .and_then(|conclusion| self.close(conclusion))
            .unwrap_or_else(|error| self.console.fail(&error))
    }

    fn close(
        &self,
        Conclusion {
            exit,
            output,
            shortfall,
        }: Conclusion,
    ) -> Result<Exit> {
        let Some(shortfall) = shortfall else {
            output.map(Output::finish).transpose()?;
            return Ok(exit);
        };
        if let Some(path) = output.map(Output::finish_partial).transpose()?.flatten() {
            self.console
                .say(format_args!("the partial output is in {}", path.display()));
        }
        let Some(cause) = self.interrupt.cause() else {
            self.console.say(shortfall);
            return Ok(exit);
        };
        self.console
            .say(format_args!("{}: {shortfall}", cause.words));
        Ok(if cause.exit == Exit::Unfinished {
            exit
        } else {
            cause.exit
        })
    }
}

/// The result of a step, or `None` if the step was stopped.
pub fn unless_stopped<T>(step: Result<T, Error>) -> Result<Option<T>> {
    match step {
        Err(Error::Stopped) => Ok(None),
        step => Ok(Some(step?)),
    }
}
