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
