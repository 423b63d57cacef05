//! A board as lines of `Q` and `.`.

use std::io::{self, Write};

use crate::board::Solution;
use crate::limits;

const WIDEST: usize = limits::DRAWN_BOARD.max as usize;

/// Every row is a window on this.
static ROWS: [u8; 2 * WIDEST] = {
    let mut rows = [b'.'; 2 * WIDEST];
    rows[WIDEST] = b'Q';
    rows
};

/// A row of `n` squares with its queen in `column`.
pub fn row(column: usize, n: usize) -> &'static [u8] {
    &ROWS[WIDEST - column..][..n]
}

pub fn write(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    for column in solution.columns() {
        out.write_all(row(column, solution.n()))?;
        out.write_all(b"\n")?;
    }
    Ok(())
}
