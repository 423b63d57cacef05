//! `solve` and `find`.

use itertools::Itertools;

use crate::support::binary::{Sandbox, feed, run};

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
    assert_eq!(
        ["1", "2", "3"].map(|n| run(&format!("solve {n} --format json")).ok()),
        ["[[\"Q\"]]\n", "[]\n", "[]\n"]
    );
    assert_eq!(run("solve 3").ok(), "");
    assert_eq!(run("solve 8 --limit 0 --format json").ok(), "[]\n");
}

#[test]
fn eight_queens_have_92_boards_in_12_classes() {
    assert_eq!(run("solve 8").ok().split("\n\n").unique().count(), 92);
    let classes = run("solve 8 --unique --format vector").ok();
    assert_eq!(
        (classes.lines().count(), classes.lines().next()),
        (12, Some("1 5 8 6 3 7 2 4"))
    );
}

/// Rows of OEIS A141843.
#[test]
fn a_sorted_limit_is_the_start_of_the_sorted_list() {
    for first in [
        "1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11\n",
        "1 3 5 2 4 9 11 13 15 6 18 23 26 28 31 25 27 30 7 17 29 14 10 8 20 12 16 19 22 24 21\n",
        "1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22\n",
    ] {
        for engine in ["", "--engine sat"] {
            let n = first.split(' ').count();
            assert_eq!(
                run(&format!(
                    "solve {n} --sort --limit 1 --format vector {engine}"
                ))
                .ok(),
                first
            );
        }
    }
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    assert!(
        ["1", "2", "5"]
            .iter()
            .map(|threads| run(&format!("solve 12 -j {threads}")).ok())
            .all_equal()
    );
    assert!(
        ["1", "4"]
            .iter()
            .map(|threads| run(&format!("find 30 --engine mrv -j {threads}")).ok())
            .all_equal()
    );
}

#[test]
fn squares_are_named_from_the_top_left_or_as_in_chess() {
    assert_eq!(run("solve 4 --queen 1,2 --format vector").ok(), "2 4 1 3\n");
    assert_eq!(run("solve 4 --queen b1 --format vector").ok(), "3 1 4 2\n");
    assert_eq!(run("solve 4 --block B4 --format vector").ok(), "3 1 4 2\n");
    assert_eq!(feed("count - --queen b4", "8/8/8/3Q4/8/8/8/8").ok(), "2\n");
}

#[test]
fn contradictory_givens_are_a_problem_without_a_solution() {
    assert_eq!(
        run("count 8 --queen 1,1 --queen 3,3")
            .says("the queens on 1,1 and 3,3 share a diagonal")
            .ok(),
        "0\n"
    );
    assert_eq!(
        run("solve 8 --queen 2,1 --block 2,1")
            .says("2,1 stands on a blocked square")
            .ok(),
        ""
    );
    assert_eq!(run("count 8 --queen 1,1 --queen 3,3 -q").err, "");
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

#[test]
fn find_prints_one_board_or_none() {
    assert_eq!(
        feed("check 1000", run("find 1000 --seed 3 --format vector").ok()).code,
        0
    );
    assert_eq!(run("find 4 --queen 1,3 --format vector").ok(), "3 1 4 2\n");
    assert_eq!(run("find 3").exits(1).out, "none\n");
    assert_eq!(run("find 4 --queen 1,1 --format json").exits(1).out, "[]\n");
}

#[test]
fn an_explanation_drops_what_does_not_matter() {
    let ran = run("find 4 --block 1,2 --block 2,2 --block 1,3 --block 4,4 --explain").exits(1);
    ran.prints("none\n")
        .prints("\n--block 1,2 --block 1,3\n.xx.\n....\n");
    run("find 3 --queen 1,1 --explain")
        .exits(1)
        .prints("size 3 has no solution");
}

#[test]
fn a_diagonals_file_says_when_all_of_it_is_used() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "family.param",
        "n = 4\nnumdiags = 2\ndiags = [[1, 1], [2, 1]]",
    );
    assert_eq!(
        sandbox
            .run("count family.param")
            .says("all 2 diagonals")
            .ok(),
        "0\n"
    );
    assert_eq!(sandbox.run("count family.param --diagonals 0").ok(), "2\n");
    sandbox
        .run("count family.param --diagonals 3")
        .refuses("more than the 2");
}

#[test]
fn find_honours_the_options_of_the_formula_and_the_threads() {
    run("find 8 --amo pairwise --stats")
        .exits(0)
        .says("engine: sat")
        .says("clauses: 744");
    run("find 8 -j 5000").refuses("at most 1024");
    assert_eq!(
        run("find 8 --seed 7 --amo binary --format vector")
            .says("no effect")
            .ok(),
        "4 6 1 5 2 8 3 7\n"
    );
}

#[test]
fn every_square_of_a_blocked_row_is_needed() {
    let blocks = (1..=200)
        .map(|column| format!("--block 7,{column}"))
        .join(" ");
    run(&format!("find 200 {blocks} --block 9,9 --explain"))
        .exits(1)
        .prints(&format!("\n{blocks}\n"));
}

#[test]
fn a_list_that_is_known_to_be_too_long_to_sort_is_refused_at_once() {
    run("solve 17 --sort --no-split").refuses("too many to sort in memory");
}
