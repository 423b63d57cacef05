//! Which notation a list is in, from its start.
//!
//! The choice cannot make a board vanish: whatever the chosen notation does not read must then pass
//! for prose.

use itertools::Itertools;

use super::assemble::Assembler;
use crate::board::{Problem, Validator};
use crate::error::{DetailedError, Hint};
use crate::read::notation::clingo;
use crate::read::notation::grid::{Marks, is_rule};
use crate::read::notation::item::Item;
use crate::read::notation::{InputFormat, Kind, Notation};
use crate::read::syntax::lexer::Segment;
use crate::text::excerpt;

/// How well a notation reads the sample. The fields rank in their order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    has_solution: bool,
    /// The length of the segments that it reads with the shape and the range of this board.
    fitting_bytes: usize,
    solutions: usize,
    /// Crosses alone are also blocked squares in a grid of letters, where they place no queen.
    has_queen: bool,
    /// If nothing fits, the length of all that it reads.
    other_bytes: usize,
}

/// The notation of `sample`; `None` if it holds no board.
pub fn detect(
    sample: &[Segment],
    n: usize,
    format: Option<InputFormat>,
) -> Result<Option<Notation>, DetailedError> {
    let is_allowed = |notation: &Notation| format.is_none_or(|format| notation.is_in(format));
    let mut notations = Vec::from_iter(Notation::of(Kind::Clingo).filter(is_allowed));
    if notations.is_empty() || !clingo::has_signature(sample) {
        notations = Notation::free().filter(is_allowed).collect();
    }
    let plain = Problem::new(n).map_err(|error| DetailedError::unreadable(error.to_string()))?;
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
                .find(|segment| first.read(segment, n).is_some())
                .map_or(1, |segment| segment.line);
            let cause = format!("the file reads equally well as {first} and as {second};");
            Err(DetailedError::at_with_hint(
                line,
                cause,
                Hint::ChooseInputFormat,
            ))
        }
        [(best, first), ..] if !best.has_queen && format.is_none() => {
            refuse_unknown_queens(sample, n)?;
            Ok(Some(first))
        }
        _ => Ok(readings.first().map(|&(_, notation)| notation)),
    }
}

/// In a grid without any queen, a mark that stands out in its row may be meant as one.
fn refuse_unknown_queens(sample: &[Segment], n: usize) -> Result<(), DetailedError> {
    for segment in sample.iter().filter(|segment| !segment.is_text) {
        if let Some((cells, _)) = Marks::Letters.row(segment.labelled().1, n)
            && cells.len() == n
            && !cells.iter().all_equal()
        {
            let cause = format!(
                "{} has no mark that is known as a queen; draw each queen as Q",
                excerpt(&segment.text)
            );
            return Err(DetailedError::at(segment.line, cause));
        }
    }
    Ok(())
}

fn evidence(sample: &[Segment], notation: Notation, plain: &Problem) -> Option<Evidence> {
    let n = plain.n();
    let mut evidence = Evidence::default();
    let mut validator = Validator::new(plain);
    let mut assembler = Assembler::new(n);
    for segment in sample {
        assembler.pass(segment.after);
        let Some(item) = notation.read(segment, n) else {
            if !is_rule(&segment.text) {
                assembler.pass_prose(segment);
            }
            continue;
        };
        let is_empty_row = matches!(item, Item::Row(row, ..) if row.width as usize == n);
        evidence.other_bytes += segment.text.len();
        evidence.fitting_bytes += if item.fitting_queens(n) > 0 || is_empty_row {
            segment.text.len()
        } else {
            0
        };
        evidence.has_queen |= !matches!(item, Item::RuleOrRow(..) | Item::Decoration)
            && !matches!(item, Item::Row(row, ..) if row.queens[0].is_none());
        assembler.add(segment, item);
    }
    assembler.end_board();
    // A grid without any queen is in every style of marks, and the first will do.
    let is_believed = match notation.kind {
        Kind::Grid(Marks::Digits | Marks::Crosses | Marks::Rings) => evidence.has_queen,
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
    evidence.other_bytes *= usize::from(evidence.fitting_bytes == 0);
    Some(evidence)
}

/// Whether several lines are numbered from 0 or 1 on. One line might be a vector of the next size.
fn counts_up(sample: &[Segment], notation: Notation, n: usize) -> bool {
    let number = |segment| match notation.read(segment, n)? {
        Item::Numbered(number, queens) if queens.is_on_board() => Some(number),
        _ => None,
    };
    let numbers = Vec::from_iter(sample.iter().filter_map(number));
    matches!(numbers[..], [0 | 1, _, ..]) && numbers.is_sorted_by(|a, b| a < b)
}
