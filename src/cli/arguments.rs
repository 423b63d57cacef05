//! The top of the command line, and its errors as single lines.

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

/// The arguments; or, once help or an error has been printed, how to exit.
pub fn parse() -> Result<Arguments, Exit> {
    Arguments::try_parse().map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => match error.print() {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Exit::Failed,
            _ => Exit::Done,
        },
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.print().ok();
            Exit::Failed
        }
        _ => {
            writeln!(io::stderr(), "{}", one_line(&error)).ok();
            Exit::Failed
        }
    })
}

fn one_line(error: &clap::Error) -> String {
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && word.parse::<u64>().is_ok()
    {
        return format!(
            "error: say what to do with the board: `queensat solve {word}` lists its solutions, \
             `queensat count {word}` counts them, and `queensat find {word}` gives one"
        );
    }
    let text = error.render().to_string();
    let paragraphs = text
        .split("\n\n")
        .filter(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    format!(
        "{}; see --help",
        paragraphs
            .map(|part| part.split_whitespace().join(" "))
            .join("; ")
    )
}
