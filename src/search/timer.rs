//! The timeout of one run. A thread keeps the time, so the engines need only look at their token.

use std::io;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::engine::Stop;

/// Stops a token when the time is up, unless it is dropped first.
pub struct Timer {
    cancel: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Timer {
    pub fn start(timeout: Duration, stop: Stop) -> io::Result<Self> {
        let (cancel, cancelled) = channel();
        let thread = thread::Builder::new().spawn(move || {
            if cancelled.recv_timeout(timeout).is_err() {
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
        self.cancel.send(()).ok();
        self.thread.take().map(JoinHandle::join);
    }
}
