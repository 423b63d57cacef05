//! The commands, with one module for each.
//!
//! Each module has a struct that holds the command's arguments. Its method `run` resolves the
//! arguments, calls the library, prints the result and returns a [`Conclusion`].
//!
//! The doc comments of that struct are the help. `-h` shows the first paragraph of each, and leaves
//! out the options that have `hide_short_help`. `--help` shows everything.

mod check;
mod completions;
mod count;
mod crosscheck;
mod decode;
mod encode;
mod find;
mod fuzz;
mod generate;
mod judge;
mod merge;
mod prove;
mod solve;

use std::time::Duration;

use anyhow::Result;
use clap::Subcommand;

use crate::cli::conclusion::Conclusion;
use crate::cli::run::Run;

#[derive(Debug, Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Count(count::CountCommand),
    Find(find::Find),
    Encode(encode::Encode),
    Check(check::Check),
    Fuzz(fuzz::FuzzCommand),
    Judge(judge::Judge),
    Crosscheck(crosscheck::Crosscheck),
    Decode(decode::Decode),
    Generate(generate::Generate),
    Prove(prove::Prove),
    Merge(merge::Merge),
    Completions(completions::Completions),
}

impl Command {
    /// The value of `--timeout`, if the command has that option and it is given.
    pub fn timeout(&self) -> Option<Duration> {
        match self {
            Command::Solve(command) => command.search_options.time_limit.timeout,
            Command::Count(command) => command.search_options.time_limit.timeout,
            Command::Find(command) => command.search_options.time_limit.timeout,
            Command::Check(command) => command.time_limit.timeout,
            Command::Judge(command) => command.time_limit.timeout,
            Command::Generate(command) => command.time_limit.timeout,
            Command::Crosscheck(command) => command.time_limit.timeout,
            Command::Prove(command) => command.time_limit.timeout,
            Command::Encode(_)
            | Command::Decode(_)
            | Command::Fuzz(_)
            | Command::Merge(_)
            | Command::Completions(_) => None,
        }
    }

    /// Runs the command. `definition` returns clap's description of all commands and options. Only
    /// `completions` needs it.
    pub fn run(&self, run: &Run, definition: fn() -> clap::Command) -> Result<Conclusion> {
        match self {
            Command::Solve(command) => command.run(run),
            Command::Count(command) => command.run(run),
            Command::Find(command) => command.run(run),
            Command::Encode(command) => command.run(run),
            Command::Decode(command) => command.run(run),
            Command::Judge(command) => command.run(run),
            Command::Generate(command) => command.run(run),
            Command::Check(command) => command.run(run),
            Command::Crosscheck(command) => command.run(run),
            Command::Fuzz(command) => command.run(run),
            Command::Prove(command) => command.run(run),
            Command::Merge(command) => command.run(run),
            Command::Completions(command) => command.run(run, definition()),
        }
    }
}
