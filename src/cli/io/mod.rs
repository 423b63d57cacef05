//! Everything that connects the process to the outside: files, the terminal, JSON and signals.
//!
//! Two rules shape this code. A partial result must never look like a complete one, so a file gets
//! its name only when it is complete. And a signal or `--timeout` must always end the command, so
//! anything that can wait for ever, such as a pipe, is watched from another thread.

pub mod bug_folder;
pub mod console;
pub mod failure;
pub mod folder;
pub mod input;
pub mod interrupt;
pub mod json;
pub mod output;
pub mod place;
pub mod protected;
pub mod statistics;
pub mod waiting;

mod draft;
pub mod hints;
mod progress;
mod signals;
