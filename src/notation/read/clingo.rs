//! The output of clingo: each `Answer:` line begins a board, whose queens are among its atoms.

use super::phrase::Phrase;
use super::piece::Piece;
use super::squares::{names_a_queen, read_pairs};
use super::words::is_digits;

fn is_answer_line(phrase: &Phrase) -> bool {
    phrase
        .text
        .trim()
        .strip_prefix("Answer: ")
        .is_some_and(is_digits)
}

/// Whether `sample` has an `Answer:` line, and atoms that name queens.
pub fn has_signature(sample: &[Phrase]) -> bool {
    let names_queen = |phrase: &Phrase| names_a_queen(phrase.name.trim_start_matches('-'));
    sample.iter().any(is_answer_line) && sample.iter().any(names_queen)
}

/// Any other atom, such as `row(1)` or `-queen(1,1)`, places no queen.
pub fn read(phrase: &Phrase, base: i32, n: usize) -> Option<Piece> {
    match phrase.name.as_str() {
        "" => is_answer_line(phrase).then_some(Piece::Start),
        name if names_a_queen(name) => read_pairs(phrase, &phrase.text, base, n),
        _ => Some(Piece::Decoration),
    }
}
