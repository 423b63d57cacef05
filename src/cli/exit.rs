//! The exit codes. Scripts depend on them, so they never change.

/// How the process ends. After a signal, the code is 128 plus the signal's number, as in a shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The command has finished, and has found nothing wrong.
    Done = 0,
    /// The answer is "no": there is no solution, a board is wrong, or counts disagree.
    No = 1,
    /// Bad usage, unreadable input, a size past a limit, or a failed write.
    Failed = 2,
    /// Time ran out, or the input is incomplete.
    Unfinished = 3,
    /// SIGHUP was received.
    #[cfg(unix)]
    HungUp = 129,
    /// SIGINT was received, usually from Ctrl-C.
    Interrupted = 130,
    /// SIGQUIT was received.
    #[cfg(unix)]
    Quit = 131,
    /// SIGTERM was received.
    Terminated = 143,
}

impl Exit {
    pub fn code(self) -> u8 {
        self as u8
    }
}
