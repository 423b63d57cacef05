//! Choosing the notation of a list from the sample at its start.
//!
//! Every notation that is allowed reads the sample, and the one with the best [`Evidence`] is chosen.
//! A wrong choice cannot make a board vanish: whatever the chosen notation does not read must still
//! pass the classifier's tests for other text.

use std::cmp::Reverse;

use itertools::Itertools;

use super::evidence::Evidence;
use crate::board::Problem;
use crate::error::{DetailedError, Hint};
use crate::read::notation::clingo;
use crate::read::notation::grid::Marks;
use crate::read::notation::{InputFormat, Kind, Notation};
use crate::read::syntax::lexer::Segment;
use crate::text::excerpt;

/// A notation that finds a board in the sample.
struct Reading {
    notation: Notation,
    evidence: Evidence,
}

impl Reading {
    /// Whether both readings find solutions equally well, in two variants of the same notation.
    ///
    /// An example is a list in which as many vectors are solutions when counted from 0 as from 1.
    fn is_tied_with(&self, other: &Reading) -> bool {
        self.evidence == other.evidence
            && self.evidence.has_solution
            && self.notation.kind == other.notation.kind
    }
}

/// The notation of the n×n boards in `sample`, or `None` if it has no board.
///
/// If `format` is given, only the notations of that format are considered.
pub fn detect(
    sample: &[Segment],
    n: usize,
    format: Option<InputFormat>,
) -> Result<Option<Notation>, DetailedError> {
    let plain_problem = Problem::new(n).map_err(DetailedError::unreadable)?;

    let mut readings = Vec::new();
    for notation in notations_to_try(sample, format) {
        if let Some(evidence) = Evidence::gather(sample, notation, &plain_problem) {
            readings.push(Reading { notation, evidence });
        }
    }
    // The sort is stable, so among equally good notations the earlier one comes first.
    readings.sort_by_key(|reading| Reverse(reading.evidence));

    let Some(best) = readings.first() else {
        return Ok(None);
    };
    if let Some(second) = readings.get(1)
        && best.is_tied_with(second)
    {
        return Err(tie_error(sample, best.notation, second.notation, n));
    }
    if !best.evidence.has_queen && format.is_none() {
        refuse_unknown_queens(sample, n)?;
    }
    Ok(Some(best.notation))
}

/// The notations that `sample` may be in. Output that is clearly clingo's is read only as that.
fn notations_to_try(sample: &[Segment], format: Option<InputFormat>) -> Vec<Notation> {
    let of_clingo = allowed_by(format, Notation::of(Kind::Clingo));
    if !of_clingo.is_empty() && clingo::has_signature(sample) {
        return of_clingo;
    }
    allowed_by(format, Notation::of_any_text())
}

/// The `notations` that belong to `format`, or all of them if no format is named.
fn allowed_by(
    format: Option<InputFormat>,
    notations: impl Iterator<Item = Notation>,
) -> Vec<Notation> {
    notations
        .filter(|notation| format.is_none_or(|format| notation.is_in(format)))
        .collect()
}

/// The error for a sample that reads equally well in two notations.
fn tie_error(sample: &[Segment], first: Notation, second: Notation, n: usize) -> DetailedError {
    let line = sample
        .iter()
        .find(|segment| first.read(segment, n).is_some())
        .map_or(1, |segment| segment.line);
    let cause = format!("the boards could be {first}, or they could be {second}");
    DetailedError::at_with_hint(line, cause, Hint::ChooseInputFormat)
}

/// Refuses a grid without any known queen if one of its rows has different marks, as `.#..` has.
///
/// The mark that stands out may be meant as a queen, so the board must not be graded as empty.
fn refuse_unknown_queens(sample: &[Segment], n: usize) -> Result<(), DetailedError> {
    for segment in sample {
        if segment.is_other_text {
            continue;
        }

        if let Some((cells, _)) = Marks::Letters.row(segment.body(), n)
            && cells.len() == n
            && !cells.iter().all_equal()
        {
            let cause = format!(
                "cannot tell which character in {} is the queen. Draw each queen as Q",
                excerpt(&segment.text)
            );
            return Err(DetailedError::at(segment.line, cause));
        }
    }
    Ok(())
}
