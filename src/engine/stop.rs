//! Ending a search from outside.
//!
//! Every long loop checks a [`Stop`] token now and then, and returns the error [`Stopped`] once the
//! token is stopped. Because that is an error, a search that was stopped cannot be mistaken for one
//! that has found nothing.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Error;

/// A token with which you can stop a running search from any thread.
///
/// Give the token to a search with [`Search::stop_on`](crate::Search::stop_on), and keep a clone.
/// When you call [`stop`](Stop::stop) on any clone, all searches that have the token end. In this
/// example, a second thread stops a long count after 50 milliseconds:
///
/// ```
/// use queensat::{Count, Problem, Search, Stop};
/// use std::time::Duration;
///
/// let stop = Stop::new();
/// let timer = stop.clone();
/// std::thread::spawn(move || {
///     std::thread::sleep(Duration::from_millis(50));
///     timer.stop();
/// });
/// let count = Search::new(&Problem::new(24)?).stop_on(stop).count()?;
/// assert!(matches!(count, Count::Stopped { .. }));
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// A stopped token stays stopped, so create a new token for your next search.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<Flags>);

/// The state that the clones of a token share.
#[derive(Debug, Default)]
struct Flags {
    stopped: AtomicBool,
    /// Whether the token was stopped by [`stop_before_exit`].
    before_exit: AtomicBool,
    /// A token whose flags also count as this token's. See [`Stop::child`].
    parent: Option<Stop>,
}

/// A search was ended by its [`Stop`] token. It says nothing about the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        Error::Stopped
    }
}

impl Stop {
    /// Creates a token that is not stopped.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tells all searches that have this token to end.
    ///
    /// This method returns at once, and does not wait for the searches. They end within a fraction
    /// of a second.
    pub fn stop(&self) {
        self.0.stopped.store(true, Ordering::Release);
    }

    /// Returns true if [`Stop::stop`] has been called on this token or on one of its clones.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Ordering::Acquire)
            || self.0.parent.as_ref().is_some_and(Stop::is_stopped)
    }

    /// Wraps the writer `out`, so that every write fails after this token is stopped.
    ///
    /// Use this to stop a call that writes a large file but does not take a token, such as
    /// [`Encoding::write_dimacs`](crate::Encoding::write_dimacs). The call then returns an I/O
    /// error.
    pub fn guard<W: Write>(&self, out: W) -> impl Write + use<W> {
        GuardedWriter {
            out,
            stop: self.clone(),
        }
    }

    /// A new token that is stopped whenever this one is, and that can also be stopped alone. With
    /// it, a search can stop its own threads without stopping other searches.
    pub(crate) fn child(&self) -> Stop {
        Stop(Arc::new(Flags {
            parent: Some(self.clone()),
            ..Flags::default()
        }))
    }

    /// Fails if the token is stopped, so that a loop can end with `stop.check()?`.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.is_stopped() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// Whether the process is about to exit, so that memory need not be freed.
    pub(crate) fn is_before_exit(&self) -> bool {
        self.0.before_exit.load(Ordering::Acquire)
            || self.0.parent.as_ref().is_some_and(Stop::is_before_exit)
    }
}

/// Stops `stop`, and tells its searches that the process is about to exit. They then need not free
/// their memory.
pub fn stop_before_exit(stop: &Stop) {
    stop.stop();
    stop.0.before_exit.store(true, Ordering::Release);
}

/// The writer that [`Stop::guard`] returns.
struct GuardedWriter<W> {
    out: W,
    stop: Stop,
}

impl<W: Write> Write for GuardedWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.stop.is_stopped() {
            return Err(io::Error::other("stopped"));
        }
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
