//! A board as the column of each row's queen.

use std::io::{self, Write};

use crate::board::Solution;

/// Boards that can be listed by the million are written a line at a time, with no branch on the
/// number of digits.
const QUICK: usize = 32;

pub fn write(solution: &Solution, base: u8, out: &mut impl Write) -> io::Result<()> {
    if solution.n() <= QUICK {
        let mut line = [b' '; 3 * QUICK + 1];
        let mut end = 0;
        for column in solution.columns().map(|column| column as u8 + base) {
            line[end] = b'0' + column / 10;
            end += usize::from(column >= 10);
            line[end] = b'0' + column % 10;
            end += 2;
        }
        line[end - 1] = b'\n';
        return out.write_all(&line[..end]);
    }
    let mut digits = itoa::Buffer::new();
    for (row, column) in solution.columns().enumerate() {
        out.write_all(digits.format(column as u32 + u32::from(base)).as_bytes())?;
        out.write_all(if row + 1 < solution.n() { b" " } else { b"\n" })?;
    }
    Ok(())
}
