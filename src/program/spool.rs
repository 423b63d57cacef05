//! Copying what a program writes to a pipe into a file.
//!
//! The program could write to the file itself, but that is not the same. It would erase the file by
//! opening `/dev/stdout` again, and on Windows some programs cannot write to a file that is opened
//! for appending.

use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Seek, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How long to wait for the end of a pipe after the program has been ended. It comes at once,
/// unless the program has left a process behind that we could not find.
const LAST_BYTES: Duration = Duration::from_secs(1);

/// A pipe, and the thread that empties it into a file.
pub struct Spool {
    shared: Arc<Mutex<Shared>>,
    /// Nothing is sent on this. It is disconnected when the thread ends.
    thread_end: Receiver<()>,
}

struct Shared {
    /// `None` once the file has been taken, which tells the thread to end.
    file: Option<File>,
    bytes: u64,
    failure: Option<io::Error>,
}

impl Spool {
    /// Makes a file without a name in `folder`. Returns the end of the pipe that the program gets.
    pub fn start(folder: &Path) -> io::Result<(Spool, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let shared = Arc::new(Mutex::new(Shared {
            file: Some(tempfile::tempfile_in(folder)?),
            bytes: 0,
            failure: None,
        }));

        let (is_running, thread_end) = channel();
        let for_thread = Arc::clone(&shared);
        thread::Builder::new().spawn(move || {
            if let Err(error) = copy(reader, &for_thread) {
                lock(&for_thread).failure = Some(error);
            }
            drop(is_running);
        })?;
        Ok((Spool { shared, thread_end }, writer))
    }

    /// The number of bytes so far.
    pub fn bytes(&self) -> u64 {
        lock(&self.shared).bytes
    }

    /// Whether every process has closed the pipe, and all of its bytes are in the file.
    pub fn has_ended(&self) -> bool {
        self.thread_end.try_recv() == Err(TryRecvError::Disconnected)
    }

    /// The file, ready to be read from its start. The program must have been ended.
    pub fn finish(self) -> io::Result<File> {
        self.thread_end.recv_timeout(LAST_BYTES).ok();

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

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn copy(mut pipe: PipeReader, shared: &Mutex<Shared>) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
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
