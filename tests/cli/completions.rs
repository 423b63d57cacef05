//! `queensat completions`, which writes a completion script for a shell.

use crate::support::binary::run;

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        run(&format!("completions {shell}"))
            .exits(0)
            .prints("crosscheck")
            .prints("no-implied");
    }
}
