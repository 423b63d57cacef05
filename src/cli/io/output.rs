//! Where a command writes its result: standard output, a pipe, or a file.
//!
//! An [`Output`] is a buffer in front of a `Sink`. Boards are written in many small pieces, so the
//! buffer comes first, and the work of the sink is done only once for each full buffer.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use queensat::Stop;

use super::draft::Draft;
use super::failure::write_failure;
use super::place::{Place, is_file_or_new};
use super::progress::Meter;
use super::waiting::{wait_for, watch_write};

const BUFFER_BYTES: usize = 1 << 16;

/// An open output. A file gets its name only in [`Output::finish`], so dropping an output leaves
/// any old file as it was.
pub struct Output {
    buffer: BufWriter<Sink>,
}

impl Output {
    /// Opens standard output. If that is a terminal, it is shared with the progress bar of `meter`.
    pub fn stdout(meter: &Meter) -> Self {
        if io::stdout().is_terminal() {
            Output::new("the terminal".into(), Target::Terminal(meter.clone()))
        } else {
            let stream = Box::new(io::stdout());
            Output::new("standard output".into(), Target::Stream(stream))
        }
    }

    /// Opens the file, pipe or device at `path`.
    pub fn open(path: &Path, stop: &Stop) -> Result<Self> {
        let name = path.display().to_string();
        let target = Target::open(path, stop).with_context(|| cannot_write(&name))?;
        Ok(Output::new(name, target))
    }

    fn new(name: String, target: Target) -> Self {
        let sink = Sink {
            name,
            target,
            ignores_closed_pipe: false,
        };
        Output {
            buffer: BufWriter::with_capacity(BUFFER_BYTES, sink),
        }
    }

    /// Makes writes succeed, and do nothing, after the reader of a pipe has gone.
    ///
    /// Normally a closed pipe ends the command with exit code 0. A command whose exit code is a
    /// verdict must go on, or `queensat check 8 wrong.txt | head -1` could report success.
    pub fn ignoring_closed_pipe(mut self) -> Self {
        self.buffer.get_mut().ignores_closed_pipe = true;
        self
    }

    /// Whether boards that are written here are drawn in colour.
    pub fn has_colour(&self) -> bool {
        let choice = match self.buffer.get_ref().target {
            Target::Terminal(_) => AutoStream::choice(&io::stdout()),
            // The empty vector stands for any stream that is not a terminal.
            _ => AutoStream::choice(&Vec::new()),
        };
        choice != ColorChoice::Never
    }

    /// Writes `value` as one line of JSON.
    pub fn write_json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        writeln!(self)
    }

    /// Ends a complete result. A file now gets its name.
    pub fn finish(self) -> Result<()> {
        let sink = self.into_flushed_sink()?;
        if let Target::Draft(draft) = sink.target {
            draft.save().with_context(|| cannot_write(&sink.name))?;
        }
        Ok(())
    }

    /// Ends a partial result. A file is kept under another name, and that name is returned.
    pub fn finish_partial(self) -> Result<Option<PathBuf>> {
        let sink = self.into_flushed_sink()?;
        let Target::Draft(draft) = sink.target else {
            return Ok(None);
        };
        let path = draft
            .save_as_partial()
            .with_context(|| cannot_write(&sink.name))?;
        Ok(Some(path))
    }

    fn into_flushed_sink(mut self) -> io::Result<Sink> {
        self.buffer.flush()?;
        let (sink, _empty_buffer) = self.buffer.into_parts();
        Ok(sink)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.write(bytes)
    }

    // The default would call `write` in a loop, and miss the buffer's quick path for small pieces.
    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.buffer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.buffer.flush()
    }
}

fn cannot_write(name: &str) -> String {
    format!("cannot write {name}")
}

/// The writer behind the buffer of an [`Output`]. It passes bytes on to the target, and adds the
/// name of the output to any error.
struct Sink {
    /// What messages call the output.
    name: String,
    target: Target,
    ignores_closed_pipe: bool,
}

impl Sink {
    /// Does a write or a flush on the target.
    fn perform(&mut self, action: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let result = match &mut self.target {
            Target::Terminal(meter) => {
                watch_write(|| meter.step_aside(|| action(&mut io::stdout())))
            }
            Target::Stream(stream) => watch_write(|| action(stream)),
            Target::Draft(draft) => action(draft.file()),
        };

        let Err(error) = result else {
            return Ok(());
        };
        if self.ignores_closed_pipe && error.kind() == io::ErrorKind::BrokenPipe {
            return Ok(());
        }
        Err(write_failure(&self.name, error))
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.perform(|target| target.write_all(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.perform(|target| target.flush())
    }
}

/// Where the bytes of an output end up.
enum Target {
    /// Standard output on a terminal. The progress bar has to make room for each write.
    Terminal(Meter),
    /// A pipe, a device or an inherited descriptor. It cannot be replaced, so it is written directly.
    Stream(Box<dyn Write>),
    /// A regular file.
    Draft(Draft),
}

impl Target {
    fn open(path: &Path, stop: &Stop) -> Result<Target> {
        match Place::of(path)? {
            #[cfg(unix)]
            Place::Descriptor(number) => {
                let descriptor = filedescriptor::FileDescriptor::dup(&number)?;
                Ok(Target::Stream(Box::new(descriptor)))
            }
            Place::Path(real_path) if is_file_or_new(&real_path) => {
                Ok(Target::Draft(Draft::new(real_path)?))
            }
            _ => {
                // Opening a FIFO waits until it has a reader.
                let path = path.to_owned();
                let opened = wait_for(stop, || File::options().append(true).open(path))?;
                Ok(Target::Stream(Box::new(opened?)))
            }
        }
    }
}
