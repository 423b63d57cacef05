//! Usage errors that belong to no single command, and how an error shows the name of a file.
//!
//! The bad arguments of one command are in the file of that command.

use crate::support::binary::{Sandbox, assert_each_is_refused, run};

#[test]
fn a_size_without_a_command_suggests_solve() {
    assert_each_is_refused(&[("8", "`queensat solve 8`")]);
}

#[test]
fn a_bare_command_points_the_way() {
    run("").exits(2).says("Commands:").says("queensat solve 8");
}

#[test]
fn a_file_name_cannot_write_to_the_terminal() {
    run("solve \u{1b}[2J").refuses("\\u{1b}[2J");
}

#[test]
fn an_option_is_added_to_the_advice_and_never_to_a_file_name() {
    let sandbox = Sandbox::new();
    sandbox.write("notes on the input format.txt", "2 4 1 3\n3 1 4 2 ? 1\n");
    sandbox.write("how to use DRAT.txt", "");

    sandbox
        .shell("queensat check 4 'notes on the input format.txt'")
        .says("error: notes on the input format.txt: line 2: ")
        .refuses("name it with --input-format\n");

    let ran = sandbox.shell("queensat solve 'how to use DRAT.txt'");
    assert!(!ran.err.contains("--proof-format"), "{ran:#?}");
    ran.refuses("error: how to use DRAT.txt: ");
}
