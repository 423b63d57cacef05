//! Every number by which the reader decides something, with its reason.

use crate::limits;

/// Shorter runs of letters are variables, marks or typos of the finger, and not words of prose.
pub const WORD_LETTERS: usize = 3;

/// Cells in a row that make text look like a board: one typo destroys one cell at most. Any two
/// numbers may stand side by side in prose.
pub fn cells_of_a_board(n: usize) -> usize {
    n.saturating_sub(1).max(3)
}

/// Whether so many rows, queens or cells are plainly meant as a board, and are no stray few.
pub fn is_most_of_a_board(parts: usize, n: usize) -> bool {
    2 * parts >= n
}

/// Numbers on a line that are a vector of some size, and no pair, size or total.
pub const SHORTEST_VECTOR: usize = 3;

/// Up to this size a vector can be written with one digit for each row and nothing between.
pub const LARGEST_UNSPACED: usize = 10;

/// Text of boards from which the notation is detected: enough for several of them.
pub fn sample_bytes(n: usize) -> usize {
    (1 << 16) + 24 * n.min(100_000)
}

/// Prose that may come before the sample is full. It is held in memory until then.
pub const PREAMBLE_SEGMENTS: usize = 200_000;

/// Lines of prose beside `[]`: a title and a total. More may be a stack trace that has a `[]` in it.
pub const PROSE_BESIDE_EMPTY_BRACKETS: u64 = 2;

/// Room for a whole board in one segment: a vector, or a grid with generous spacing.
pub fn longest_segment(n: usize) -> usize {
    let drawn = if limits::DRAWN_BOARD.admits(n) { n } else { 0 };
    (2 << 20) + 24 * n + 8 * drawn * drawn
}

/// Room for the largest grid of a problem, with a border between its rows.
pub const PROBLEM_SEGMENTS: usize = 3 * limits::CONSTRAINED_BOARD.max as usize;
