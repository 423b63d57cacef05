//! Colour and SVG.

use itertools::Itertools;

use crate::support::binary::{feed, run};

const AT_FAULT: &str = "\u{1b}[48;5;203m";

#[test]
fn a_picture_tells_queens_givens_and_blocks_apart() {
    let picture = run("solve 4 --queen 1,2 --block 1,1 --color always").ok();
    let without_colour = picture
        .split('\u{1b}')
        .map(|part| part.split_once('m').map_or(part, |(_, text)| text))
        .join("");
    let expected = [
        "    1  2  3  4",
        " 1  ×  ♕  ·  · ",
        " 2  ·  ·  ·  ♛ ",
        " 3  ♛  ·  ·  · ",
        " 4  ·  ·  ♛  · ",
    ];
    assert_eq!(without_colour.lines().collect_vec(), expected);
    assert_eq!(
        run("solve 4 --queen 1,2 --block 1,1").ok(),
        ".Q..\n...Q\nQ...\n..Q.\n"
    );
}

#[test]
fn the_squares_at_fault_are_marked() {
    assert_eq!(
        feed("check 4 --color always", "1 3 4 2")
            .exits(1)
            .out
            .matches(AT_FAULT)
            .count(),
        2
    );
    assert_eq!(
        run("find 6 --queen 1,1 --block 2,2 --explain --color always")
            .exits(1)
            .out
            .matches(AT_FAULT)
            .count(),
        1
    );
}

#[test]
fn an_svg_has_every_queen_and_no_text() {
    let svg = run("solve 8 --unique --format svg").ok();
    assert_eq!(
        (
            svg.matches("href=\"#board-").count(),
            svg.matches("href=\"#queen\"").count()
        ),
        (12, 96)
    );
    assert!(!svg.contains("<text") && !svg.contains("font"));
    assert!(
        svg.lines()
            .eq(include_str!("../../docs/eight-queens.svg").lines()),
        "the README's picture is out of date"
    );
}

#[cfg(unix)]
#[test]
fn the_usual_variables_decide_the_colour() {
    for (variables, option, is_coloured) in [
        ("CLICOLOR_FORCE=1", "", true),
        ("CLICOLOR_FORCE=1", "--color never", false),
        ("CLICOLOR=1", "", false),
    ] {
        let script = format!("NO_COLOR= {variables} queensat solve 4 {option}");
        assert_eq!(
            crate::support::binary::Sandbox::new()
                .shell(&script)
                .ok()
                .contains('♛'),
            is_coloured,
            "{script}"
        );
    }
}
