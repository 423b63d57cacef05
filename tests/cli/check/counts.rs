//! `check --count`, on a text that states the number of solutions.

use serde_json::json;

use crate::support::binary::feed;

#[test]
fn a_stated_count_is_graded() {
    feed("check 8 --count", "Found 92 solutions").exits(0);
    feed("check 8 --count --unique", "12").exits(0);
    feed("check 8 --count", "91")
        .exits(1)
        .prints("the answer is 91, but the correct count is 92");
    feed("check 8 --count", "92\n12\n").refuses("could be 92 or 12");
}

#[test]
fn the_verdict_on_a_count_quotes_its_line() {
    let text = "Homework 3\nExpected solutions: 92, Got: 91\n";
    feed("check 8 --count -q", text)
        .exits(1)
        .prints("(line 2: \"Expected solutions: 92, Got: 91\")");

    let report = feed("check 8 --count --json", text).exits(1).json();
    assert_eq!(report["line"], json!(2));
    assert_eq!(report["quote"], json!("Expected solutions: 92, Got: 91"));
}

#[test]
fn an_unclear_count_names_the_option_that_settles_it() {
    let text = "tried 2057\nkept 92\n";
    feed("check 8 --count", text).refuses("--count-after");
    feed("check 8 --count-after kept", text).exits(0);
    feed("check 8 --count-after tried", text).exits(1);
    feed("check 8 --count-after found", text).refuses("no whole number after \"found\"");
}

#[test]
fn a_count_that_is_checked_as_a_list_names_the_missing_option() {
    feed("check 8", "92\n").refuses("check it with --count");
    feed("check 8 --all", "Found 92 solutions\n").refuses("check it with --count");
    feed("check 8", "Done\n").refuses("Write the boards in a common format");
}
