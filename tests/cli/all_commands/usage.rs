//! Usage errors that belong to no single command, and how an error shows the name of a file.
//!
//! The bad arguments of one command are in the file of that command.

use crate::support::binary::{Sandbox, assert_each_is_refused, feed, run};

#[test]
fn a_size_without_a_command_suggests_solve() {
    assert_each_is_refused(&[("8", "`queensat solve 8`")]);
}

#[test]
fn a_size_that_is_given_as_an_option_is_shown_in_its_place() {
    assert_each_is_refused(&[
        ("solve -n 6", "as in `queensat solve 6`"),
        ("count -j 2 -n12", "as in `queensat count 12`"),
        ("find --size=5", "as in `queensat find 5`"),
        ("check boards.txt --n 4", "as in `queensat check 4`"),
        ("encode -N", "as in `queensat encode 8`"),
        (
            "generate blocked -n 20",
            "as in `queensat generate blocked 20`",
        ),
        (
            "generate diagonals -n 9",
            "as in `queensat generate diagonals 9`",
        ),
        ("count -n 1..12", "as in `queensat count 1..12`"),
        ("-n 7", "Use `queensat solve 7`"),
        // This command takes no size at all.
        ("merge -n 7", "run `queensat merge --help`"),
    ]);
}

#[test]
fn other_slips_in_the_arguments_are_told_what_to_type() {
    assert_each_is_refused(&[
        ("solve 4 --json", "use --format json"),
        ("count 4 --format json", "use --json"),
        ("fuzz --solver python3 solver.py", "in quotation marks"),
        ("check 4 --run python3 queens.py", "in quotation marks"),
        ("count 8 --shard 1/2", "also needs --journal <FILE>"),
        ("solve 4 --limit x", "write a whole number"),
        ("generate blocked 4 --instances 0 -o suite", "1 or more"),
        ("solve 1..4", "not a range"),
        ("count 4-6", "as in 4..6"),
        ("solve 4-6", "Ranges work with `count`"),
        ("count 4--6", "neither a board size nor a file"),
        ("prove 8 certificate", "Name the folder"),
        ("prove 8 proof.drat", "Name the folder"),
        ("encode 4 out.cnf", "put -o before its name"),
        ("encode 4 --queen 1,2 out.cnf", "put -o before its name"),
        ("fuzz solver.py", "--solver 'python3 solver.py {}'"),
        ("solve 8 --queen 1 1", "without spaces"),
        ("solve 8 --queen 1,1 2,3", "repeat the option"),
        ("generate blocked 8 --instances 2", "-o names the folder"),
    ]);

    let sandbox = Sandbox::new();
    sandbox.run("encode 4 -o four.cnf").exits(0);
    sandbox
        .run("check four.cnf")
        .refuses("Write the board size first");

    // The advice to write to this file would destroy it.
    sandbox
        .run("solve 4 four.cnf")
        .refuses("'four.cnf' found. For more information");
}

#[test]
fn an_extra_word_gets_no_tip_that_would_mislead() {
    assert_each_is_refused(&[
        ("count 8 1.5", "'1.5' found. For more information"),
        ("fuzz 5 --solver cadical", "'5' found. For more information"),
    ]);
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
    sandbox.write("write a DRAT proof.txt", "");

    sandbox
        .shell("queensat check 4 'notes on the input format.txt'")
        .says("error: notes on the input format.txt: line 2: ")
        .refuses("name it with --input-format\n");

    let ran = sandbox.shell("queensat solve 'write a DRAT proof.txt'");
    assert!(!ran.err.contains("--proof-format"), "{ran:#?}");
    ran.refuses("error: write a DRAT proof.txt: ");
}

#[test]
fn rare_options_are_only_in_the_long_help() {
    for (command, common, rare) in [
        ("solve", "--limit", "--shard"),
        ("count", "--journal", "--kernel"),
        ("encode", "--amo", "--projection"),
        ("check", "--all", "--input-format"),
        ("fuzz", "--tidy", "--checker"),
    ] {
        let short_help = run(&format!("{command} -h")).prints(common).ok();
        assert!(!short_help.contains(rare), "{short_help}");
        run(&format!("{command} --help"))
            .prints(common)
            .prints(rare);
    }
}

#[test]
fn the_solver_output_in_the_help_of_fuzz_is_understood() {
    let help = run("fuzz --help").ok();
    assert!(help.contains("\n  s SATISFIABLE\n  v 1 -2 3 0\n"), "{help}");
    assert!(help.contains("\n  s UNSATISFIABLE\n"), "{help}");

    // `fuzz` and `judge` share their reader. These are the same forms, for the boards of size 4 and 3.
    let first = "s SATISFIABLE\nv 2 8\nv 9 15 0\n";
    let second = "s SATISFIABLE\nv 3 5 12 14 0\n";
    feed("judge 4", first).exits(0);
    feed("judge 3", "s UNSATISFIABLE\n").exits(0);
    feed(
        "judge 4 --task all",
        format!("{first}{second}s SOLUTIONS 2\n"),
    )
    .exits(0);
    feed("judge 4 --task count", "s mc 2\n").exits(0);
}
