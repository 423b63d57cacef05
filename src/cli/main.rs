//! The `queensat` command.
//!
//! It is a thin client of the library: each command resolves its arguments, calls the library and
//! prints the result. To see how that works, start with a short one such as `commands/encode.rs`.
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

use std::process::ExitCode;

use clap::CommandFactory;

use crate::command_line::Arguments;
use crate::exit::Exit;
use crate::io::console::Console;
use crate::io::interrupt::Interrupt;
use crate::run::Run;

fn main() -> ExitCode {
    let exit = match command_line::parse() {
        Ok(arguments) => execute(arguments),
        Err(exit) => exit,
    };
    ExitCode::from(exit.code())
}

/// Runs the command that `arguments` name, and reports any error.
fn execute(arguments: Arguments) -> Exit {
    let console = Console::new(arguments.quiet, arguments.color);
    let interrupt = match Interrupt::watch(arguments.command.timeout()) {
        Ok(interrupt) => interrupt,
        Err(error) => return console.fail(&error),
    };

    let run = Run::new(console, interrupt);
    let conclusion = arguments.command.run(&run, Arguments::command);
    run.finish(conclusion)
}
