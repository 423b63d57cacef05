//! A board as the placement field of Forsyth–Edwards notation: `1Q2/3Q/Q3/2Q1`.

use std::io::{self, Write};

use crate::board::Solution;

pub fn write(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    let n = solution.n();
    let mut digits = itoa::Buffer::new();
    for (row, column) in solution.columns().enumerate() {
        for (empty_squares, then) in [
            (column, b"Q"),
            (n - 1 - column, if row + 1 < n { b"/" } else { b"\n" }),
        ] {
            if empty_squares > 0 {
                out.write_all(digits.format(empty_squares).as_bytes())?;
            }
            out.write_all(then)?;
        }
    }
    Ok(())
}
