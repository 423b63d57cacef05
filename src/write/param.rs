//! A problem as one of CSPLib's `.param` files.

use std::fmt::{self, Write};

use itertools::Itertools;

use crate::board::Problem;

const PAIRS_PER_LINE: usize = 12;

/// Writes a CSPLib `.param` file. Given queens count from 0 and blocked squares from 1, as in its
/// problems 079 and 080.
impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "letting n = {}", self.n())?;
        if self.queens().len() > 0 {
            write_list(
                "init",
                self.queens().map(|queen| [queen.row, queen.column]),
                out,
            )?;
        }
        if self.blocks().len() > 0 {
            write_list(
                "blocks",
                self.blocks().map(|block| [block.row + 1, block.column + 1]),
                out,
            )?;
        }
        Ok(())
    }
}

/// Begins a new line, and states the list `key`.
pub fn write_list(
    key: &str,
    pairs: impl Iterator<Item = [usize; 2]>,
    out: &mut impl Write,
) -> fmt::Result {
    let lines = pairs
        .map(|[a, b]| format!("[{a},{b}]"))
        .chunks(PAIRS_PER_LINE);
    write!(
        out,
        "\nletting {key} = [{}]",
        lines
            .into_iter()
            .map(|mut line| line.join(","))
            .format(",\n  ")
    )
}
