//! Which notation a list is in, from its start.
//!
//! The choice cannot make a board vanish: whatever the chosen notation does not read must then pass
//! for prose.

use super::assemble::Assembler;
use super::clingo;
use super::grid::{Marks, is_rule};
use super::notation::{InputFormat, Kind, Notation};
use super::phrase::Phrase;
use super::piece::Piece;

use crate::board::{Problem, Validator};
use crate::text::ReadError;

/// How well a notation reads the sample. The fields rank in their order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    has_solution: bool,
    /// The length of the phrases that it reads with the shape and the range of this board.
    fitting_bytes: usize,
    solutions: usize,
    /// Crosses alone are also blocked squares in a grid of letters, where they place no queen.
    has_queen: bool,
    /// If nothing fits, the length of all that it reads.
    misfit_bytes: usize,
}

/// The notation of `sample`; `None` if it holds no board.
pub fn detect(
    sample: &[Phrase],
    n: usize,
    format: Option<InputFormat>,
) -> Result<Option<Notation>, ReadError> {
    let is_allowed = |notation: &Notation| format.is_none_or(|format| notation.is_in(format));
    let mut notations = Vec::from_iter(Notation::of(Kind::Clingo).filter(is_allowed));
    if notations.is_empty() || !clingo::has_signature(sample) {
        notations = Notation::free().filter(is_allowed).collect();
    }
    let plain = Problem::new(n).map_err(|error| ReadError::Whole(error.to_string()))?;
    let readings = notations
        .into_iter()
        .filter_map(|notation| Some((evidence(sample, notation, &plain)?, notation)));
    let mut readings = Vec::from_iter(readings);
    readings.sort_by_key(|&(evidence, _)| std::cmp::Reverse(evidence));
    match readings[..] {
        [(best, first), (next, second), ..]
            if best == next && best.has_solution && first.kind == second.kind =>
        {
            let line = sample
                .iter()
                .find(|phrase| first.read(phrase, n).is_some())
                .map_or(1, |phrase| phrase.line);
            Err(ReadError::at(
                line,
                format!(
                    "the file reads equally well as {first} and as {second}; name one with --input-format"
                ),
            ))
        }
        _ => Ok(readings.first().map(|&(_, notation)| notation)),
    }
}

fn evidence(sample: &[Phrase], notation: Notation, plain: &Problem) -> Option<Evidence> {
    let n = plain.n();
    let mut evidence = Evidence::default();
    let mut validator = Validator::new(plain);
    let mut assembler = Assembler::new(n);
    for phrase in sample {
        assembler.pass(phrase.after);
        let Some(piece) = notation.read(phrase, n) else {
            if !is_rule(&phrase.text) {
                assembler.pass_prose(phrase);
            }
            continue;
        };
        let is_empty_row = matches!(piece, Piece::Row(row, ..) if row.width as usize == n);
        evidence.misfit_bytes += phrase.text.len();
        evidence.fitting_bytes += if piece.fitting_queens(n) > 0 || is_empty_row {
            phrase.text.len()
        } else {
            0
        };
        evidence.has_queen |= !matches!(piece, Piece::Stroke(..) | Piece::Decoration)
            && !matches!(piece, Piece::Row(row, ..) if row.queens[0].is_none());
        assembler.add(phrase, piece);
    }
    assembler.end_board();
    // A grid without any queen is in every style of marks, and the first will do.
    let is_believed = match notation.kind {
        Kind::Grid(Marks::Digits | Marks::Crosses) => evidence.has_queen,
        Kind::NumberedVector => counts_up(sample, notation, n),
        _ => true,
    };
    if !assembler.has_had_board || !is_believed {
        return None;
    }
    evidence.solutions = assembler
        .boards
        .into_iter()
        .filter_map(|board| board.queens.validate(&mut validator).ok())
        .count();
    evidence.has_solution = evidence.solutions > 0;
    evidence.misfit_bytes *= usize::from(evidence.fitting_bytes == 0);
    Some(evidence)
}

/// Whether several lines are numbered from 0 or 1 on. One line might be a vector of the next size.
fn counts_up(sample: &[Phrase], notation: Notation, n: usize) -> bool {
    let number = |phrase| match notation.read(phrase, n)? {
        Piece::Numbered(number, queens) if queens.is_on_board() => Some(number),
        _ => None,
    };
    let numbers = Vec::from_iter(sample.iter().filter_map(number));
    matches!(numbers[..], [0 | 1, _, ..]) && numbers.is_sorted_by(|a, b| a < b)
}
