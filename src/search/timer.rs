//! [`Timer`], which stops a token when a timeout has passed.
//!
//! A thread watches the clock, so a search needs to check only its stop token.

use std::io;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::engine::Stop;

/// A timeout that is running.
///
/// Dropping the timer cancels the timeout, and waits until the timer's thread has ended.
pub(super) struct Timer {
    /// A message wakes the thread, which then ends without stopping the token.
    cancel: Sender<()>,
    /// `None` only while the timer is being dropped.
    thread: Option<JoinHandle<()>>,
}

impl Timer {
    /// Starts a thread that stops `stop` after `timeout`.
    pub(super) fn start(timeout: Duration, stop: Stop) -> io::Result<Timer> {
        let (cancel, cancelled) = channel();
        let thread = thread::Builder::new().spawn(move || {
            if cancelled.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout) {
                stop.stop();
            }
        })?;

        Ok(Timer {
            cancel,
            thread: Some(thread),
        })
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        // This fails only if the timeout has passed, and then the thread is already ending.
        let _ = self.cancel.send(());

        // Without this wait, the thread could outlive the call that started the timer. The thread
        // cannot panic, so there is no result to look at.
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
