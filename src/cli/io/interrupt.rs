//! Stopping a command when a signal arrives or `--timeout` runs out.
//!
//! A watchdog thread waits for either of these, and then stops the token that the command has
//! given to the library. Normally the command notices this, saves its partial result and exits. If
//! it cannot, for example because nobody reads its output, the watchdog ends the process.

use std::io::{self, Write};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use queensat::Stop;
use queensat::internal::stop_before_exit;

use super::draft;
use super::signals::Signals;
use super::waiting::{POLL, writes_begun, writes_ended};
use crate::cli::exit::Exit;

/// After a stop, the process is ended if a write has been stuck for this long.
const LONGEST_STUCK_WRITE: Duration = Duration::from_millis(500);

/// The process is ended this long after a signal, whatever it is doing.
const LONGEST_AFTER_SIGNAL: Duration = Duration::from_secs(3);

/// How long the watchdog waits for its last message to be written.
const LAST_MESSAGE_WAIT: Duration = Duration::from_millis(50);

const WATCHDOG_STACK_BYTES: usize = 1 << 16;

/// Why a command was stopped.
#[derive(Clone, Copy)]
pub struct Cause {
    pub exit: Exit,
    /// The cause as it begins a message, such as `time ran out`.
    pub words: &'static str,
}

impl Cause {
    const TIMEOUT: Cause = Cause {
        exit: Exit::Unfinished,
        words: "time ran out",
    };

    pub fn is_timeout(self) -> bool {
        // Every signal has an exit code of its own.
        self.exit == Cause::TIMEOUT.exit
    }
}

/// The stop token of the process, and why it was stopped. The watchdog has a clone.
#[derive(Clone)]
pub struct Interrupt {
    stop: Stop,
    cause: Arc<OnceLock<Cause>>,
    signals: Signals,
}

impl Interrupt {
    /// Installs the signal handlers and starts the watchdog. Both stay until the process ends.
    pub fn watch(timeout: Option<Duration>) -> Result<Self> {
        let interrupt = Interrupt {
            stop: Stop::default(),
            cause: Arc::default(),
            signals: Signals::handle().context("cannot handle signals")?,
        };

        // A timeout that is too long for the clock is the same as none.
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let watchdog = interrupt.clone();
        thread::Builder::new()
            .stack_size(WATCHDOG_STACK_BYTES)
            .spawn(move || watchdog.run_watchdog(deadline))
            .context("cannot start a thread")?;
        Ok(interrupt)
    }

    pub fn stop(&self) -> &Stop {
        &self.stop
    }

    /// Why the command was stopped, or `None` if it was not.
    pub fn cause(&self) -> Option<Cause> {
        self.cause.get().copied()
    }

    /// The whole life of the watchdog. Usually the process exits while this is still waiting.
    fn run_watchdog(self, deadline: Option<Instant>) {
        let cause = self.wait_for_cause(deadline);

        // The cause is stored first, so that a command that sees the stop also finds its cause.
        self.cause.get_or_init(|| cause);
        stop_before_exit(&self.stop);

        self.wait_until_stuck();
        end_process(cause);
    }

    /// Waits for a signal or the `deadline`. If both have come, the signal is the cause.
    fn wait_for_cause(&self, deadline: Option<Instant>) -> Cause {
        loop {
            let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
            if let Some(signal) = self.signals.last() {
                return Cause {
                    exit: signal.exit,
                    words: signal.words,
                };
            }
            if is_late {
                return Cause::TIMEOUT;
            }
            thread::sleep(POLL);
        }
    }

    /// Waits until a write has been stuck for [`LONGEST_STUCK_WRITE`], or until
    /// [`LONGEST_AFTER_SIGNAL`] has passed since a signal. After a timeout with no signal, the
    /// command may take as long as it needs, provided that its output is being read.
    fn wait_until_stuck(&self) {
        let mut last_without_signal = Instant::now();
        let mut last_without_stuck_write = Instant::now();

        while last_without_stuck_write.elapsed() < LONGEST_STUCK_WRITE
            && last_without_signal.elapsed() < LONGEST_AFTER_SIGNAL
        {
            // Nothing is stuck if every write that began before the sleep has ended after it.
            let begun = writes_begun();
            thread::sleep(POLL);
            if writes_ended() >= begun {
                last_without_stuck_write = Instant::now();
            }
            if self.signals.last().is_none() {
                last_without_signal = Instant::now();
            }
        }
    }
}

/// Ends the process without the command's help.
fn end_process(cause: Cause) -> ! {
    // `process::exit` runs no destructors, so the drafts would stay on the disk.
    draft::discard_all();

    // Standard error may lead to the same stuck reader, so another thread writes the message.
    thread::Builder::new()
        .spawn(move || warn_of_partial_output(cause))
        .ok();
    thread::sleep(LAST_MESSAGE_WAIT);

    std::process::exit(cause.exit.code().into())
}

fn warn_of_partial_output(cause: Cause) -> io::Result<()> {
    writeln!(
        io::stderr(),
        "{}: the output is partial, and may end in the middle of a board",
        cause.words
    )
}
