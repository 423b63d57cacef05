//! `queensat find`, which prints one solution or explains why there is none.

use itertools::Itertools;

use crate::support::binary::{assert_each_is_refused, feed, run};

#[test]
fn find_prints_one_board_or_none() {
    let large = run("find 1000 --seed 3 --format vector").ok();
    feed("check 1000", large).exits(0);

    assert_eq!(run("find 4 --queen 1,3 --format vector").ok(), "3 1 4 2\n");
    assert_eq!(run("find 3").exits(1).out, "none\n");
    assert_eq!(run("find 4 --queen 1,1 --format json").exits(1).out, "[]\n");
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    let boards = ["1", "4"].map(|threads| run(&format!("find 30 --engine mrv -j {threads}")).ok());
    assert!(boards.iter().all_equal());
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
fn an_explanation_drops_what_does_not_matter() {
    let ran = run("find 4 --block 1,2 --block 2,2 --block 1,3 --block 4,4 --explain").exits(1);
    ran.prints("none\n")
        .prints("\n--block 1,2 --block 1,3\n.xx.\n....\n");
    run("find 3 --queen 1,1 --explain")
        .exits(1)
        .prints("size 3 has no solution");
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

#[cfg(unix)]
#[test]
fn a_stopped_find_does_not_say_none() {
    let ran = run("find 1000 --engine sat --format vector --timeout 0.05")
        .exits(3)
        .says("partial");
    assert!(ran.out.is_empty() && !ran.err.contains("none"));
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    assert_each_is_refused(&[
        ("find 100000001", "at most 100000000"),
        ("find 10001", "--format vector"),
        ("find 201 --format svg", "at most 200"),
        ("find 1002 --queen 1,1", "at most 1000"),
        ("find 10001 --queen 1,1", "at most 10000"),
        (
            "find 8 --seed 1 --engine sat",
            "--seed does not work with --engine sat",
        ),
        (
            "find 8 --explain --format json",
            "does not work with --format json",
        ),
    ]);
}
