//! `queensat solve`, which lists all solutions.

use itertools::Itertools;

use crate::support::binary::{Sandbox, assert_each_is_refused, run};

#[test]
fn each_format_is_as_documented() {
    for (format, expected) in [
        ("grid", ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"),
        (
            "json",
            "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]\n",
        ),
        (
            "jsonl",
            "[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]\n[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]\n",
        ),
        ("vector", "2 4 1 3\n3 1 4 2\n"),
        ("vector0", "1 3 0 2\n2 0 3 1\n"),
        ("chess", "a2 b4 c1 d3\na3 b1 c4 d2\n"),
        ("fen", "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2\n"),
    ] {
        assert_eq!(run(&format!("solve 4 --format {format}")).ok(), expected);
    }
}

#[test]
fn the_smallest_boards_are_answers_too() {
    for (n, expected) in [("1", "[[\"Q\"]]\n"), ("2", "[]\n"), ("3", "[]\n")] {
        assert_eq!(run(&format!("solve {n} --format json")).ok(), expected);
    }
    assert_eq!(run("solve 3").ok(), "");
    assert_eq!(run("solve 8 --limit 0 --format json").ok(), "[]\n");
}

#[test]
fn eight_queens_have_92_boards_in_12_classes() {
    assert_eq!(run("solve 8").ok().split("\n\n").unique().count(), 92);

    let classes = run("solve 8 --unique --format vector").ok();
    assert_eq!(classes.lines().count(), 12);
    assert_eq!(classes.lines().next(), Some("1 5 8 6 3 7 2 4"));
}

#[test]
fn an_svg_has_every_queen_and_no_text() {
    let svg = run("solve 8 --unique --format svg").ok();
    assert_eq!(svg.matches("href=\"#board-").count(), 12);
    assert_eq!(svg.matches("href=\"#queen\"").count(), 96);
    assert!(!svg.contains("<text") && !svg.contains("font"));

    let published = include_str!("../../docs/eight-queens.svg");
    assert!(
        svg.lines().eq(published.lines()),
        "the README's picture is out of date"
    );
}

/// The expected boards are rows of OEIS A141843.
#[test]
fn a_sorted_limit_is_the_start_of_the_sorted_list() {
    for first in [
        "1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11\n",
        "1 3 5 2 4 9 11 13 15 6 18 23 26 28 31 25 27 30 7 17 29 14 10 8 20 12 16 19 22 24 21\n",
        "1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22\n",
    ] {
        let n = first.split(' ').count();
        for engine in ["", "--engine sat"] {
            let arguments = format!("solve {n} --sort --limit 1 --format vector {engine}");
            assert_eq!(run(&arguments).ok(), first);
        }
    }
}

#[test]
fn a_list_that_is_known_to_be_too_long_to_sort_is_refused_at_once() {
    run("solve 17 --sort --no-split").refuses("too many to sort in memory");
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    let lists = ["1", "2", "5"].map(|threads| run(&format!("solve 12 -j {threads}")).ok());
    assert!(lists.iter().all_equal());
}

#[test]
fn the_shards_of_a_list_are_the_list() {
    let mut union = String::new();
    for part in 1..=3 {
        union += &run(&format!("solve 12 --shard {part}/3 --format vector")).ok();
    }

    Sandbox::new()
        .feed("check 12 --all", union)
        .exits(0)
        .prints("14200 boards");
}

#[test]
fn stats_go_to_standard_error() {
    let ran = run("solve 8 --stats --format vector")
        .says("variables: 64\nclauses: 744\nsolver calls: 93")
        .says("cubes: 1");
    assert_eq!(ran.ok().lines().count(), 92);
    // The classic figure for the tree of the eight queens, without its root.
    run("solve 8 --stats --engine backtrack --no-split").says("nodes: 2056");
}

#[cfg(unix)]
#[test]
fn a_stopped_list_leaves_the_old_file_and_is_kept_beside_it() {
    let sandbox = Sandbox::new();
    sandbox.write("boards", "old");

    sandbox
        .run("solve 20 --format json --timeout 0.2 -o boards")
        .exits(3)
        .says("boards.partial")
        .says("--engine backtrack is faster");
    assert_eq!(sandbox.read("boards"), "old");
    let partial: serde_json::Value = serde_json::from_str(&sandbox.read("boards.partial")).unwrap();
    assert!(partial.is_array());

    sandbox.run("solve 4 -o boards").exits(0);
    assert!(!sandbox.path("boards.partial").exists());
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    assert_each_is_refused(&[
        ("solve", "the board size is missing"),
        ("solve 0", "a size of 1 or more"),
        ("solve -3", "a size of 1 or more"),
        ("solve eight", "neither a board size nor a file"),
        ("solve 4.5", "neither a board size nor a file"),
        ("solve 99999999999999999999999", "far too large"),
        ("solve .", "is a folder"),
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
        (
            "solve 8 --engine mrv --amo product",
            "do not work with --engine mrv",
        ),
        ("solve 8 --no-split -j 2", "one thread"),
        ("solve 8 --no-split --shard 1/2", "cannot be used with"),
        ("solve 8 -j 0", "1 or more"),
        ("solve 8 -j 1025", "at most 1024"),
        ("solve 8 --timeout soon", "such as 90"),
        ("solve 8 --diagonals 2", "a file of excluded diagonals"),
        ("solve 11 --format svg", "more than 1000"),
        ("solve 12 --block 1,1 --format svg", "more than 1000"),
        ("solve 8 -o no/such/folder", "cannot write no/such/folder"),
    ]);
}
