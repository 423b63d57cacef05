//! `check` on a formula that is meant to encode the problem.

use itertools::Itertools;
use serde_json::json;

use crate::support::binary::{Sandbox, feed, run};
use crate::support::encoder::{Textbook, dimacs, lines};

/// A correct formula for n=4, as DIMACS.
fn pairwise() -> String {
    dimacs(&Textbook::Pairwise.encode(4, lines(4)))
}

#[test]
fn an_untidy_file_earns_a_note_and_no_failure() {
    let tidy = pairwise();
    let ran = feed("check 4", tidy.clone())
        .exits(0)
        .says("variables 1 to 16");
    assert!(!ran.err.contains("strict"));

    let (header, clauses) = tidy.split_once('\n').unwrap();
    for (text, note) in [
        (
            tidy.trim_end().to_owned(),
            "no line end after the last line",
        ),
        (tidy.replace('\n', "\n\n"), "a blank line (line 2)"),
        (tidy.replace('\n', "\r\n"), "CRLF"),
        (tidy.replace(' ', "  "), "extra spaces"),
        (clauses.to_owned(), "no header"),
        (
            format!("p cnf 4 3\n{clauses}"),
            "more clauses than the header says",
        ),
        (format!("{clauses}{header}\n"), "clauses before the header"),
        (
            format!("{header}\nc rows\n{clauses}# done\n%\n0\n"),
            "a comment that starts with #",
        ),
        (
            tidy.trim_end_matches("0\n").to_owned(),
            "no 0 after the last clause",
        ),
    ] {
        feed("check 4 --formula", text)
            .exits(0)
            .says("strict solvers")
            .says(note);
    }
}

#[test]
fn a_repeated_clause_gets_no_note() {
    let mut clauses = Textbook::Pairwise.encode(4, lines(4));
    clauses.push(vec![-2, -1]);
    let report = feed("check 4 --json", dimacs(&clauses)).exits(0).json();
    assert_eq!(report["untidy"], json!([]));
}

#[test]
fn what_is_no_formula_for_the_board_is_refused_with_its_cause() {
    for (text, cause) in [
        (
            "p cnf 16 1\n-Q11 -Q12 0\n",
            "line 2: \"-Q11\" does not belong in a DIMACS formula",
        ),
        (
            "p cnf 9 1\n1 2 3 0\n",
            "9 variables, which is too few for a board with 16 squares",
        ),
        (
            "p cnf 16 2\n1 2 3 4\n-1 -2\n",
            "line 2: the clause that starts on this line never ends",
        ),
        (
            "p cnf 4000000000 1\n1 0\n",
            "line 1: the number of a variable can be at most",
        ),
        (
            "1 -99999999999 0\n",
            "line 1: the number of a variable can be at most",
        ),
        ("-0 -1 0\n", "Number the variables from 1"),
        ("", "found no formula"),
    ] {
        feed("check 4 --formula", text).refuses(cause);
    }
}

#[test]
fn a_formula_in_a_related_format_is_refused_with_the_way_to_convert_it() {
    let sandbox = Sandbox::new();
    for (text, advice) in [
        ("p wcnf 16 1 2\n2 1 2 3 4 0\n", "only the hard clauses"),
        (
            "c rows\np cnf+ 16 1\n1 2 3 4 <= 1\n",
            "into ordinary clauses",
        ),
    ] {
        for name in ["mine.cnf", "mine.txt"] {
            sandbox.write(name, text);
            sandbox.run(&format!("check 4 {name}")).refuses(advice);
        }
    }

    // Without its numbers, such a line is only other text above a list.
    feed("check 4", "p wcnf is not supported\n2 4 1 3\n").exits(0);
}

#[test]
fn a_compressed_file_is_refused_with_the_program_that_unpacks_it() {
    // The starts of real files. In the second, the time in the header happens to contain a line feed.
    for (start, unpacker) in [
        (&b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03"[..], "`gunzip`"),
        (b"\x1f\x8b\x08\x08\x0a\x97\x33\x6b\x00\x03", "`gunzip`"),
        (b"\xfd7zXZ\x00\x00\x04\xe6\xd6", "`unxz`"),
        (b"BZh91AY&SY\xc1\xc0\x80\xe2", "`bunzip2`"),
    ] {
        for command in ["check 4", "check 4 --formula", "check 4 --count", "solve -"] {
            feed(command, start).refuses(unpacker);
        }
    }
}

#[test]
fn each_direction_has_its_witness() {
    // This formula allows boards that are not solutions.
    let no_diagonals = dimacs(&Textbook::Sequential.encode(4, lines(4)[..8].to_vec()));
    feed("check 4", no_diagonals.clone())
        .exits(1)
        .prints("[Q]")
        .prints(
            "nothing forbids queens on both (1,1) and (2,2), which are variables 1 and 6.\n\
             In all, 28 pairs of squares need such a constraint. They are on diagonals.",
        );
    let report = feed("check 4 --json", no_diagonals).json();
    assert_eq!(report["admitted"]["queens"].as_array().unwrap().len(), 4);

    // This formula excludes one of the two solutions.
    let blocked = pairwise() + "-2 -8 -9 -15 0\n";
    feed("check 4", blocked.clone())
        .exits(1)
        .prints("excludes the solution 2 4 1 3")
        .prints("line 82: -2 -8 -9 -15 0");
    let report = feed("check 4 --json", blocked.clone()).json();
    assert_eq!(
        report["lost"]["clauses"],
        json!([{ "line": 82, "literals": [-2, -8, -9, -15] }])
    );

    // The options change what a correct formula is.
    feed("check 4 --unique", blocked).exits(0);
    feed("check 4 --unique", pairwise())
        .exits(1)
        .prints("allows both 2 4 1 3 and 3 1 4 2");
    feed("check 4 --block 1,2", pairwise())
        .exits(1)
        .prints("a queen on the blocked square (1,2)");
    feed("check 20 --unique", run("encode 20 --unique").ok())
        .exits(3)
        .prints("undecided");
}

#[test]
fn a_failure_that_rests_on_a_guess_is_undecided_and_says_how_to_settle_it() {
    let sandbox = Sandbox::new();
    // This is correct for a queen on 1,2 if each row is numbered from the right.
    let clauses = Textbook::Pairwise.encode(6, lines(6));
    sandbox.write("mine.cnf", dimacs(&clauses) + "5 0\n");
    let check = |options| sandbox.run(&format!("check 6 --queen 1,2 mine.cnf {options}"));

    check("-q")
        .exits(3)
        .prints("undecided: if the squares are variables 1 to 36, row by row")
        .prints("The formula excludes the solution 2 4 6 1 3 5")
        .prints("--variables");
    let report = check("--json").exits(3).json();
    assert_eq!(report["ok"], json!(false));
    assert_eq!(report["complete"], json!(false));

    let rows = &lines(6)[..6];
    sandbox.write(
        "usual",
        rows.iter().map(|row| row.iter().join(" ")).join("\n"),
    );
    sandbox.write(
        "mirrored",
        rows.iter().map(|row| row.iter().rev().join(" ")).join("\n"),
    );
    check("--variables usual").exits(1);
    check("--variables mirrored").exits(0);
}

#[test]
fn a_table_may_leave_squares_out() {
    let sandbox = Sandbox::new();
    sandbox.write("table", ". 1 . .\n. . . 2\n3 . . .\n. . 4 .\n");
    sandbox.write("open.cnf", "1 0 2 0 3 0 4 0\n");
    sandbox
        .run("check 4 --block 1,3 open.cnf --variables table")
        .exits(0);
    sandbox
        .run("check 4 open.cnf --variables table")
        .exits(1)
        .prints("has no variable");
    sandbox
        .run("check 5 open.cnf --variables table")
        .refuses("table: line 1: the length of row 1 is 4 instead of 5");
    sandbox.write("mine.cnf", pairwise());
    sandbox
        .run("check 4 mine.cnf open.cnf")
        .exits(2)
        .prints("2 files: 1 ok, 1 unreadable");
}
