//! Running outside programs, such as a SAT solver or a student's solution. No other module of the
//! library starts one.
//!
//! A [`Program`] is a command with placeholders, and each of its runs gives an [`Execution`].
//!
//! - `shell` splits the command into words, and quotes words for a shell.
//! - `spool` copies the program's output from pipes to files. The files are read only after the
//!   run, so our reading does not count towards the program's time.
//! - `tree` ends the program together with every process that it has started.
//! - On Linux, `strays` finds processes that have left the tree's process group, and `watchdog`
//!   ends the tree if queensat itself is killed.

mod execution;
mod runner;
mod shell;
mod spool;
#[cfg(target_os = "linux")]
mod strays;
mod tree;
#[cfg(target_os = "linux")]
mod watchdog;

pub use execution::{
    Execution, Termination, describe_exit, exit_code, has_words, last_lines, read_end,
    with_error_output, with_output,
};
pub use runner::Program;
