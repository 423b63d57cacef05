//! A board as a JSON array of its rows, which hold nothing that needs escaping.

use std::io::{self, Write};

use super::grid;
use crate::board::Solution;

pub fn write(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    for (row, column) in solution.columns().enumerate() {
        out.write_all(if row == 0 { b"[\"" } else { b"\",\"" })?;
        out.write_all(grid::row(column, solution.n()))?;
    }
    out.write_all(b"\"]")
}
