//! Writing a board as the column of each row's queen: `2 4 1 3`.

use std::io::{self, Write};

use crate::board::Solution;

/// The largest size for [`write_small`]. Boards that can be listed by the million are all this
/// small.
const LARGEST_SMALL_BOARD: usize = 32;

/// Writes `solution` as one line. `first_column` is the number of the leftmost column: 0 or 1.
pub fn write(solution: &Solution, first_column: u8, out: &mut impl Write) -> io::Result<()> {
    let n = solution.n();
    if n <= LARGEST_SMALL_BOARD {
        return write_small(solution, first_column, out);
    }

    let mut digits = itoa::Buffer::new();
    for (row, column) in solution.columns().enumerate() {
        let number = column as u32 + u32::from(first_column);
        out.write_all(digits.format(number).as_bytes())?;

        let is_last = row + 1 == n;
        out.write_all(if is_last { b"\n" } else { b" " })?;
    }
    Ok(())
}

/// The fast path for a small board, which builds the line on the stack and writes it in one call.
#[inline]
fn write_small(solution: &Solution, first_column: u8, out: &mut impl Write) -> io::Result<()> {
    // Each number takes at most two digits and a space. The spaces are there from the start.
    let mut line = [b' '; 3 * LARGEST_SMALL_BOARD + 1];
    let mut length = 0;

    for column in solution.columns() {
        let number = column as u8 + first_column;

        // The processor could not predict a branch on the number of digits. So the tens are always
        // written, and for a number below 10 the units then overwrite them.
        line[length] = b'0' + number / 10;
        length += usize::from(number >= 10);
        line[length] = b'0' + number % 10;

        // This passes over the units and the space after them.
        length += 2;
    }

    line[length - 1] = b'\n';
    out.write_all(&line[..length])
}
