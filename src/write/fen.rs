//! Writing a board as the placement field of Forsyth–Edwards notation (FEN): `1Q2/3Q/Q3/2Q1`.
//!
//! Slashes separate the rows, and a number stands for that many empty squares.

use std::io::{self, Write};

use crate::board::Solution;

/// Writes `solution` as one line.
pub fn write(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    let n = solution.n();
    for (row, column) in solution.columns().enumerate() {
        write_empty_squares(column, out)?;
        out.write_all(b"Q")?;
        write_empty_squares(n - 1 - column, out)?;

        let is_last = row + 1 == n;
        out.write_all(if is_last { b"\n" } else { b"/" })?;
    }
    Ok(())
}

/// Writes the length of a run of empty squares. FEN leaves out a length of 0.
#[inline]
fn write_empty_squares(count: usize, out: &mut impl Write) -> io::Result<()> {
    if count == 0 {
        return Ok(());
    }
    out.write_all(itoa::Buffer::new().format(count).as_bytes())
}
