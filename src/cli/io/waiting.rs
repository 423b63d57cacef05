//! Operations that can wait for ever, and that the stop token cannot interrupt.
//!
//! Opening a FIFO is an example. [`wait_for`] moves such work to another thread, and gives up on
//! it after a stop. Writes stay on the command's own thread, so [`watch_write`] only counts them.
//! From the counts, the watchdog in `interrupt.rs` can see that a write is stuck.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use queensat::Stop;

/// How often a waiting thread wakes up to look for a stop.
pub const POLL: Duration = Duration::from_millis(10);

static WRITES_BEGUN: AtomicUsize = AtomicUsize::new(0);
static WRITES_ENDED: AtomicUsize = AtomicUsize::new(0);

/// Runs `work` on another thread, and returns its result. If `stop` is stopped first, this fails
/// and leaves the thread running.
pub fn wait_for<T: Send + 'static>(
    stop: &Stop,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (sender, receiver) = channel();
    thread::Builder::new()
        .spawn(move || sender.send(work()).ok())
        .context("cannot start a thread")?;

    loop {
        match receiver.recv_timeout(POLL) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) if !stop.is_stopped() => {}
            Err(error) => bail!("the work was not finished: {error}"),
        }
    }
}

/// Runs a write to a pipe or a terminal, and counts its beginning and its end.
pub fn watch_write<T>(write: impl FnOnce() -> T) -> T {
    WRITES_BEGUN.fetch_add(1, Ordering::Relaxed);
    let result = write();
    WRITES_ENDED.fetch_add(1, Ordering::Relaxed);
    result
}

/// The number of watched writes that have begun.
pub fn writes_begun() -> usize {
    WRITES_BEGUN.load(Ordering::Relaxed)
}

/// The number of watched writes that have ended.
pub fn writes_ended() -> usize {
    WRITES_ENDED.load(Ordering::Relaxed)
}
