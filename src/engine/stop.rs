//! Ending a search from outside.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Error;

/// A token that ends the searches that hold it, from any thread. Clones share their state.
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
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<Flags>);

#[derive(Debug, Default)]
struct Flags {
    stopped: AtomicBool,
    before_exit: AtomicBool,
    parent: Option<Stop>,
}

/// A search was ended by its [`Stop`] token. It says nothing about the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

impl From<Stopped> for Error {
    fn from(Stopped: Stopped) -> Self {
        Error::Stopped
    }
}

impl Stop {
    /// A token that has not been stopped.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the searches to end. It returns at once; they follow within a fraction of a second.
    pub fn stop(&self) {
        self.0.stopped.store(true, Ordering::Release);
    }

    /// Whether [`Stop::stop`] has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Ordering::Acquire)
            || self.0.parent.as_ref().is_some_and(Stop::is_stopped)
    }

    /// `out`, with writes that fail once this token is stopped.
    pub fn guard<W: Write>(&self, out: W) -> impl Write + use<W> {
        Guarded(out, self.clone())
    }

    /// A token that follows this one, and can also be stopped alone: one search's own.
    pub(crate) fn child(&self) -> Stop {
        Stop(Arc::new(Flags {
            parent: Some(self.clone()),
            ..Flags::default()
        }))
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.is_stopped() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    pub(crate) fn is_before_exit(&self) -> bool {
        self.0.before_exit.load(Ordering::Acquire)
            || self.0.parent.as_ref().is_some_and(Stop::is_before_exit)
    }
}

/// Like [`Stop::stop`], for a process that is about to exit: the searches need not free their memory.
pub fn stop_before_exit(stop: &Stop) {
    stop.stop();
    stop.0.before_exit.store(true, Ordering::Release);
}

struct Guarded<W>(W, Stop);

impl<W: Write> Write for Guarded<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1
            .check()
            .map_err(|Stopped| io::Error::other("stopped"))?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
