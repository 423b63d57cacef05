//! Boards that are drawn in colour, and what turns the colour on.

use itertools::Itertools;

use crate::support::binary::{feed, run};

/// The red background of a square that breaks a rule.
const AT_FAULT: &str = "\u{1b}[48;5;203m";

/// `text` without its colour codes, each of which runs from an escape character to the next `m`.
fn without_colour(text: &str) -> String {
    let mut plain = String::new();
    for part in text.split('\u{1b}') {
        match part.split_once('m') {
            Some((_code, rest)) => plain.push_str(rest),
            None => plain.push_str(part),
        }
    }
    plain
}

#[test]
fn a_picture_tells_queens_givens_and_blocks_apart() {
    let picture = run("solve 4 --queen 1,2 --block 1,1 --color always").ok();
    let expected = [
        "    1  2  3  4",
        " 1  ×  ♕  ·  · ",
        " 2  ·  ·  ·  ♛ ",
        " 3  ♛  ·  ·  · ",
        " 4  ·  ·  ♛  · ",
    ];
    assert_eq!(without_colour(&picture).lines().collect_vec(), expected);

    let plain = run("solve 4 --queen 1,2 --block 1,1").ok();
    assert_eq!(plain, ".Q..\n...Q\nQ...\n..Q.\n");
}

#[test]
fn check_marks_the_squares_at_fault() {
    let ran = feed("check 4 --color always", "1 3 4 2").exits(1);
    assert_eq!(ran.out.matches(AT_FAULT).count(), 2);
}

#[test]
fn an_explanation_marks_the_squares_at_fault() {
    let ran = run("find 6 --queen 1,1 --block 2,2 --explain --color always").exits(1);
    assert_eq!(ran.out.matches(AT_FAULT).count(), 1);
}

#[cfg(unix)]
#[test]
fn the_usual_variables_decide_the_colour() {
    use crate::support::binary::Sandbox;

    for (variables, option, is_coloured) in [
        ("CLICOLOR_FORCE=1", "", true),
        ("CLICOLOR_FORCE=1", "--color never", false),
        ("CLICOLOR=1", "", false),
    ] {
        let script = format!("NO_COLOR= {variables} queensat solve 4 {option}");
        let out = Sandbox::new().shell(&script).ok();
        assert_eq!(out.contains('♛'), is_coloured, "{script}");
    }
}
