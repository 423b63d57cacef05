//! `queensat completions`: prints a script that lets a shell complete commands and options.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use clap_complete::Shell;

use crate::cli::conclusion::Conclusion;
use crate::cli::run::Run;

const EXAMPLES: &str = "\
Examples:
  queensat completions bash > queensat.bash
  queensat completions zsh > _queensat
  queensat completions fish > queensat.fish
  queensat completions powershell > queensat.ps1";

/// Print a script that lets your shell complete queensat's commands.
///
/// Save the script in the folder where your shell looks for completions, or load it from your
/// shell's start-up file.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell that you use
    shell: Shell,
}

impl Completions {
    pub fn run(&self, run: &Run, mut definition: clap::Command) -> Result<Conclusion> {
        // The script goes into memory first, because the generator panics if a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, "queensat", &mut script);

        let mut output = run.output(None)?;
        output.write_all(&script)?;
        Ok(Conclusion::complete(output))
    }
}
