//! The kinds of answer that a text can hold, and how the kind is detected if the user does not say.

use crate::read;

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
