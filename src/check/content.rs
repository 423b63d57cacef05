//! The kinds of answer that a text can hold, and how the kind is detected if the user does not say.

use itertools::Itertools;

use crate::read;
use crate::text::Lines;

/// The lines on which a SAT solver gives its verdict.
const SOLVER_VERDICTS: [&str; 4] = ["s SATISFIABLE", "s UNSATISFIABLE", "SAT", "UNSAT"];

/// So many literals in a row, for the variables 1, 2, 3 and so on, are taken for a model.
const SHORTEST_MODEL: usize = 9;

/// The kind of answer that a text contains.
///
/// You pass it to [`Checker::text`](super::Checker::text) or [`Checker::run`](super::Checker::run).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Content {
    /// A list of boards.
    List,
    /// The number of solutions.
    Count,
    /// A SAT formula in the DIMACS CNF format.
    Formula,
}

impl Content {
    /// How many bytes at the start of a text are used to detect its content.
    pub(super) const DETECTION_BYTES: u64 = 1 << 18;

    /// The content of a text that begins with `start`: a formula if there is a `p cnf` line, and
    /// otherwise a list. A count is never detected.
    pub(super) fn detect(start: &[u8]) -> Self {
        if read::has_header(start) {
            Content::Formula
        } else {
            Content::List
        }
    }
}

/// Whether a text that begins with `start` is what a SAT solver prints.
pub fn is_solver_output(start: &[u8]) -> bool {
    if read::has_header(start) {
        return false;
    }

    let mut lines = Lines::new(start, usize::MAX);
    let mut line = String::new();
    while let Ok(Some(_)) = lines.read(&mut line) {
        if SOLVER_VERDICTS.contains(&line.trim()) || begins_model(&line) {
            return true;
        }
    }
    false
}

/// Whether `line` is like `v -1 2 -3 ...` or `[-1, 2, -3, ...]`.
fn begins_model(line: &str) -> bool {
    let literals = line
        .split([' ', '\t', ',', '[', ']', 'v'])
        .filter(|word| !word.is_empty())
        .map_while(|word| word.parse::<i64>().ok())
        .take(SHORTEST_MODEL)
        .collect_vec();

    let variables = literals.iter().map(|lit| lit.unsigned_abs());
    variables.eq(1..=SHORTEST_MODEL as u64) && literals.iter().any(|&lit| lit < 0)
}
