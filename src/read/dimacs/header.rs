//! The line `p cnf VARIABLES CLAUSES`, which also tells a formula from other kinds of text.

use itertools::Itertools;

use crate::error::DetailedError;
use crate::limits;
use crate::text::{Lines, excerpt};

/// The end of the message for `p wcnf`, which PySAT writes for a `WCNF`.
const WEIGHTED_ADVICE: &str = "starts a weighted formula for MaxSAT, which queensat cannot check. \
    Save only the hard clauses, without their weights, under a `p cnf` \
    header";

/// The end of the message for `p cnf+`, which PySAT writes for a `CNFPlus`.
const CARDINALITY_ADVICE: &str = "starts a formula with cardinality constraints, which queensat \
    cannot check. Turn those constraints into ordinary clauses, for \
    example with PySAT's CardEnc, and use a `p cnf` header";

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

        let advice = match format_name(text) {
            Some("wcnf") => WEIGHTED_ADVICE,
            Some("cnf+") => CARDINALITY_ADVICE,
            _ => {
                "is not a valid header. Write `p cnf VARIABLES CLAUSES`, such as `p cnf 16 84`, \
                 or remove the line"
            }
        };
        Err(DetailedError::at(
            line,
            format!("{} {advice}", excerpt(text)),
        ))
    }
}

/// Whether `line` begins like a header. Its numbers may still be missing or wrong.
///
/// A complete header of two related formats counts too, so that [`Header::read`] can explain it.
pub fn is_header(line: &str) -> bool {
    match format_name(line) {
        Some("cnf") => true,
        Some("wcnf" | "cnf+") => {
            let numbers = line.split_ascii_whitespace().skip(2).collect_vec();
            numbers.len() >= 2 && numbers.iter().all(|word| word.parse::<u64>().is_ok())
        }
        _ => false,
    }
}

/// The word after the `p`, if `line` begins like a header.
fn format_name(line: &str) -> Option<&str> {
    let mut words = line.split_ascii_whitespace();
    if words.next()? == "p" {
        words.next()
    } else {
        None
    }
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
