//! The `queensat` binary. The command itself is in the module `cli` of the library.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let typed = env::args_os().skip(1).collect();
    ExitCode::from(queensat::internal::run_command_line(typed))
}
