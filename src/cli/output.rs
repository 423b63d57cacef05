//! Standard output, or a file that takes its name only when it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use queensat::Stop;

use crate::console::Console;
use crate::draft::Draft;
use crate::interrupt::{wait_for, watch_write};
use crate::place::Place;
use crate::progress::Meter;

/// Where a command's result goes. Dropped unfinished, it leaves any old file as it was.
pub struct Output(BufWriter<Sink>);

#[derive(Debug, thiserror::Error)]
#[error("cannot write {0}: {1}")]
pub struct WriteFailure(String, io::Error);

impl WriteFailure {
    pub fn is_behind(error: &(dyn std::error::Error + 'static)) -> bool {
        let cause = io_error(error).filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
        cause
            .and_then(io::Error::get_ref)
            .is_some_and(|cause| cause.is::<Self>())
    }
}

pub fn io_error<'a>(error: &'a (dyn std::error::Error + 'static)) -> Option<&'a io::Error> {
    match error.downcast_ref() {
        Some(queensat::Error::Io(error)) => Some(error),
        _ => error.downcast_ref(),
    }
}

struct Sink {
    name: String,
    target: Target,
    /// Whether to carry on, writing nothing, after the reader has gone.
    outlives_reader: bool,
}

enum Target {
    Terminal(Meter),
    /// A pipe or a device, which cannot be replaced.
    Stream(Box<dyn Write>),
    Draft(Draft),
}

impl Output {
    /// The file at `path`, or standard output.
    pub fn open(path: Option<&Path>, stop: &Stop, console: &Console) -> Result<Self> {
        let (name, target) = match path {
            Some(path) => (
                path.display().to_string(),
                target(path, stop).with_context(|| format!("cannot write {}", path.display()))?,
            ),
            None if io::stdout().is_terminal() => (
                "the terminal".into(),
                Target::Terminal(console.meter.clone()),
            ),
            None => (
                "standard output".into(),
                Target::Stream(Box::new(io::stdout())),
            ),
        };
        Ok(Output(BufWriter::with_capacity(
            1 << 16,
            Sink {
                name,
                target,
                outlives_reader: false,
            },
        )))
    }

    /// For a command with a verdict, which a closed pipe must not hide.
    pub fn outliving_reader(mut self) -> Self {
        self.0.get_mut().outlives_reader = true;
        self
    }

    /// Whether boards are drawn in colour here.
    pub fn has_colour(&self) -> bool {
        let choice = match self.0.get_ref().target {
            Target::Terminal(_) => AutoStream::choice(&io::stdout()),
            _ => AutoStream::choice(&Vec::new()),
        };
        choice != ColorChoice::Never
    }

    /// Writes `report` as one line of JSON.
    pub fn write_json(&mut self, report: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, report)?;
        writeln!(self)
    }

    /// Ends a whole result.
    pub fn finish(self) -> Result<()> {
        self.close(Draft::save).map(drop)
    }

    /// Ends a partial result, and returns the other name under which a file is kept.
    pub fn finish_partial(self) -> Result<Option<PathBuf>> {
        self.close(Draft::save_as_partial)
    }

    fn close<T>(mut self, save: fn(Draft) -> io::Result<T>) -> Result<Option<T>> {
        self.0.flush()?;
        let Sink {
            name,
            target: Target::Draft(draft),
            ..
        } = self.0.into_parts().0
        else {
            return Ok(None);
        };
        save(draft)
            .map(Some)
            .with_context(|| format!("cannot write {name}"))
    }
}

fn target(path: &Path, stop: &Stop) -> Result<Target> {
    Ok(match Place::of(path)? {
        #[cfg(unix)]
        Place::Descriptor(number) => {
            Target::Stream(Box::new(filedescriptor::FileDescriptor::dup(&number)?))
        }
        Place::Path(path) if !fs::metadata(&path).is_ok_and(|old| !old.is_file()) => {
            Target::Draft(Draft::new(path)?)
        }
        _ => {
            // A FIFO opens only when it has a reader.
            let path = path.to_owned();
            Target::Stream(Box::new(wait_for(stop, || {
                File::options().append(true).open(path)
            })??))
        }
    })
}

impl Sink {
    fn attempt(&mut self, action: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let result = match &mut self.target {
            Target::Terminal(meter) => {
                watch_write(|| meter.step_aside(|| action(&mut io::stdout())))
            }
            Target::Stream(stream) => watch_write(|| action(stream)),
            Target::Draft(draft) => action(draft.file()),
        };
        match result {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && self.outlives_reader => {
                Ok(())
            }
            result => result.map_err(|error| {
                io::Error::new(error.kind(), WriteFailure(self.name.clone(), error))
            }),
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|target| target.write_all(bytes))
            .map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|target| target.flush())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
