//! How any long call is run, followed and ended.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::Progress;
use crate::Error;
use crate::engine::Stop;

/// Threads, a stop token, a timeout and a progress callback, for any call that may take long.
///
/// ```
/// use queensat::generate::{Family, Request};
/// use queensat::{Control, Error};
///
/// let control = Control::new().timeout(std::time::Duration::from_millis(10));
/// assert!(matches!(Request::new(Family::Blocked, 90).generate(&control), Err(Error::Stopped)));
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Control<'a> {
    pub(super) threads: Option<NonZeroUsize>,
    pub(crate) stop: Stop,
    pub(super) timeout: Option<Duration>,
    progress: Option<Arc<dyn Fn(Progress) + Send + Sync + 'a>>,
    /// The thread that keeps the time of a call ends when the last of these is dropped.
    timer: Option<Sender<()>>,
}

impl<'a> Control<'a> {
    /// All cores, and no end but the call's own.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the number of threads, up to 1,024.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Control {
            threads: Some(threads),
            ..self
        }
    }

    /// Lets `stop` end a call.
    pub fn stop_on(self, stop: Stop) -> Self {
        Control { stop, ..self }
    }

    /// Ends each call after `timeout`.
    pub fn timeout(self, timeout: Duration) -> Self {
        Control {
            timeout: Some(timeout),
            ..self
        }
    }

    /// Calls `callback` as work gets done: up to thousands of times a second.
    pub fn on_progress(self, callback: impl Fn(Progress) + Send + Sync + 'a) -> Self {
        Control {
            progress: Some(Arc::new(callback)),
            ..self
        }
    }

    /// The control of one call: its time runs from now for all of its steps, and its token is its own.
    pub(crate) fn start(&self) -> Result<Self, Error> {
        let mut started = Control {
            stop: self.stop.child(),
            timeout: None,
            ..self.clone()
        };
        if let Some(timeout) = self.timeout {
            let (timer, dropped) = channel();
            let stop = started.stop.clone();
            std::thread::Builder::new().spawn(move || {
                if dropped.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout) {
                    stop.stop();
                }
            })?;
            started.timer = Some(timer);
        }
        Ok(started)
    }

    /// For one step of a larger task, which reports the progress itself.
    pub(crate) fn silent<'b>(&self) -> Control<'b> {
        let Control {
            threads, timeout, ..
        } = *self;
        Control {
            threads,
            timeout,
            stop: self.stop.clone(),
            progress: None,
            timer: self.timer.clone(),
        }
    }

    pub(crate) fn report(&self, done: Option<f64>, solutions: u128) {
        self.progress
            .iter()
            .for_each(|callback| callback(Progress { done, solutions }));
    }
}

impl fmt::Debug for Control<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("threads", &self.threads)
            .field("timeout", &self.timeout)
            .finish_non_exhaustive()
    }
}
