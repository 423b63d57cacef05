//! Writing a board as a grid of `Q` and `.`, with one line for each row.

use std::io::{self, Write};

use crate::board::Solution;
use crate::limits;

/// The length of the longest row that can be written.
const LONGEST_ROW: usize = limits::DRAWN_BOARD.max as usize;

/// One `Q` in the middle of many dots. Every possible row is a slice of this, so no row has to be
/// built.
static QUEEN_AMONG_DOTS: [u8; 2 * LONGEST_ROW] = {
    let mut squares = [b'.'; 2 * LONGEST_ROW];
    squares[LONGEST_ROW] = b'Q';
    squares
};

/// The text of a row of `n` squares with its queen in `column`, such as `.Q..`.
pub fn row(column: usize, n: usize) -> &'static [u8] {
    let start = LONGEST_ROW - column;
    &QUEEN_AMONG_DOTS[start..][..n]
}

/// Writes `solution` as n lines.
pub fn write(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    for column in solution.columns() {
        out.write_all(row(column, solution.n()))?;
        out.write_all(b"\n")?;
    }
    Ok(())
}
