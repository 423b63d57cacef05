//! The exit codes. Scripts depend on them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// There is no solution, a board is wrong, or counts disagree.
    No = 1,
    /// Bad usage, unreadable input, a size past a limit, or a failed write.
    Failed = 2,
    /// Time ran out, or the input is not the whole story.
    Unfinished = 3,
    #[cfg(unix)]
    HungUp = 129,
    Interrupted = 130,
    #[cfg(unix)]
    Quit = 131,
    Terminated = 143,
}

impl Exit {
    pub fn code(self) -> u8 {
        self as u8
    }
}
