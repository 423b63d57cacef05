//! The numbers by which the readers decide what a text is, and the limits on what they hold in
//! memory. Each comes with its reason.

use crate::limits;

/// The fewest letters in a word of a sentence. A shorter run of letters may be a variable, some marks
/// of a row, or a typo.
pub const WORD_LETTERS: usize = 3;

/// How many cells, one after another, make a text look like a board of size n.
///
/// One typo destroys at most one cell, so n − 1 cells are enough. But at least three are needed,
/// because any two numbers may stand side by side in a sentence.
pub fn cells_of_a_board(n: usize) -> usize {
    n.saturating_sub(1).max(3)
}

/// Whether so many rows, queens or cells are plainly meant as a board of size n. Fewer than half of
/// them may have come together by chance.
pub fn is_most_of_a_board(parts: usize, n: usize) -> bool {
    2 * parts >= n
}

/// The fewest numbers on a line that are taken for a vector of some size. One or two numbers may be a
/// size, a total or a pair.
pub const SHORTEST_VECTOR: usize = 3;

/// The largest size at which a vector can be written with one digit for each row and nothing between
/// the digits, as in `15863724`.
pub const LARGEST_UNSPACED: usize = 10;

/// How many bytes of boards are read before the notation is detected. This sample of the text is
/// enough for several boards.
pub fn sample_bytes(n: usize) -> usize {
    (1 << 16) + 24 * n.min(100_000)
}

/// The length from which a segment counts as huge: it would fill the smallest sample by itself.
pub fn huge_segment_bytes() -> usize {
    sample_bytes(0)
}

/// The most segments in the sample from which the notation is detected. Other text does not count
/// towards [`sample_bytes`], but it is held in memory too, so it needs a limit of its own.
pub const SAMPLE_SEGMENTS: usize = 200_000;

/// The most lines of other text beside a `[]` that means "no boards": a title and a total. More lines
/// may be a stack trace that has a `[]` in it.
pub const TEXT_LINES_BESIDE_EMPTY_BRACKETS: u64 = 2;

/// The most bytes in one segment. There is room for a whole board of size n: a vector, or a grid with
/// generous spacing if a board of this size can be drawn.
pub fn longest_segment(n: usize) -> usize {
    let vector_bytes = 24 * n;
    let grid_bytes = if limits::DRAWN_BOARD.allows(n) {
        8 * n * n
    } else {
        0
    };
    (2 << 20) + vector_bytes + grid_bytes
}

/// The most segments in a drawn problem. There is room for the largest grid, with a border between
/// its rows.
pub const PROBLEM_SEGMENTS: usize = 3 * limits::CONSTRAINED_BOARD.max as usize;
