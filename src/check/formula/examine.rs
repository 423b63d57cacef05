//! The whole check of a formula: choose a numbering, check both directions, and review a failure.

use super::findings::Findings;
use super::numbering::{Basis, Numbering};
use super::renamed::Renamed;
use super::review::{self, Review};
use super::{guesses, size};
use crate::board::IndexBase;
use crate::error::DetailedError;
use crate::read::CnfFile;
use crate::{Error, Search, limits};

/// Checks `file` against the problem of `search`. `table` has each square's variable, if the user has
/// given them. An error in that table names its square by `base`.
pub fn examine(
    file: CnfFile,
    table: Option<&[Option<i32>]>,
    search: &Search,
    base: IndexBase,
) -> Result<Findings, DetailedError> {
    let problem = search.problem();
    limits::ENCODED_BOARD.check(problem.n())?;

    let numberings = match table {
        Some(table) => vec![Numbering::from_table(table, problem.n(), base)?],
        None => guesses::likely_numberings(&file, problem)?,
    };
    let (most_likely, alternatives) = numberings.split_first().expect("there is at least one");

    let other_size = size::other_size(&file, problem.n());
    let formula = Renamed::new(problem, file.clauses, most_likely);
    let mut findings = Findings::of(&formula, most_likely, search)?;
    if !findings.has_witness() || most_likely.basis == Basis::Table {
        return Ok(findings);
    }

    match review::review_failure(formula, &findings, alternatives, search) {
        Ok(Review::Stands) => {}
        Ok(Review::Replaced(better)) => findings = *better,
        Ok(Review::InDoubt) => findings.is_in_doubt = true,
        Err(Error::Stopped) => {
            findings.is_in_doubt = most_likely.is_guess();
            findings.was_review_stopped = true;
        }
        Err(error) => return Err(error.into()),
    }

    if findings.has_witness() {
        findings.other_size = other_size;
    }
    Ok(findings)
}
