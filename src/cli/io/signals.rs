//! The signals that stop a command.
//!
//! A handler only stores the number of its signal. The watchdog in `interrupt.rs` looks at that
//! number and does the rest, because very little may safely be done inside a handler.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::cli::exit::Exit;

/// A signal that stops a command.
pub struct Signal {
    number: i32,
    pub exit: Exit,
    /// The signal as it begins a message, such as `interrupted`.
    pub words: &'static str,
}

const SIGNALS: &[Signal] = &[
    Signal {
        number: SIGINT,
        exit: Exit::Interrupted,
        words: "interrupted",
    },
    Signal {
        number: SIGTERM,
        exit: Exit::Terminated,
        words: "terminated",
    },
    #[cfg(unix)]
    Signal {
        number: signal_hook::consts::SIGHUP,
        exit: Exit::HungUp,
        words: "hung up",
    },
    #[cfg(unix)]
    Signal {
        number: signal_hook::consts::SIGQUIT,
        exit: Exit::Quit,
        words: "quit",
    },
];

/// The place where the handlers store what they receive.
#[derive(Clone)]
pub struct Signals {
    /// The number of the last signal, or 0 if there has been none.
    last_number: Arc<AtomicUsize>,
}

impl Signals {
    /// Installs the handlers. A signal that the process was started to ignore stays ignored.
    pub fn handle() -> io::Result<Self> {
        let last_number = Arc::new(AtomicUsize::new(0));
        for signal in SIGNALS {
            if !is_ignored(signal.number) {
                let flag = Arc::clone(&last_number);
                signal_hook::flag::register_usize(signal.number, flag, signal.number as usize)?;
            }
        }

        // Without a handler, a write past the limit on file sizes kills the process. With any
        // handler, the write fails as it does on a full disk.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;

        Ok(Signals { last_number })
    }

    /// The signal that was received last, if any.
    pub fn last(&self) -> Option<&'static Signal> {
        let number = self.last_number.load(Ordering::Relaxed) as i32;
        SIGNALS.iter().find(|signal| signal.number == number)
    }
}

/// Whether the parent process has asked for `signal` to be ignored. `nohup` does that, and so do
/// shells for their background jobs.
fn is_ignored(signal: i32) -> bool {
    match ignored_mask() {
        Some(mask) => (mask >> (signal - 1)) & 1 == 1,
        // Where there is no `/proc`, a shell can tell, because it inherits what is ignored.
        // SIGTERM is not tested, since neither `nohup` nor a background job ignores it.
        None => cfg!(unix) && signal != SIGTERM && survives(Command::new("/bin/sh"), signal),
    }
}

/// The ignored signals as Linux reports them: bit k − 1 is set if signal k is ignored.
fn ignored_mask() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

/// Whether `shell` exits normally after it has sent `signal` to itself.
fn survives(mut shell: Command, signal: i32) -> bool {
    shell
        .args(["-c", &format!("kill -{signal} $$")])
        .status()
        .is_ok_and(|status| status.success())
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
