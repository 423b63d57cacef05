//! Bad usage and sizes past a limit: one line, and exit code 2.

use crate::support::binary::{Sandbox, run};

#[test]
fn each_refuses_with_its_cause() {
    for (arguments, cause) in [
        ("8", "`queensat solve 8`"),
        ("solve", "<PROBLEM>"),
        ("solve 0", "a size of 1 or more"),
        ("solve -3", "a size of 1 or more"),
        ("solve eight", "neither a board size nor a file"),
        ("solve 4.5", "neither a board size nor a file"),
        ("solve 99999999999999999999999", "far too large"),
        ("solve .", "directory"),
        ("solve 1001", "at most 1000"),
        ("solve 33 --engine backtrack", "at most 32"),
        ("solve 13 --engine permutation", "at most 12"),
        ("solve 1000 --amo pairwise", "--amo product"),
        ("solve 65 --sort", "at most 64"),
        ("solve 8 --queen 9,1", "9,1 is off the board"),
        ("solve 8 --block 0,1", "0,1 is off the board"),
        ("solve 8 --queen i1", "i1 is off the board"),
        ("solve 8 --queen 3", "ROW,COL"),
        ("solve 8 --engine fast", "possible values"),
        ("solve 8 --engine mrv --amo product", "makes no formula"),
        ("solve 8 --no-split -j 2", "one thread"),
        ("solve 8 --no-split --shard 1/2", "cannot be used with"),
        ("solve 8 -j 0", "from 1 up"),
        ("solve 8 -j 1025", "at most 1024"),
        ("solve 8 --timeout soon", "such as 90"),
        ("solve 8 --diagonals 2", "excluded-diagonals file"),
        ("solve 11 --format svg", "more than 1000"),
        ("solve 12 --block 1,1 --format svg", "more than 1000"),
        ("solve 8 -o no/such/folder", "cannot write no/such/folder"),
        ("count 1001", "at most 1000"),
        ("count 8 --shard 1/2", "--journal"),
        ("count 8 --shard 3/2 --journal j", "I from 1 to K"),
        ("count 8 --no-split --journal j", "cannot be used with"),
        ("count 8 --kernel portable --engine sat", "no kernels"),
        ("find 100000001", "at most 100000000"),
        ("find 10001", "--format vector"),
        ("find 201 --format svg", "at most 200"),
        ("find 1002 --queen 1,1", "at most 1000"),
        ("find 10001 --queen 1,1", "at most 10000"),
        ("find 8 --seed 1 --engine sat", "takes no seed"),
        ("find 8 --explain --format json", "writes text"),
        ("encode 1001", "at most 1000"),
        (
            "encode 1000 --amo pairwise",
            "needs 1664669000: the product encoding",
        ),
        ("decode 1001", "at most 1000"),
        ("decode -", "cannot both be standard input"),
        ("check 8 absent", "cannot read absent"),
        ("check 1001 --all", "drop --all"),
        ("crosscheck 5..4", "is empty"),
        ("crosscheck 4..", "both of its ends"),
        ("crosscheck 0..4", "a size of 1 or more"),
        ("crosscheck 1..99999999", "at most 1000"),
        ("crosscheck 1..13 --engines permutation", "at most 12"),
        ("prove 16 -o proof", "too many to prove"),
        ("prove 14 --engine sat -o proof", "too many to prove"),
        (
            "prove 8 --proof-format lrat --amo binary -o proof",
            "needs the pairwise encoding",
        ),
        (
            "prove 8 --proof-format lrat --engine sat -o proof",
            "DRAT only",
        ),
        ("merge absent", "absent"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(arguments).refuses(cause);
        assert_eq!(
            std::fs::read_dir(sandbox.path("")).unwrap().count(),
            0,
            "`{arguments}` left a file behind"
        );
    }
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
        .refuses("or name the input format (--input-format)\n");

    let ran = sandbox.shell("queensat solve 'how to use DRAT.txt'");
    assert!(!ran.err.contains("--proof-format"), "{ran:#?}");
    ran.refuses("error: how to use DRAT.txt: ");
}
