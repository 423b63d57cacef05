//! A problem as one of CSPLib's `.param` files.

use std::fmt::{self, Write};

use itertools::Itertools;

use crate::board::Problem;

const PAIRS_PER_LINE: usize = 12;

/// Given queens count from 0 and blocked squares from 1, as in CSPLib's problems 079 and 080.
pub fn write_problem(problem: &Problem, out: &mut impl Write) -> fmt::Result {
    write!(out, "letting n = {}", problem.n())?;
    if problem.queens().len() > 0 {
        write_list(
            "init",
            problem.queens().map(|queen| [queen.row, queen.column]),
            out,
        )?;
    }
    if problem.blocks().len() > 0 {
        write_list(
            "blocks",
            problem
                .blocks()
                .map(|block| [block.row + 1, block.column + 1]),
            out,
        )?;
    }
    Ok(())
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
