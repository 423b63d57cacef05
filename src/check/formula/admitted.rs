//! The first direction of the check: does the formula admit a board that is not a solution?
//!
//! Such a board breaks some rule, so it falls into one of the `gaps`. The gaps that no single part of the
//! formula forbids are left to a SAT solver, in `closing`.
//!
//! A solver cannot prove a rule that follows from the others only by the pigeonhole principle, so such
//! rules are settled by counting. If every row has a queen and no column has two, then each row and each
//! column has exactly one. The same holds with rows and columns swapped. Each of these two arguments is
//! a *counting*, and it is enough to close the gaps of one of them.

use super::closing;
use super::gaps::{GapFinder, Gaps};
use super::grade::Admitted;
use super::line_proofs::LineProofs;
use super::outcome::Outcome;
use super::parts::Parts;
use super::propagation::Propagator;
use super::renamed::Renamed;
use crate::Error;
use crate::engine::Stop;

/// The result of the search for a wrong board.
pub struct Found {
    pub outcome: Outcome<Admitted>,
    /// The gaps that no part forbids by itself. This is empty if they are not known.
    pub unforbidden: Gaps,
}

/// Looks for a model of `formula` that is not a solution.
pub fn check(
    formula: &Renamed,
    propagator: &mut Propagator,
    parts: &Parts,
    line_proofs: &LineProofs,
    stop: &Stop,
) -> Result<Found, Error> {
    // A formula without any model admits no wrong board.
    if propagator.is_refuted() {
        return Ok(Found {
            outcome: Outcome::Proved,
            unforbidden: Gaps::default(),
        });
    }

    let mut finder = GapFinder {
        formula,
        propagator,
        parts,
        line_proofs,
        stop,
    };
    let other_rules = finder.in_squares_and_diagonals()?;
    let countings = gaps_of_countings(&mut finder)?;

    // Only the solver sees what an entangled part forbids, so the open gaps would mislead the reader.
    let unforbidden = if parts.entangled.is_empty() {
        other_rules.followed_by(&countings[0])
    } else {
        Gaps::default()
    };

    let outcome = closing::decide(formula, countings, other_rules, stop)?;
    Ok(Found {
        outcome,
        unforbidden,
    })
}

/// The open gaps of each counting that is worth trying. The one with the fewest gaps comes first.
fn gaps_of_countings(finder: &mut GapFinder) -> Result<Vec<Gaps>, Error> {
    let by_rows = finder.in_filled_rows()?;
    if by_rows.are_closed() {
        return Ok(vec![by_rows]);
    }

    let by_columns = finder.in_filled_columns()?;
    if by_columns.open.len() < by_rows.open.len() {
        Ok(vec![by_columns, by_rows])
    } else {
        Ok(vec![by_rows, by_columns])
    }
}
