//! Writing a board as a JSON array of its rows: `[".Q..","...Q","Q...","..Q."]`.
//!
//! A row has only `Q` and `.`, so nothing needs to be escaped.

use std::io::{self, Write};

use super::grid;
use crate::board::Solution;

/// Writes `solution` as one array, with no line break after it.
pub fn write(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    for (row, column) in solution.columns().enumerate() {
        // All the punctuation between two rows is written in one call.
        let before_row: &[u8] = if row == 0 { br#"[""# } else { br#"",""# };
        out.write_all(before_row)?;
        out.write_all(grid::row(column, solution.n()))?;
    }
    out.write_all(br#""]"#)
}
