//! A board as the squares of its queens, file by file: `a2 b4 c1 d3`.

use std::io::{self, Write};

use itertools::Itertools;

use crate::board::Solution;

pub fn write(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    let squares = solution.queens().map(|queen| {
        (
            char::from(b'a' + queen.column as u8),
            solution.n() - queen.row,
        )
    });
    writeln!(
        out,
        "{}",
        squares
            .sorted()
            .format_with(" ", |(file, rank), put| put(&format_args!("{file}{rank}")))
    )
}
