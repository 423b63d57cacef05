//! The `queensat` command: arguments in, one library call, text out.

#[macro_use]
mod json;

mod arguments;
mod commands;
mod console;
mod draft;
mod exit;
mod hints;
mod input;
mod interrupt;
mod options;
mod output;
mod place;
mod problem;
mod progress;
mod run;

use std::process::ExitCode;

use clap::CommandFactory;

use crate::arguments::Arguments;
use crate::console::Console;
use crate::exit::Exit;
use crate::run::Run;

fn main() -> ExitCode {
    let exit = arguments::parse().map_or_else(|exit| exit, execute);
    ExitCode::from(exit.code())
}

fn execute(
    Arguments {
        command,
        quiet,
        color,
    }: Arguments,
) -> Exit {
    match Run::start(Console::new(quiet, color), command.timeout()) {
        Ok(run) => {
            let conclusion = command.run(&run, Arguments::command);
            run.finish(conclusion)
        }
        Err(error) => Console::new(quiet, color).fail(&error),
    }
}
