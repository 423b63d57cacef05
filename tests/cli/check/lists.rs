//! `check` on a list of boards.

use itertools::Itertools;
use serde_json::json;

use crate::support::binary::{feed, run};

#[test]
fn a_whole_list_passes_in_any_order() {
    let list = run("solve 8 --format vector").ok();
    feed("check 8 --all", list.lines().rev().join("\n"))
        .exits(0)
        .prints("ok: 92 boards");
}

#[test]
fn flaws_are_reported_by_position() {
    let list = "Solutions\n2 4 1 3\n1 2 3 4\n\n3 1 4 2\n3 1 4 2\n";
    let ran = feed("check 4", list)
        .exits(1)
        .says("skipped other text on line 1");
    assert_eq!(
        ran.out,
        "board 2 (line 3) is invalid: the queens on (1,1) and (2,2) share a diagonal\n\
         board 4 (line 6) is a duplicate of board 3\n\
         failed: 1 invalid board, 1 duplicate (checked 4 boards)\n"
    );

    let report = feed("check 4 --json", list).exits(1).json();
    assert_eq!(report["ok"], json!(false));
    assert_eq!(report["valid"], json!(2));
    assert_eq!(
        report["findings"][1],
        json!({ "board": 4, "line": 6, "kind": "duplicate", "of": 3 })
    );
}

#[test]
fn boards_are_checked_against_givens_and_blocks() {
    feed("check 4 --block 1,2", "2 4 1 3")
        .exits(1)
        .prints("a queen on the blocked square (1,2)");
    feed("check 4 --queen 1,3", "2 4 1 3")
        .exits(1)
        .prints("the pre-placed queen on (1,3) is missing");
    feed("check 4 --queen 1,2 --all", "2 4 1 3").exits(0);
}

#[test]
fn missing_solutions_are_counted_and_the_first_are_shown() {
    let list = run("solve 6 --format vector").ok();
    let ran = feed("check 6 --all", list.lines().step_by(2).join("\n")).exits(1);
    assert_eq!(
        ran.out,
        "missing solution: 3 6 2 5 1 4\nmissing solution: 5 3 1 6 4 2\nfailed: 2 missing solutions (checked 2 boards)\n"
    );

    let report = feed("check 8 --all --json", "1 5 8 6 3 7 2 4")
        .exits(1)
        .json();
    assert_eq!(report["missing"], json!(91));
    assert_eq!(
        report["missing_examples"][0],
        json!([1, 6, 8, 3, 7, 4, 2, 5])
    );
}

#[test]
fn too_many_missing_solutions_are_a_lower_bound() {
    feed("check 40 --all", run("find 40").ok())
        .exits(1)
        .prints("at least");
}

#[test]
fn an_empty_list_passes_only_where_there_is_no_solution() {
    for empty in ["", "[]"] {
        feed("check 3", empty).exits(0);
        feed("check 4 --queen 1,1 --all", empty).exits(0);
        feed("check 4", empty)
            .exits(1)
            .prints("at least 1 missing solution");
        feed("check 4 --all", empty)
            .exits(1)
            .prints("2 missing solutions");
    }
}

#[test]
fn a_saved_text_may_say_in_everyday_words_that_there_is_no_solution() {
    for text in [
        "Board width: No solution",
        "Enter the number of queens Not possible",
        "How many queens? Solution doesn't exist.",
        "No solutions for 3 queens.",
        "no solution is possible",
        "Sorry, there are no valid arrangements for a 3x3 board!",
        "N = 3: cannot place all the queens",
        "Could not find a solution for n=3",
        "Impossible",
        "NO",
        "No possible combinations",
        "timeout=60\nNo solution",
        "Board width:\nSolutions in all: 0",
        "Total: 0",
        "-1",
        "Enter n: -1",
        "Solution is not possible\n0 0 0\n0 0 0\n0 0 0",
    ] {
        feed("check 3 --all", text)
            .exits(0)
            .prints("the list is empty");
        feed("check 4 --all", text.replace('3', "4")).exits(1);
    }
    feed("check 2 --all", "-1").exits(0);
    feed("check 3 --count", "Solution does not exist").exits(0);
    feed("check 4 --count", "Not possible").exits(1);
}

#[test]
fn a_saved_error_or_an_unclear_sentence_is_not_an_empty_list() {
    for text in [
        "Segmentation fault",
        "Traceback (most recent call last):\n  print(\"No solution\")\nNameError: x",
        "solutions = []\nIndentationError: unexpected indent",
        "No solution\nAborted (core dumped)",
        "sh: 1: solution: not found",
        "Error: no solution",
        "No solution found within the time limit",
        "Time limit exceeded: no solution found",
        "Invalid input: not possible",
        "Process finished with exit code: -1",
        "Stack overflow\n-1",
        "This board is not a solution",
        "Not solved",
        "No more solutions",
        "No solutions for 2 queens",
        "n = 2: no solution exists",
        "Solution 0:",
        "Process finished with exit code 0",
    ] {
        feed("check 3 --all", text).refuses("found no board");
    }
}

#[test]
fn all_and_count_together_check_the_list_and_its_total() {
    let check = |text: &str| feed("check 4 --all --count", text);
    let list = "2 4 1 3\n3 1 4 2\n";

    for text in [
        format!("{list}Total: 2\n"),
        format!("2 solutions\n{list}"),
        format!("{list}Anzahl: 2\n"),
    ] {
        check(&text).exits(0).prints("The total is correct too");
    }
    check(&format!("{list}Total: 3\n"))
        .exits(1)
        .prints("the list is correct, but its total is 3 instead of 2 (line 3");
    check("2 4 1 3\nTotal: 2\n")
        .exits(1)
        .prints("1 missing solution (checked 1 board)\n");
    check("2 4 1 3\nTotal: 1\n")
        .exits(1)
        .prints("and its total is 1 instead of 2");
    check(list).refuses("the list is correct, but its total is missing or unclear");

    // An empty list needs no total.
    feed("check 3 --all --count", "No solution").exits(0);

    let labelled = format!("{list}tried 17, kept 2\n");
    feed("check 4 --all --count-after kept", labelled.clone()).exits(0);
    let report = feed("check 4 --all --count-after tried --json", labelled)
        .exits(1)
        .json();
    assert_eq!(
        (&report["stated"], &report["expected"]),
        (&json!(17), &json!(2))
    );
}

#[test]
fn a_column_of_remarks_under_a_header_is_skipped() {
    for table in [
        "q1,q2,q3,q4,remark\n2,4,1,3,first (by hand\n3,1,4,2,\"mirror of 2,4,1,3\"\n",
        "id;q1;q2;q3;q4;Bemerkung;Zeit\r\n1;2;4;1;3;;5\r\n2;3;1;4;2;100% sicher;7\r\n",
        "name,a,b,c,d,notes\n\"Doe, J\",2,4,1,3,\nRoe,3,1,4,2,4\n",
        "board,comment\n[2,4,1,3],first\n[3,1,4,2],second\n",
        "board\tcomment\n2 4 1 3\tok\n3 1 4 2\tok\n",
    ] {
        feed("check 4 --all", table).exits(0).prints("ok: 2 boards");
    }

    let header = "q1,q2,q3,q4,remark\n2,4,1,3,ok\n";
    feed("check 4", format!("{header}1,2,3,4,ok\n"))
        .exits(1)
        .prints("board 2 (line 3) is invalid");
    feed("check 4", format!("{header}3,1,4,2,1,2,3,4\n")).refuses("more fields than the header");
    feed("check 4", format!("{header}3,1,4,2,5,ok\n")).refuses("more fields than the header");
    assert_ne!(feed("check 4", format!("{header}3,1,4,ok\n")).code, 0);

    // Neither of these is a header with remarks.
    feed("check 4", "q1,q2,q3,q4,q5\n2,4,1,3,5\n").refuses("found no 4x4 board");
    feed("check 4", "Hello, note\n2,4,1,3\n").exits(0);
}

#[test]
fn unique_wants_any_one_member_of_each_class() {
    feed("check 5 --unique", "5 3 1 4 2\n4 1 3 5 2\n").exits(0);
    feed("check 5 --unique", "5 3 1 4 2\n")
        .exits(1)
        .prints("missing solution: 2 5 3 1 4\n");
    feed("check 4 --unique", "2 4 1 3\n3 1 4 2\n")
        .exits(1)
        .prints("in the same symmetry class as board 1");
}

#[test]
fn unreadable_text_names_its_place_and_the_way_out() {
    feed("check 4", "2 4 1 3\n2 0 3 1\n")
        .refuses("standard input: line 1: the boards could be vectors");
    feed("check 4 --input-format vector1", "2 4 1 3\n2 0 3 1\n")
        .exits(1)
        .prints("board 2");
    feed("check 3", "Segmentation fault").refuses("no board");
}

#[test]
fn an_invalid_board_stays_a_finding_before_a_doubtful_line() {
    for list in [
        "1 2 3 4\n2 4 1 ?\n",
        "Q...\n.Q..\n..Q.\n...Q\n..K.\n",
        "[[1,2,3,4],[2,4",
    ] {
        feed("check 4", list)
            .exits(1)
            .prints("board 1 (line 1) is invalid")
            .prints("The rest of the text is unreadable");
        assert_eq!(
            feed("check 4 --json", list).json()["complete"],
            json!(false)
        );
    }
}

#[test]
fn a_long_report_is_cut_short_and_several_sizes_are_named() {
    let ran = feed("check 4", "1 2 3 4\n".repeat(25))
        .exits(1)
        .prints("and 15 more invalid boards");
    assert_eq!(ran.out.lines().count(), 12);
    feed("check 4", "2 4 1 3\n1 3 5 2 4\n")
        .exits(1)
        .prints("several sizes (4, 5)");
    feed("check 4", "1 3 5 2 4\n").refuses("found no 4x4 board");
}
