//! Random boards are written in every style and then damaged.
//!
//! The reader may refuse a damaged list, or report a wrong board in it. It must never skip the
//! damaged board and pass the others.

use itertools::{Itertools, iproduct};
use oorandom::Rand32;
use proptest::prelude::*;
use queensat::Problem;
use queensat::read::{InputFormat, problem as read_problem};
use queensat::solver::{Decoded, Decoder};

use super::helpers::{random_boards, read};
use super::styles::{STYLES, Style, columns};
use crate::generators::{Typo, seeded};
use crate::oracle::{self, Board};

/// The boards in `text`, if it can be read and all of them are solutions of size `n`.
fn passing_boards(text: &str, n: usize) -> Option<Vec<Board>> {
    let problem = Problem::new(n).unwrap();
    let boards = read(text, n, None).ok()?;
    if boards.iter().all(|board| oracle::solves(&problem, board)) {
        Some(boards)
    } else {
        None
    }
}

/// Whether `text` can be read, and all of its boards are solutions of size `n`.
fn passes(text: &str, n: usize) -> bool {
    passing_boards(text, n).is_some()
}

/// After a typo or a cut, a list may still pass only if all of its boards are there.
///
/// For each text, the reader tries every notation that it knows, so a text is costly. This test
/// therefore takes every size, style and kind of typo in turn, with only a few typos for each.
#[test]
fn no_typo_makes_a_board_vanish() {
    assert_no_board_vanishes(1850);
}

/// Run this after a change to the reader: `cargo test --test library many_more -- --ignored`.
#[test]
#[ignore = "takes about half a minute"]
fn no_board_vanishes_after_many_more_typos() {
    for round in 1..=10 {
        assert_no_board_vanishes(1850 + 10 * round);
    }
}

/// Damages a list of three random boards of each size in each style, and reads it back.
fn assert_no_board_vanishes(seed: u64) {
    const TYPOS_OF_EACH_KIND: usize = 4;

    let mut random = Rand32::new(seed);
    let mut lost_a_board = Vec::new();
    for n in 4..=12 {
        let boards = random_boards(n, 3, seed);
        for style in STYLES {
            let list = style.list(&boards);
            let mut texts = cut_inside_the_last_board(style, &boards);
            for (typo, _) in iproduct!(Typo::ALL, 0..TYPOS_OF_EACH_KIND) {
                texts.push(typo.make(&list, &mut random));
            }

            for text in texts {
                if passing_boards(&text, n).is_some_and(|passed| passed.len() != 3) {
                    lost_a_board.push(text);
                }
            }
        }
    }
    assert!(lost_a_board.is_empty(), "{:#?}", lost_a_board);
}

/// The list of `boards`, cut off at several places after the first cell of its last board.
///
/// A short remainder is the easiest to take for other text. So the list is cut at every place near
/// the start of that board, and only at some places further on.
fn cut_inside_the_last_board(style: &Style, boards: &[Board]) -> Vec<String> {
    let list = style.list(boards);
    let last = style.board(boards.last().unwrap());
    let before_last = &list[..list.rfind(&last).unwrap()];

    let start = start_of_first_cell(&last);
    let mut texts = Vec::new();
    for cut in start + 1..last.len() {
        let is_chosen = cut < start + 8 || cut % 23 == 0;
        if is_chosen && last.is_char_boundary(cut) {
            texts.push(format!("{before_last}{}", &last[..cut]));
        }
    }
    texts
}

/// The byte at which the first cell of `board` begins, after any label or top border.
fn start_of_first_cell(board: &str) -> usize {
    const LABELS: &[&str] = &[
        "Solution 7: ",
        "Row 0: ",
        "Answer: 1",
        "12. ",
        "7    ",
        "q = ",
        "S = ",
        "x1 =",
        "q[0] =",
    ];

    let has_a_line_on_top = board.starts_with("  1 2") || board.starts_with('+');
    if has_a_line_on_top {
        return board.find('\n').unwrap() + 1;
    }
    match LABELS.iter().find(|&label| board.starts_with(label)) {
        Some(label) => label.len(),
        None => 0,
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn no_grid_passes_with_a_cell_or_a_row_more_or_less(n in 4..=9_usize, seed: u64) {
        let boards = random_boards(n, 2, seed);
        for style in STYLES {
            let list = style.list(&boards);
            let is_a_grid = read(&list, n, Some(InputFormat::Grid)).is_ok_and(|read| read == boards);
            if !is_a_grid {
                continue;
            }

            for text in with_one_row_damaged(&list, n) {
                prop_assert!(!passes(&text, n), "{}", text);
            }
        }
    }

    #[test]
    fn no_vector_passes_with_another_length(n in 4..=9_usize, seed: u64) {
        let boards = random_boards(n, 2, seed);
        let first = columns(1, &boards[0]).map(|column| column.to_string()).collect_vec();
        let second = columns(1, &boards[1]).map(|column| column.to_string()).collect_vec();

        let labels = ["", "queens: ", "Solution 3: ", "mine = "];
        let gaps = ["", " ", ", "];
        let brackets = [["", ""], ["[", "]"], ["(", ")"]];
        for (label, gap, [open, close]) in iproduct!(labels, gaps, brackets) {
            // A few bare numbers are allowed as other text.
            let shortest = if label.is_empty() && open.is_empty() { n / 2 + 1 } else { 0 };
            let mut wrong = (shortest..n).map(|length| second[..length].to_vec()).collect_vec();
            wrong.push([&second[..], &first[..1]].concat());
            wrong.push(vec!["-1".to_owned(); n]);

            let line = |columns: &[String]| format!("{label}{open}{}{close}\n", columns.join(gap));
            for other in wrong {
                for text in [line(&first) + &line(&other), line(&other) + &line(&first)] {
                    // Above the first board, a lone 1 is the heading of that board.
                    let has_heading = text.starts_with(&format!("{open}1{close}\n"));
                    prop_assert!(has_heading || !passes(&text, n), "{}", text);
                }
            }
        }
    }

    #[test]
    fn a_line_end_inside_a_name_loses_no_board(n in 4..=9_usize, seed: u64) {
        let boards = random_boards(n, 2, seed);
        for style in STYLES {
            for text in with_a_line_end_inside_a_name(&style.list(&boards)) {
                if let Some(passed) = passing_boards(&text, n) {
                    prop_assert!(passed == boards, "{}", text);
                }
            }
        }
    }
}

/// Every text that results from damaging one row of the grids of size `n` in `list`.
fn with_one_row_damaged(list: &str, n: usize) -> Vec<String> {
    let lines = list.lines().collect_vec();

    let mut texts = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if !has_a_queen(line, n) {
            continue;
        }
        for replacement in damaged_rows(line) {
            let mut damaged = lines.clone();
            damaged[index] = &replacement;
            texts.push(damaged.join("\n") + "\n");
        }
    }
    texts
}

/// Whether a `line` of a grid of size `n` shows a queen, either by a mark or as a 1 among zeros.
fn has_a_queen(line: &str, n: usize) -> bool {
    let has_a_mark = line.contains(['Q', 'q', '♛', '♕', 'X', '*']);
    let is_a_row_of_digits =
        line.len() >= n && line.contains('0') && line.contains('1') && !line.contains(':');
    has_a_mark || is_a_row_of_digits
}

/// What can stand in the place of `row`: a row of another length, no row, or two rows.
fn damaged_rows(row: &str) -> Vec<String> {
    let without_comment = row.split("//").next().unwrap();
    let mut damaged = with_a_cell_more_or_less(without_comment);

    // A line with brackets may hold a complete board, and a list stays valid without that board.
    if row.contains('[') {
        return damaged;
    }
    damaged.push(String::new());
    damaged.push(format!("{row}\n{row}"));

    let empty_mark = row.matches(|mark| "._-".contains(mark)).next();
    let emptied = row.replace(['Q', 'q'], empty_mark.unwrap_or_default());
    if emptied.len() == row.len() {
        damaged.push(format!("{row}\n{emptied}"));
        damaged.push(format!("{emptied}\n{row}"));
    }
    damaged
}

/// Every text that results from leaving out or repeating one cell of `row`.
fn with_a_cell_more_or_less(row: &str) -> Vec<String> {
    let gap = [" | ", ", ", " ", "\t", ";", ","]
        .into_iter()
        .find(|gap| row.contains(gap))
        .unwrap_or("");

    let mut damaged = Vec::new();
    for (at, cell) in row.match_indices(|mark| "Qq._-·01X*♛♕".contains(mark)) {
        let before = &row[..at];
        let after = &row[at + cell.len()..];

        // Where cells have gaps between them, a mark that is part of a longer word is not a cell.
        let Some(after_gap) = after.strip_prefix(gap) else {
            continue;
        };
        let continues_a_word = before.ends_with(char::is_alphanumeric) || before.ends_with('.');
        if continues_a_word && !gap.is_empty() {
            continue;
        }

        damaged.push(format!("{before}{after_gap}"));
        damaged.push(format!("{before}{cell}{gap}{cell}{after}"));
    }
    damaged
}

/// Every text that results from breaking the line inside one name of `list`, such as `Q_1` or `q[`.
fn with_a_line_end_inside_a_name(list: &str) -> Vec<String> {
    let mut texts = Vec::new();
    for (at, (byte, next)) in list.bytes().tuple_windows().enumerate() {
        let name_goes_on = next.is_ascii_alphanumeric() || b"_[(".contains(&next);
        if byte.is_ascii_alphabetic() && name_goes_on {
            texts.push(format!("{}\n{}", &list[..=at], &list[at + 1..]));
        }
    }
    texts
}

/// Up to 60 random pieces of boards, problem files and solver output, as a regular expression.
const JUMBLE: &str = r"([Qq.x01248ab/ ,|\n\[\]():=+-]|99999999999|letting n = 4\n|blocks = |diags = |v 1 -2|s SATISFIABLE\n){0,60}";

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn no_text_panics_and_every_error_is_one_line(
        n in 1..=6_usize,
        bytes in prop_oneof![
            proptest::collection::vec(any::<u8>(), 0..100),
            JUMBLE.prop_map(String::into_bytes),
        ],
    ) {
        for error in errors_of_each_reader(&bytes, n) {
            prop_assert!(!error.is_empty() && !error.contains(char::is_control), "{:?}", error);
        }
    }
}

/// The error messages from reading `bytes` as boards, as a problem, and as the output of a solver.
fn errors_of_each_reader(bytes: &[u8], n: usize) -> Vec<String> {
    let mut errors = Vec::new();
    if let Err(error) = read(bytes, n, None) {
        errors.push(error.to_string());
    }
    if let Err(error) = read_problem(bytes, None) {
        errors.push(error.to_string());
    }

    let problem = Problem::new(n).unwrap();
    let mut decoder = Decoder::new(&problem, None, bytes).unwrap();
    let mut step = decoder.advance();
    while matches!(step, Ok(Decoded::Solution(_) | Decoded::Wrong(_))) {
        step = decoder.advance();
    }
    if let Err(error) = step {
        errors.push(error.to_string());
    }
    errors
}
