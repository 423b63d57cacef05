//! Turning signals and `--timeout` into a stop token, and ending a process that cannot heed it.

use std::io::{self, Write};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use queensat::Stop;
use queensat::internal::stop_before_exit;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::draft;
use crate::exit::Exit;

/// How often a thread that waits looks at the stop token.
pub const POLL: Duration = Duration::from_millis(10);

/// How long a stopped command waits for a reader that does not read.
const STALLED_WRITE: Duration = Duration::from_millis(500);

/// How long a signal waits for anything else.
const GRACE: Duration = Duration::from_secs(3);

/// Writes to a pipe or a terminal that have begun, and that have ended.
static WRITES_BEGUN: AtomicUsize = AtomicUsize::new(0);
static WRITES_ENDED: AtomicUsize = AtomicUsize::new(0);

/// Why a command was stopped.
#[derive(Clone, Copy)]
pub struct Cause {
    pub exit: Exit,
    pub words: &'static str,
}

const TIMEOUT: Cause = Cause {
    exit: Exit::Unfinished,
    words: "time ran out",
};

const SIGNALS: &[(i32, Cause)] = &[
    (
        SIGINT,
        Cause {
            exit: Exit::Interrupted,
            words: "interrupted",
        },
    ),
    (
        SIGTERM,
        Cause {
            exit: Exit::Terminated,
            words: "terminated",
        },
    ),
    #[cfg(unix)]
    (
        signal_hook::consts::SIGHUP,
        Cause {
            exit: Exit::HungUp,
            words: "hung up",
        },
    ),
    #[cfg(unix)]
    (
        signal_hook::consts::SIGQUIT,
        Cause {
            exit: Exit::Quit,
            words: "quit",
        },
    ),
];

/// The stop token of the process, and why it was stopped.
#[derive(Clone, Default)]
pub struct Interrupt {
    stop: Stop,
    cause: Arc<OnceLock<Cause>>,
    /// The number of the last signal, or 0.
    signal: Arc<AtomicUsize>,
}

impl Interrupt {
    /// Begins to watch, for as long as the process lives.
    pub fn watch(timeout: Option<Duration>) -> Result<Self> {
        let interrupt = Interrupt::default();
        interrupt
            .handle_signals()
            .context("cannot handle signals")?;
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let watchdog = interrupt.clone();
        let thread = thread::Builder::new().stack_size(1 << 16);
        thread
            .spawn(move || watchdog.run(deadline))
            .context("cannot start a thread")?;
        Ok(interrupt)
    }

    pub fn stop(&self) -> &Stop {
        &self.stop
    }

    pub fn cause(&self) -> Option<Cause> {
        self.cause.get().copied()
    }

    fn handle_signals(&self) -> io::Result<()> {
        for &(number, _) in SIGNALS.iter().filter(|&&(number, _)| !is_ignored(number)) {
            signal_hook::flag::register_usize(number, Arc::clone(&self.signal), number as usize)?;
        }
        // With any handler, a write past the file-size limit fails like one to a full disk.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
        Ok(())
    }

    fn signalled(&self) -> Option<Cause> {
        let received = self.signal.load(Ordering::Relaxed) as i32;
        SIGNALS
            .iter()
            .find(|&&(number, _)| number == received)
            .map(|&(_, cause)| cause)
    }

    fn run(self, deadline: Option<Instant>) {
        let cause = loop {
            let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
            match self.signalled().or(is_late.then_some(TIMEOUT)) {
                Some(cause) => break *self.cause.get_or_init(|| cause),
                None => thread::sleep(POLL),
            }
        };
        stop_before_exit(&self.stop);
        self.wait_until_stuck();
        abandon(cause);
    }

    fn wait_until_stuck(&self) {
        let mut unsignalled_at = Instant::now();
        let mut flowing_at = Instant::now();
        while flowing_at.elapsed() < STALLED_WRITE && unsignalled_at.elapsed() < GRACE {
            let begun = WRITES_BEGUN.load(Ordering::Relaxed);
            thread::sleep(POLL);
            if WRITES_ENDED.load(Ordering::Relaxed) >= begun {
                flowing_at = Instant::now();
            }
            if self.signalled().is_none() {
                unsignalled_at = Instant::now();
            }
        }
    }
}

fn abandon(cause: Cause) -> ! {
    draft::discard_all();
    // Standard error may lead to the same reader.
    let say = move || {
        writeln!(
            io::stderr(),
            "{}: the output is partial, and may end inside a board",
            cause.words
        )
    };
    thread::Builder::new().spawn(say).ok();
    thread::sleep(5 * POLL);
    std::process::exit(cause.exit.code().into())
}

/// Whether the parent has asked for `signal` to be ignored, as `nohup` does, and shells for background jobs.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => cfg!(unix) && signal != SIGTERM && survives(Command::new("/bin/sh"), signal),
    }
}

/// Where there is no `/proc`, a `shell` tells: it inherits what is ignored.
fn survives(mut shell: Command, signal: i32) -> bool {
    shell
        .args(["-c", &format!("kill -{signal} $$")])
        .status()
        .is_ok_and(|status| status.success())
}

/// Runs a write that may block for ever, so that a stop can see it stall.
pub fn watch_write<T>(write: impl FnOnce() -> T) -> T {
    WRITES_BEGUN.fetch_add(1, Ordering::Relaxed);
    let result = write();
    WRITES_ENDED.fetch_add(1, Ordering::Relaxed);
    result
}

/// Waits for `work`, which cannot be stopped itself, until `stop` says otherwise.
pub fn wait_for<T: Send + 'static>(
    stop: &Stop,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (sender, result) = channel();
    thread::Builder::new()
        .spawn(move || sender.send(work()).ok())
        .context("cannot start a thread")?;
    loop {
        match result.recv_timeout(POLL) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) if !stop.is_stopped() => {}
            Err(error) => bail!("the work was not finished: {error}"),
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_shell_survives_only_a_signal_that_is_ignored() {
    for (disposition, is_ignored) in [
        ("--ignore-signal=HUP", true),
        ("--default-signal=HUP", false),
    ] {
        let mut shell = Command::new("env");
        shell.args([disposition, "sh"]);
        assert_eq!(survives(shell, signal_hook::consts::SIGHUP), is_ignored);
    }
}
