//! [`Control`], with which the caller of any long task limits it, follows it and ends it.
//!
//! A search has one, and so do the checker, the generator and the tester of outside solvers.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use super::outcome::Progress;
use super::timer::Timer;
use crate::Error;
use crate::engine::Stop;

/// The settings that let you limit, watch and stop a call that may take a long time.
///
/// A `Control` holds a number of threads, a [stop token](Stop), a timeout and a progress callback.
/// This example tries to generate a hard problem, and gives up after 10 milliseconds:
///
/// ```
/// use queensat::generate::{Family, Request};
/// use queensat::{Control, Error};
/// use std::time::Duration;
///
/// let control = Control::new().timeout(Duration::from_millis(10));
/// let result = Request::new(Family::Blocked, 90).generate(&control);
/// assert!(matches!(result, Err(Error::Stopped)));
/// ```
///
/// A call ignores any setting that does not apply to it. For example,
/// [`Encoding::formula_with`](crate::Encoding::formula_with) always runs on one thread, and never
/// reports progress.
#[derive(Clone, Default)]
#[must_use]
pub struct Control<'a> {
    /// `None` means one thread for each core.
    pub(super) threads: Option<NonZeroUsize>,
    pub(crate) stop: Stop,
    /// A timeout that has not begun to run. [`Control::start`] turns it into a `timer`.
    timeout: Option<Duration>,
    progress: Option<Arc<dyn Fn(Progress) + Send + Sync + 'a>>,
    /// The running timeout, which all steps of a call share. The timeout is cancelled when the last
    /// of their controls is dropped.
    timer: Option<Arc<Timer>>,
}

impl<'a> Control<'a> {
    /// Creates a `Control` that uses all CPU cores, and has no stop token, timeout or progress
    /// callback.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the number of threads. The default is one thread for each CPU core, and the limit is
    /// 1,024.
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.threads = Some(threads);
        self
    }

    /// Makes a call end early when you call [`Stop::stop`] on the token `stop` or on a clone of it.
    pub fn stop_on(mut self, stop: Stop) -> Self {
        self.stop = stop;
        self
    }

    /// Makes a call end early when it has run for the time `timeout`.
    ///
    /// If you use the same `Control` for several calls, the clock starts again for each call.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Sets a function that receives the [`Progress`] of a call while it runs.
    ///
    /// Keep `callback` fast, because it may be called thousands of times a second.
    pub fn on_progress(mut self, callback: impl Fn(Progress) + Send + Sync + 'a) -> Self {
        self.progress = Some(Arc::new(callback));
        self
    }

    /// Returns the control for one call. Its timeout starts now, and covers all steps of the call.
    ///
    /// Its stop token is stopped whenever the caller's token is, but not the other way round. So
    /// the call can end its own threads without ending other calls that share the caller's token.
    pub(crate) fn start(&self) -> Result<Self, Error> {
        let mut started = Control {
            stop: self.stop.child(),
            timeout: None,
            ..self.clone()
        };
        if let Some(timeout) = self.timeout {
            let timer = Timer::start(timeout, started.stop.clone())?;
            started.timer = Some(Arc::new(timer));
        }
        Ok(started)
    }

    /// A copy without the progress callback, for one step of a larger task that reports the
    /// progress itself.
    pub(crate) fn without_progress<'b>(&self) -> Control<'b> {
        Control {
            threads: self.threads,
            stop: self.stop.clone(),
            timeout: self.timeout,
            progress: None,
            timer: self.timer.clone(),
        }
    }

    /// Calls the progress callback, if there is one. The arguments are the fields of [`Progress`].
    pub(crate) fn report(&self, done: Option<f64>, solutions: u128) {
        if let Some(callback) = &self.progress {
            callback(Progress { done, solutions });
        }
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
