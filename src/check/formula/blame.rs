//! Finding the clauses that exclude a lost solution, so that the author knows where to look.
//!
//! This also validates the witness: if no clauses exclude the solution, the check itself has a bug.

use super::renamed::Renamed;
use crate::engine::{Oracle, Stop};
use crate::search::shrink::minimize;
use crate::{Error, Solution};

/// The indexes of some clauses that exclude `solution`.
///
/// These are all the clauses that the queens make false by themselves. If there are none, they are
/// clauses that together leave the auxiliaries no values, and of which none can be left out.
pub fn excluding_clauses(
    formula: &Renamed,
    solution: &Solution,
    stop: &Stop,
) -> Result<Vec<u32>, Error> {
    let mut falsified = Vec::new();
    let mut left_to_auxiliaries = Vec::new();
    for index in formula.clause_indexes() {
        if is_satisfied_by(solution, formula, index) {
            continue;
        }
        if auxiliaries(formula, index).next().is_some() {
            left_to_auxiliaries.push(index);
        } else {
            falsified.push(index);
        }
    }

    let mut excluding = if falsified.is_empty() {
        minimal_contradiction(formula, left_to_auxiliaries, stop)?
    } else {
        falsified
    };

    // All clauses that fix a square without a variable look the same, and one of them is enough.
    excluding.dedup_by_key(|index| formula.clause_as_written(*index));
    Ok(excluding)
}

/// Whether the squares of `solution` make the clause at `index` true, whatever the auxiliaries are.
fn is_satisfied_by(solution: &Solution, formula: &Renamed, index: u32) -> bool {
    formula.clause(index).any(|lit| match formula.square(lit) {
        Some(square) => solution.has_queen_on(square) == (lit > 0),
        None => false,
    })
}

/// The literals of the clause at `index` that are auxiliaries.
fn auxiliaries(formula: &Renamed, index: u32) -> impl Iterator<Item = i32> {
    formula
        .clause(index)
        .filter(|&lit| formula.is_auxiliary(lit))
}

/// Drops as many of `clauses` as possible, while their auxiliaries still cannot satisfy them.
fn minimal_contradiction(
    formula: &Renamed,
    clauses: Vec<u32>,
    stop: &Stop,
) -> Result<Vec<u32>, Error> {
    if !is_contradiction(formula, &clauses, stop)? {
        return Err(Error::Internal(
            "the formula allows the solution that it was found to exclude".into(),
        ));
    }
    minimize(clauses, |_dropped, rest, _progress| {
        is_contradiction(formula, rest, stop)
    })
}

/// Whether no values of the auxiliaries satisfy all `clauses`, if the literals of squares are false.
fn is_contradiction(formula: &Renamed, clauses: &[u32], stop: &Stop) -> Result<bool, Error> {
    let clauses = clauses.iter().map(|&index| auxiliaries(formula, index));
    let mut oracle = Oracle::new(clauses, stop)?;
    Ok(!oracle.is_satisfiable([])?)
}
