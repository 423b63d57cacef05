//! Copying what a program writes to a pipe into a file.
//!
//! The program writes to a pipe, as it would in a shell, and is not given the file itself. If it
//! had the file, it would erase its own output by opening `/dev/stdout` again. Also, on Windows
//! some programs cannot write to a file that is opened for appending.

use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Seek, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How long to wait for the end of a pipe after the program has been ended. The pipe ends at once,
/// unless the program has left a process behind that we could not find.
const WAIT_FOR_LAST_BYTES: Duration = Duration::from_secs(1);

/// The most bytes that are copied in one step.
const BUFFER_BYTES: usize = 64 * 1024;

/// A pipe, and the thread that empties it into a file.
pub struct Spool {
    shared: Arc<Mutex<Shared>>,
    /// A channel on which nothing is sent. It is disconnected when the thread ends. Unlike joining
    /// the thread, this can be waited for with a time limit.
    thread_end: Receiver<()>,
}

/// The state that a [`Spool`] shares with its thread.
struct Shared {
    /// `None` once the file has been taken or dropped, which tells the thread to end.
    file: Option<File>,
    /// The number of bytes that have been written to the file.
    bytes: u64,
    /// The error that has ended the thread, if one has.
    failure: Option<io::Error>,
}

impl Spool {
    /// Starts copying from a new pipe to a nameless file in `folder`. Also returns the end of the
    /// pipe that the program writes to.
    pub fn start(folder: &Path) -> io::Result<(Spool, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let shared = Arc::new(Mutex::new(Shared {
            file: Some(tempfile::tempfile_in(folder)?),
            bytes: 0,
            failure: None,
        }));

        let (end_sender, thread_end) = channel();
        let for_thread = Arc::clone(&shared);
        thread::Builder::new().spawn(move || {
            if let Err(error) = copy(reader, &for_thread) {
                lock(&for_thread).failure = Some(error);
            }
            drop(end_sender);
        })?;

        Ok((Spool { shared, thread_end }, writer))
    }

    /// The number of bytes that have been copied so far.
    pub fn bytes(&self) -> u64 {
        lock(&self.shared).bytes
    }

    /// Whether the copying is over. Either every process has closed the pipe and all of its bytes
    /// are in the file, or there was an error, which [`Spool::finish`] returns.
    pub fn has_ended(&self) -> bool {
        self.thread_end.try_recv() == Err(TryRecvError::Disconnected)
    }

    /// Returns the file, ready to be read from its start. The program must have been ended.
    pub fn finish(self) -> io::Result<File> {
        self.thread_end.recv_timeout(WAIT_FOR_LAST_BYTES).ok();

        let mut shared = lock(&self.shared);
        if let Some(error) = shared.failure.take() {
            return Err(error);
        }

        let mut file = shared.file.take().expect("a spool is finished only once");
        file.rewind()?;
        Ok(file)
    }
}

impl Drop for Spool {
    fn drop(&mut self) {
        lock(&self.shared).file = None;
    }
}

/// Locks the shared state, even if another thread has panicked while it held the lock.
fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Copies from `pipe` to the shared file, until the pipe ends or the file is taken away.
fn copy(mut pipe: PipeReader, shared: &Mutex<Shared>) -> io::Result<()> {
    let mut buffer = vec![0; BUFFER_BYTES];
    loop {
        let length = match pipe.read(&mut buffer) {
            Ok(0) => return Ok(()),
            Ok(length) => length,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(error),
        };

        let mut shared = lock(shared);
        let Some(file) = &mut shared.file else {
            return Ok(());
        };
        file.write_all(&buffer[..length])?;
        shared.bytes += length as u64;
    }
}
