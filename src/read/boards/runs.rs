//! Cutting text that cannot be read into runs, and saying what each run could be in a board.
//!
//! A run is a sequence of digits, a sequence of letters, or any other single character. The runs of
//! `Q12 ..` are `Q`, `12`, a space, `.` and `.`. The checks for damaged boards in
//! [`resemblance`](super::resemblance) and [`outline`](super::outline) work on runs.

use crate::read::notation::grid::Marks;
use crate::read::syntax::words::{is_any_of, is_cell_word, is_prose_word, is_separator};
use crate::read::thresholds::cells_of_a_board;

/// What a run could be in a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunKind {
    /// Something that fills one place of a board: a number up to n, a row such as `0100`, or `True`.
    Cell,
    /// One or more marks of a grid, such as `.` or `xQxx`.
    Marks { count: usize, has_queen: bool },
    /// A word of ordinary language.
    Word,
    /// Letters that do not count as a word, but are too many for one typo: `ms`.
    Letters,
    /// Anything else, which one typo may have put into a board: `?`, `k` or a large number.
    Stray,
}

/// The runs of `text`. No run is empty.
pub fn runs(text: &str) -> impl Iterator<Item = &[u8]> {
    text.as_bytes().chunk_by(|left, right| {
        let are_digits = left.is_ascii_digit() && right.is_ascii_digit();
        let are_letters = left.is_ascii_alphabetic() && right.is_ascii_alphabetic();
        are_digits || are_letters
    })
}

/// The kinds of the runs of `text`, for a board of size n. Gaps and brackets are left out.
pub fn run_kinds(text: &str, n: usize) -> impl Iterator<Item = RunKind> {
    runs(text).filter_map(move |run| run_kind(run, n))
}

/// Whether `run` is a number that can fill one place of a board of size n.
pub fn is_cell_number(run: &[u8], n: usize) -> bool {
    run[0].is_ascii_digit() && run_kind(run, n) == Some(RunKind::Cell)
}

/// What `run` could be in a board of size n. Returns `None` for a gap or a bracket.
fn run_kind(run: &[u8], n: usize) -> Option<RunKind> {
    let text = str::from_utf8(run).ok()?;
    let first = run[0];

    if first.is_ascii_digit() {
        return Some(kind_of_digits(text, n));
    }
    // A slash ends a row in FEN, and a bar stands beside each cell of a table.
    if first == b'/' || first == b'|' {
        return Some(RunKind::Marks {
            count: 1,
            has_queen: false,
        });
    }
    if is_separator(first) || b"[](){}".contains(&first) {
        return None;
    }

    let kind = if run.iter().all(|&mark| Marks::Letters.cell(mark).is_some()) {
        RunKind::Marks {
            count: run.len(),
            has_queen: text.contains(['Q', 'q']),
        }
    } else if is_cell_word(text) {
        RunKind::Cell
    } else if is_prose_word(text) && !is_any_of(text, &["queen"]) {
        // "queen" is not counted as a word, because it is part of a board in `queen(1,2)`.
        RunKind::Word
    } else if run.len() > 1 {
        RunKind::Letters
    } else {
        RunKind::Stray
    };
    Some(kind)
}

fn kind_of_digits(digits: &str, n: usize) -> RunKind {
    let has_leading_zero = digits.len() > 1 && digits.starts_with('0');
    if !has_leading_zero && digits.parse().is_ok_and(|number: usize| number <= n) {
        return RunKind::Cell;
    }

    let is_row_of_bits = digits.len() >= cells_of_a_board(n)
        && digits.bytes().all(|digit| matches!(digit, b'0' | b'1'));
    if is_row_of_bits {
        RunKind::Cell
    } else {
        RunKind::Stray
    }
}
