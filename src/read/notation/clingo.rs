//! The output of the answer set solver clingo.
//!
//! ```text
//! Answer: 1
//! row(1) queen(1,2) queen(2,4) queen(3,1) queen(4,3)
//! ```
//!
//! Each `Answer:` line begins a board. The terms below it are called atoms, and some are queens.

use super::item::Item;
use super::squares::{names_a_queen, pairs_in};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::is_digits;

/// Whether `sample` is the output of clingo: it has an `Answer:` line, and an atom about a queen.
pub fn has_signature(sample: &[Segment]) -> bool {
    sample.iter().any(is_answer_line) && sample.iter().any(is_about_a_queen)
}

/// Reads `segment` as an `Answer:` line or as an atom. Rows and columns count from `base`.
pub(super) fn read(segment: &Segment, base: i32, n: usize) -> Option<Item> {
    let is_atom = !segment.name.is_empty();
    if !is_atom {
        return is_answer_line(segment).then_some(Item::Start);
    }

    if names_a_queen(&segment.name) {
        pairs_in(&segment.text, base, n)
    } else {
        // Any other atom, such as `row(1)` or `-queen(1,1)`, places no queen.
        Some(Item::Decoration)
    }
}

fn is_answer_line(segment: &Segment) -> bool {
    let number = segment.text.trim().strip_prefix("Answer: ");
    number.is_some_and(is_digits)
}

/// Whether `segment` is an atom such as `queen(1,2)`, or its negation `-queen(1,2)`.
fn is_about_a_queen(segment: &Segment) -> bool {
    names_a_queen(segment.name.trim_start_matches('-'))
}
