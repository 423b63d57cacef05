//! The top level of the command line: the choice of a command, and the options that every command
//! has. Here and in `args` and `commands`, the doc comments on items that clap derives from are the
//! text of `--help`.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory, Parser};

use crate::cli::commands::Command;
use crate::cli::exit::Exit;
use crate::cli::usage;

const DETAILS: &str = "\
Which command tests what?
  check       your boards, your count, your formula or your N-Queens program
  fuzz        your SAT solver, on many formulas that queensat makes
  judge       one answer of a SAT solver, for a formula from `encode`
  crosscheck  queensat's own engines, against each other and against the published counts

Exit codes:
  0    The command succeeded.
  1    The answer is no. For example, `find` finds no solution, or a check fails.
  2    There is an error in the arguments or the input, or the output could not be written.
  3    The result is partial or undecided. For example, the time ran out.
  130  The command was interrupted with Ctrl-C.
  143  The command was terminated with SIGTERM.";

const EXAMPLES: &str = "\
Run `queensat COMMAND -h` for the common options of a command, or `--help` for all of them.

Examples:
  queensat solve 8
  queensat count 14
  queensat find 8 --queen d5 --queen b4";

/// Solve the N-Queens problem with a SAT solver, and check your own solutions.
///
/// The N-Queens problem asks you to place n queens on an n×n chessboard so that no two of them are
/// in the same row, column or diagonal. queensat lists and counts the solutions, writes the problem
/// as a formula for any SAT solver, and tests your own programs.
#[derive(Debug, Parser)]
#[command(name = "queensat", version, max_term_width = 100)]
#[command(after_help = EXAMPLES, after_long_help = format!("{DETAILS}\n\n{EXAMPLES}"))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,

    /// Hide notes and the progress bar.
    ///
    /// Results, warnings and errors are still printed.
    #[arg(
        short,
        long,
        global = true,
        help_heading = "Display",
        display_order = 100
    )]
    pub quiet: bool,

    /// Choose when boards are drawn in colour.
    ///
    /// `auto` uses colour on a terminal, and respects the environment variables NO_COLOR, CLICOLOR
    /// and CLICOLOR_FORCE.
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        hide_short_help = true,
        help_heading = "Display",
        display_order = 100
    )]
    pub color: ColorChoice,
}

/// Parses the words that were `typed` after `queensat`. If they ask for help or are wrong, this
/// prints the help or the error, and returns how to exit.
pub fn parse(typed: &[OsString]) -> Result<Arguments, Exit> {
    let mut words = vec![OsString::from("queensat")];
    words.extend_from_slice(typed);
    Arguments::try_parse_from(words).map_err(|error| print_help_or_error(&error, typed))
}

/// clap also returns `--help` and `--version` as errors.
fn print_help_or_error(error: &clap::Error, typed: &[OsString]) -> Exit {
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
            let message = usage::message(error, &Arguments::command(), typed);
            writeln!(io::stderr(), "{message}").ok();
            Exit::Failed
        }
    }
}
