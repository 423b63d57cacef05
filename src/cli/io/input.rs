//! Reading a file or standard input in a way that a signal or `--timeout` can stop.
//!
//! A read from a pipe or the keyboard can wait for ever. So another thread does the reading and
//! sends the bytes over a channel, and the command looks at the stop token while it waits for them.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;

use anyhow::{Context, Result, ensure};
use queensat::Stop;

use super::console::Console;
use super::place::is_standard_stream;
use super::waiting::{POLL, wait_for};

/// The most bytes that the thread reads at once.
const CHUNK_BYTES: usize = 1 << 16;

/// How many chunks may wait in the channel.
const CHUNKS_AHEAD: usize = 2;

/// The result of one read.
type Chunk = io::Result<Vec<u8>>;

/// An open input. Once the token is stopped, reading fails as soon as it needs another chunk.
pub struct Input {
    chunks: Receiver<Chunk>,
    /// The chunk that is being handed out.
    current: Cursor<Vec<u8>>,
    stop: Stop,
}

impl Input {
    /// Opens the file at `path`. `-` is standard input.
    pub fn open(path: &Path, stop: &Stop, console: &Console) -> Result<Self> {
        let source: Box<dyn Read + Send> = if is_standard_stream(path) {
            if io::stdin().is_terminal() {
                console.note(
                    "reading from the keyboard. Press Ctrl-D on an empty line to finish, or name \
                     a file instead",
                );
            }
            Box::new(io::stdin())
        } else {
            Box::new(open_file(path, stop)?)
        };

        let (sender, chunks) = sync_channel(CHUNKS_AHEAD);
        thread::Builder::new()
            .spawn(move || send_chunks(source, &sender))
            .context("cannot start a thread")?;
        Ok(Input {
            chunks,
            current: Cursor::default(),
            stop: stop.clone(),
        })
    }

    fn needs_next_chunk(&self) -> bool {
        self.current.position() == self.current.get_ref().len() as u64
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.needs_next_chunk() {
            let received = self.chunks.recv_timeout(POLL);
            if self.stop.is_stopped() {
                return Err(io::Error::other("stopped"));
            }
            match received {
                Ok(chunk) => self.current = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => {}
                // The thread has come to the end of the input.
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.current.read(buffer)
    }
}

/// What messages call the input at `path`.
pub fn name(path: &Path) -> String {
    if is_standard_stream(path) {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}

/// The start of the message for a file or a folder that cannot be opened.
pub fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

/// Whether there may be an input at `path`. If that cannot be told, the answer is yes, because
/// opening the file then gives the better error.
pub fn may_exist(path: &Path) -> bool {
    is_standard_stream(path) || path.try_exists().unwrap_or(true)
}

fn open_file(path: &Path, stop: &Stop) -> Result<File> {
    ensure!(
        !path.is_dir(),
        "{} is a folder. Name a file instead",
        path.display()
    );

    // Opening a FIFO waits until it has a writer.
    let owned_path = path.to_owned();
    let opened = wait_for(stop, || File::open(owned_path))?;
    opened.with_context(|| cannot_read(path))
}

/// Reads `source` and sends what it reads, until the input ends or the [`Input`] is dropped.
fn send_chunks(mut source: Box<dyn Read + Send>, sender: &SyncSender<Chunk>) {
    let mut buffer = vec![0; CHUNK_BYTES];
    loop {
        let chunk = match source.read(&mut buffer) {
            Ok(0) => return,
            Ok(length) => Ok(buffer[..length].to_vec()),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => Err(error),
        };
        if sender.send(chunk).is_err() {
            return;
        }
    }
}
