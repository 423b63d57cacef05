//! A file or standard input, read so that waiting for it can be stopped.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;

use anyhow::{Context, Result, ensure};
use queensat::Stop;

use crate::console::Console;
use crate::interrupt::{POLL, wait_for};

const CHUNK: usize = 1 << 16;

/// Bytes that another thread reads. Reading fails once the token is stopped.
pub struct Input {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    stop: Stop,
}

/// Whether `path` means standard input.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call `path`.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}

impl Input {
    pub fn open(path: &Path, stop: &Stop, console: &Console) -> Result<Self> {
        let mut source: Box<dyn Read + Send> = if is_stdin(path) {
            if io::stdin().is_terminal() {
                console.note("reading from the keyboard; end with Ctrl-D, or name a file");
            }
            Box::new(io::stdin())
        } else {
            ensure!(
                !path.is_dir(),
                "{} is a directory: name a file",
                path.display()
            );
            // A FIFO opens only when it has a writer.
            let owned = path.to_owned();
            Box::new(
                wait_for(stop, || File::open(owned))?
                    .with_context(|| format!("cannot read {}", path.display()))?,
            )
        };
        let (sender, chunks) = sync_channel(2);
        let pump = move || {
            let mut buffer = vec![0; CHUNK];
            loop {
                let chunk = match source.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                if sender.send(chunk).is_err() {
                    return;
                }
            }
        };
        thread::Builder::new()
            .spawn(pump)
            .context("cannot start a thread")?;
        Ok(Input {
            chunks,
            chunk: Cursor::default(),
            stop: stop.clone(),
        })
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let received = self.chunks.recv_timeout(POLL);
            if self.stop.is_stopped() {
                return Err(io::Error::other("stopped"));
            }
            match received {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}
