//! Writing a board as the chess squares of its queens, from left to right: `a2 b4 c1 d3`.
//!
//! The columns are the files `a` to `z`. The rows are the ranks, which count from 1 at the bottom.

use std::io::{self, Write};

use crate::board::{Solution, Square};

/// Writes `solution` as one line. It must have at most 26 columns.
pub fn write(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    let n = solution.n();
    let mut queens: Vec<Square> = solution.queens().collect();
    queens.sort_unstable_by_key(|queen| queen.column);

    let mut digits = itoa::Buffer::new();
    for queen in queens {
        let file = b'a' + queen.column as u8;
        let rank = n - queen.row;
        let is_last = queen.column + 1 == n;

        out.write_all(&[file])?;
        out.write_all(digits.format(rank).as_bytes())?;
        out.write_all(if is_last { b"\n" } else { b" " })?;
    }
    Ok(())
}
