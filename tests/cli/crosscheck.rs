//! `queensat crosscheck`, which compares the engines with each other and with published counts.

use serde_json::json;

use crate::support::binary::{assert_each_is_refused, run};

#[test]
fn a_crosscheck_shows_what_was_compared_and_what_was_left_out() {
    let report = run("crosscheck 9..10 --json").exits(0).json();
    assert_eq!(report["ok"], json!(true));

    let nine = &report["results"][0];
    assert_eq!(nine["engines"]["permutation"]["count"], json!(352));
    assert_eq!(nine["compared"], json!("boards"));

    let ten = &report["results"][1];
    assert_eq!(ten["engines"]["permutation"], json!(null));
    assert_eq!(ten["engines"]["sat"]["unique"], json!(92));
    assert_eq!(ten["published"], json!(724));

    run("crosscheck 16")
        .exits(0)
        .prints("skipped")
        .prints("14772512")
        .prints("boards not compared");
}

#[test]
fn a_crosscheck_always_has_an_unsplit_side() {
    let report = run("crosscheck 8 --queen d5 --queen b4 --engines sat --json")
        .exits(0)
        .json();

    let row = &report["results"][0];
    assert_eq!(row["engines"]["sat"]["count"], json!(2));
    assert_eq!(row["engines"]["unsplit"]["count"], json!(2));
    assert_eq!(row["published"], json!(null));
}

#[cfg(unix)]
#[test]
fn a_stopped_crosscheck_does_not_pass() {
    let report = run("crosscheck 22 --timeout 0.1 --json").exits(3).json();
    assert_eq!(report["ok"], json!(false));
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    assert_each_is_refused(&[
        ("crosscheck 5..4", "is empty"),
        ("crosscheck 4..", "a first size and a last size"),
        ("crosscheck 0..4", "a size of 1 or more"),
        ("crosscheck 1..99999999", "at most 1000"),
        ("crosscheck 1..13 --engines permutation", "at most 12"),
    ]);
}
