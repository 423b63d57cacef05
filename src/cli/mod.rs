//! The `queensat` command.
//!
//! It is a thin client of the library: each command resolves its arguments, calls the library and
//! prints the result. To see how that works, start with a short one such as `commands/encode.rs`.
//!
//! It is a module, and not a crate of its own, because two programs start it: the binary in
//! `main.rs`, and the Python package. Still it names the library as `queensat::`, and keeps to the
//! public API and `internal`.
//!
//! | module | job |
//! | --- | --- |
//! | `command_line` | the top level of the arguments |
//! | `usage` | the messages for mistakes in the arguments |
//! | `commands` | one module for each command |
//! | `args` | groups of options that several commands share |
//! | `run`, `conclusion` | what a command gets when it starts, and what it returns |
//! | `io` | files, the terminal, JSON and signals |
//! | `exit` | the exit codes |
//!
//! Each module uses only those below it in this table.

mod args;
mod command_line;
mod commands;
mod conclusion;
mod exit;
mod io;
mod run;
mod usage;

use std::ffi::OsString;

use clap::CommandFactory;

use self::command_line::Arguments;
use self::exit::Exit;
use self::io::console::Console;
use self::io::interrupt::Interrupt;
use self::run::Run;

/// Runs the `queensat` command, and returns its exit code. `typed` has the words after `queensat`.
///
/// This takes over the signals of the process for good, so the process must exit afterwards.
pub fn run_command_line(typed: Vec<OsString>) -> u8 {
    let exit = match command_line::parse(&typed) {
        Ok(arguments) => execute(arguments, typed),
        Err(exit) => exit,
    };
    exit.code()
}

/// Runs the command that `arguments` name, and reports any error.
fn execute(arguments: Arguments, typed: Vec<OsString>) -> Exit {
    let console = Console::new(arguments.quiet, arguments.color);
    let interrupt = match Interrupt::watch(arguments.command.timeout()) {
        Ok(interrupt) => interrupt,
        Err(error) => return console.fail(&error),
    };

    let run = Run::new(typed, console, interrupt);
    let conclusion = arguments.command.run(&run, Arguments::command);
    run.finish(conclusion)
}
