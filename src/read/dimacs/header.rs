//! The line `p cnf VARIABLES CLAUSES`, which also tells a formula from other kinds of text.

use itertools::Itertools;

use crate::error::DetailedError;
use crate::limits;
use crate::text::{Lines, excerpt};

/// What the header of a formula declares.
#[derive(Clone, Copy)]
pub struct Header {
    /// The line of the header itself.
    pub line: u64,
    pub variables: u32,
    pub clauses: u64,
}

impl Header {
    /// Reads the header from `text`, which stands on `line`.
    pub fn read(text: &str, line: u64) -> Result<Self, DetailedError> {
        if let Some(["p", "cnf", variables, clauses]) =
            text.split_ascii_whitespace().collect_array()
            && let Ok(variables) = variables.parse::<u64>()
            && let Ok(clauses) = clauses.parse()
        {
            if let Err(error) = limits::CHECKED_VARIABLES.check(variables) {
                return Err(DetailedError::at(line, error));
            }
            return Ok(Header {
                line,
                variables: variables as u32,
                clauses,
            });
        }

        let advice = "Write `p cnf VARIABLES CLAUSES`, such as `p cnf 16 84`, or remove the line";
        let cause = format!("{} is not a valid header. {advice}", excerpt(text));
        Err(DetailedError::at(line, cause))
    }
}

/// Whether `line` begins like a header. Its numbers may still be missing or wrong.
pub fn is_header(line: &str) -> bool {
    line.split_ascii_whitespace().take(2).eq(["p", "cnf"])
}

/// Whether some line in the `start` of a text begins like a header.
pub fn has_header(start: &[u8]) -> bool {
    let mut lines = Lines::new(start, usize::MAX);
    let mut line = String::new();

    // An error only ends the search. It is reported when the text is really read.
    while let Ok(Some(_)) = lines.read(&mut line) {
        if is_header(&line) {
            return true;
        }
    }
    false
}
