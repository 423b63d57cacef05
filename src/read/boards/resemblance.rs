//! Whether text that cannot be read is too much like a board to be skipped as other text.
//!
//! The measure is one typo: a board in which one character is changed, added or lost must still
//! resemble a board. There is one test for each family of notations. The examples are for size 4.

use itertools::Itertools;

use super::runs::{RunKind, is_cell_number, run_kinds, runs};
use crate::read::notation::Kind;
use crate::read::notation::candidate::could_be_row_or_column;
use crate::read::notation::grid::{Cell, Marks};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{
    after_prompt, announces_a_board, has_prose, integer, is_digits, split_label, words,
};
use crate::read::thresholds::cells_of_a_board;

/// Chess names its columns by the letters from `a` to `z`.
const MOST_CHESS_COLUMNS: usize = 26;

/// Whether `text` resembles a board of size n, or a row of one.
///
/// `kind` is the notation of the list, if it has one.
pub fn resembles_a_board(text: &str, kind: Option<Kind>, n: usize) -> bool {
    // Most text ends here, which saves the copies below.
    if !resembles_some_notation(text, kind, n) {
        return false;
    }

    // `4 x 4` states a size, so the text must also resemble a board without it.
    let without_sizes = text
        .replace(&format!("{n} x {n}"), "size")
        .replace(&format!("{n}x{n}"), "size");
    resembles_some_notation(&without_sizes, kind, n)
}

fn resembles_some_notation(text: &str, kind: Option<Kind>, n: usize) -> bool {
    if resembles_numbers(text, n) || resembles_marks(text, n) || resembles_chess_squares(text, n) {
        return true;
    }

    // The two tests below would match too much other text, so they depend on the notation of the list.
    let Some(kind) = kind else {
        return false;
    };
    if let Kind::Grid(marks) = kind
        && has_row_after_prompt(text, marks, n)
    {
        return true;
    }
    let may_be_unspaced = kind == Kind::UnspacedVector || is_digits(text.trim());
    may_be_unspaced && resembles_unspaced_vector(text, n)
}

/// Whether `text` has the numbers of a vector or of pairs, with no word among them.
///
/// A vector may be interrupted once, as in `2 4 ? 3`. Pairs have twice as many numbers and may be
/// interrupted any number of times, as in `1-2 2-4 3-? 4-3`.
fn resembles_numbers(text: &str, n: usize) -> bool {
    let enough_cells = cells_of_a_board(n);
    let mut cells_since_word = 0;
    // These two count the cells on either side of the latest interruption.
    let mut cells_before = 0;
    let mut cells_after = 0;

    for kind in run_kinds(text, n) {
        match kind {
            RunKind::Cell => {
                cells_since_word += 1;
                cells_after += 1;
            }
            RunKind::Word => {
                cells_since_word = 0;
                cells_before = 0;
                cells_after = 0;
            }
            RunKind::Marks { .. } | RunKind::Letters | RunKind::Stray => {
                cells_before = cells_after;
                cells_after = 0;
            }
        }

        let is_like_vector = cells_before + cells_after >= enough_cells;
        let is_like_pairs = cells_since_word >= 2 * enough_cells;
        if is_like_vector || is_like_pairs {
            return true;
        }
    }
    false
}

/// Whether `text` has about as many marks as a row of a grid.
///
/// With a queen among them, as in `.Q?.`, the marks may stand anywhere in the text. Without a queen,
/// as in `..K.`, the text must be no longer than one row, in which the typo has hit the queen.
fn resembles_marks(text: &str, n: usize) -> bool {
    let enough_marks = cells_of_a_board(n);
    let mut marks = 0;
    let mut has_seen_queen = false;

    for kind in run_kinds(text, n) {
        match kind {
            RunKind::Marks { count, has_queen } => {
                marks += count;
                has_seen_queen |= has_queen;
            }
            RunKind::Word | RunKind::Letters => {
                marks = 0;
                has_seen_queen = false;
            }
            RunKind::Cell | RunKind::Stray => {}
        }
        if has_seen_queen && marks >= enough_marks {
            return true;
        }
    }

    if marks < enough_marks || has_prose(text) {
        return false;
    }
    let characters: usize = words(text).map(str::len).sum();
    characters <= n + 1
}

/// Whether `text` ends with a complete row after a prompt, as `How many? _ X _ _` does.
fn has_row_after_prompt(text: &str, marks: Marks, n: usize) -> bool {
    if n <= 2 {
        return false;
    }
    let Some(cells) = marks.cells(after_prompt(text)) else {
        return false;
    };
    cells.len() == n && cells.contains(&Cell::Queen)
}

/// Whether `text` has nearly as many chess squares as a board has queens: `a2 b4 c1 #3`.
fn resembles_chess_squares(text: &str, n: usize) -> bool {
    let squares = runs(text)
        .tuple_windows()
        .filter(|(letters, number)| is_chess_square(letters, number, n))
        .count();
    squares >= cells_of_a_board(n)
}

/// Whether two neighbouring runs name a square of an n×n board, such as `b4` or `Qb4`.
fn is_chess_square(letters: &[u8], number: &[u8], n: usize) -> bool {
    let ([letter] | [b'Q', letter]) = letters else {
        return false;
    };
    let column = usize::from(letter.wrapping_sub(b'a'));
    column < n.min(MOST_CHESS_COLUMNS) && is_cell_number(number, n)
}

/// Whether `text` has a vector without spaces, perhaps with one wrong character in it: `24?3`.
///
/// Only different digits are counted, because a statistic soon repeats a digit and a vector does not.
fn resembles_unspaced_vector(text: &str, n: usize) -> bool {
    // A typo may have added one character to the n digits.
    let width = (n + 1).min(text.len()).max(1);
    text.as_bytes()
        .windows(width)
        .any(|window| different_columns(window, n) >= cells_of_a_board(n))
}

/// The number of different digits in `text` that are at most n.
fn different_columns(text: &[u8], n: usize) -> usize {
    text.iter()
        .copied()
        .filter(|byte| byte.is_ascii_digit() && usize::from(byte - b'0') <= n)
        .unique()
        .count()
}

/// Whether `segment` has a place for each row, but not a column in each place: `[2, 0, ?, ?]`.
pub fn is_unfinished_vector(segment: &Segment, n: usize) -> bool {
    let text = &segment.text;
    if n <= 3 || words(text).count() != n {
        return false;
    }
    let columns = words(text)
        .filter_map(integer)
        .filter(|&number| could_be_row_or_column(number, n))
        .count();

    // In a list with brackets and commas, one column is enough.
    let is_list_of_n = segment.is_enclosed() && text.matches(',').count() + 1 == n;
    if is_list_of_n && columns >= 1 {
        return true;
    }

    // Any other text needs two columns, or the same placeholder everywhere: `? ? ? ?`.
    if has_prose(text) || text.contains(['=', ':']) {
        return false;
    }
    columns >= 2 || words(text).all_equal()
}

/// Whether `text` could be one half of a board that is split in two. It must then have no words, except
/// perhaps in a label such as `Solution 3:`.
pub fn could_be_half_a_board(text: &str) -> bool {
    let (label, body) = split_label(text);
    !has_prose(body) && (label.is_empty() || announces_a_board(label))
}

#[test]
fn one_typo_leaves_a_resemblance_and_statistics_have_none() {
    for text in ["2 4 ? 3", "1-2 2-4 3-? 4-3", ".Q?.", "..K.", "a2 b4 c1 #3"] {
        assert!(resembles_a_board(text, None, 4), "{text}");
    }
    for text in ["4 x 4", "2 solutions in 3 ms", "nodes: 2413"] {
        assert!(!resembles_a_board(text, None, 4), "{text}");
    }
}
