//! The top level of the command line: the choice of a command, and the options that every command
//! has. Here and in `args` and `commands`, the doc comments on items that clap derives from are the
//! text of `--help`.

use std::io::{self, Write};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ColorChoice, Parser};
use itertools::Itertools;

use crate::commands::Command;
use crate::exit::Exit;

const AFTER_HELP: &str = "\
What is under test?
  check       your list, count, CNF encoding or program
  fuzz        your SAT solver, on formulas that queensat makes up
  judge       one output of a SAT solver, for one formula of `encode`
  crosscheck  queensat's own engines, against each other and the published counts

Exit codes: 0 done, 1 no, 2 bad usage or input, 3 unfinished, 130 interrupted, 143 terminated. \
`queensat COMMAND --help` describes each command.

Examples:
  queensat solve 8
  queensat count 14
  queensat find 8 --queen d5 --queen b4";

/// N-Queens by SAT: list, count, complete and check boards, and export them as CNF
#[derive(Debug, Parser)]
#[command(name = "queensat", version, after_help = AFTER_HELP, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,

    /// Print no notes and no progress
    #[arg(
        short,
        long,
        global = true,
        help_heading = "Display",
        display_order = 100
    )]
    pub quiet: bool,

    /// Draw boards in colour; `auto` does so on a terminal, and heeds NO_COLOR, CLICOLOR and CLICOLOR_FORCE
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        help_heading = "Display",
        display_order = 100
    )]
    pub color: ColorChoice,
}

/// Parses the arguments of the process. If they ask for help or are wrong, this prints the help or
/// the error, and returns how to exit.
pub fn parse() -> Result<Arguments, Exit> {
    Arguments::try_parse().map_err(|error| print_help_or_error(&error))
}

/// clap also returns `--help` and `--version` as errors.
fn print_help_or_error(error: &clap::Error) -> Exit {
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => match error.print() {
            // A closed pipe, as in `queensat --help | head`, is not a failure.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Exit::Failed,
            _ => Exit::Done,
        },
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.print().ok();
            Exit::Failed
        }
        _ => {
            let message = match number_in_place_of_command(error) {
                Some(n) => missing_command_message(n),
                None => on_one_line(error),
            };
            writeln!(io::stderr(), "{message}").ok();
            Exit::Failed
        }
    }
}

/// The number, if the user has typed something like `queensat 8`.
fn number_in_place_of_command(error: &clap::Error) -> Option<&str> {
    match error.get(ContextKind::InvalidSubcommand) {
        Some(ContextValue::String(word)) if word.parse::<u64>().is_ok() => Some(word),
        _ => None,
    }
}

fn missing_command_message(n: &str) -> String {
    format!(
        "error: say what to do with the board: `queensat solve {n}` lists its solutions, \
         `queensat count {n}` counts them, and `queensat find {n}` gives one"
    )
}

/// clap's message on a single line, like every other error of queensat, and without the usage.
///
/// This has to work on the rendered text. clap's typed API gives the values in an error, but its
/// sentences and tips come only as one text, together with the usage and the line about `--help`.
/// To build the line from the values, we would have to copy clap's wording for every kind of error.
fn on_one_line(error: &clap::Error) -> String {
    let text = error.render().to_string();
    let message = text
        .split("\n\n")
        .filter(|paragraph| !paragraph.starts_with("Usage:") && !paragraph.starts_with("For more"))
        .map(|paragraph| paragraph.split_whitespace().join(" "))
        .join("; ");
    format!("{message}; see --help")
}
