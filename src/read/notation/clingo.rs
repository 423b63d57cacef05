//! The output of clingo: each `Answer:` line begins a board, whose queens are among its atoms.

use super::item::Item;
use super::squares::{names_a_queen, read_pairs};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::is_digits;

fn is_answer_line(segment: &Segment) -> bool {
    segment
        .text
        .trim()
        .strip_prefix("Answer: ")
        .is_some_and(is_digits)
}

/// Whether `sample` has an `Answer:` line, and atoms that name queens.
pub fn has_signature(sample: &[Segment]) -> bool {
    let names_queen = |segment: &Segment| names_a_queen(segment.name.trim_start_matches('-'));
    sample.iter().any(is_answer_line) && sample.iter().any(names_queen)
}

/// Any other atom, such as `row(1)` or `-queen(1,1)`, places no queen.
pub fn read(segment: &Segment, base: i32, n: usize) -> Option<Item> {
    match segment.name.as_str() {
        "" => is_answer_line(segment).then_some(Item::Start),
        name if names_a_queen(name) => read_pairs(segment, &segment.text, base, n),
        _ => Some(Item::Decoration),
    }
}
