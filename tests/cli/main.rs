//! Tests of the real binary: what it prints, and how it exits.
//!
//! Each command has a file or a folder with its name, so `cargo test --test cli merge::` tests
//! `merge`. The behaviour that the commands share is tested in `all_commands`. Tests that need a
//! real SAT solver or another outside program are in `tests/outside`.

mod all_commands;
mod check;
mod completions;
mod count;
mod crosscheck;
mod decode;
mod encode;
mod find;
#[cfg(unix)]
mod fuzz;
mod generate;
mod judge;
mod merge;
mod prove;
mod replay;
mod solve;

#[path = "../support/mod.rs"]
mod support;
