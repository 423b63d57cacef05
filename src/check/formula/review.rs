//! A second look at a failure, which may be caused by the numbering and not by the formula.

use super::evidence;
use super::findings::Findings;
use super::numbering::Numbering;
use super::renamed::Renamed;
use crate::{Error, Search};

/// What becomes of a failure under the most likely numbering.
pub enum Review {
    /// The formula is wrong.
    Stands,
    /// Another numbering fits the formula better, and gives these findings.
    Replaced(Box<Findings>),
    /// The numbering is a guess, and the formula may be correct under one that was not tried.
    InDoubt,
}

/// Decides whether to believe the `failure` of `formula`. `alternatives` are the other likely
/// numberings.
pub fn review_failure(
    mut formula: Renamed,
    failure: &Findings,
    alternatives: &[Numbering],
    search: &Search,
) -> Result<Review, Error> {
    if evidence::is_one_sided(&formula, failure, search)? {
        return Ok(Review::Stands);
    }

    let original = &failure.numbering;
    for alternative in alternatives {
        formula = formula.renumbered(alternative);
        let findings = Findings::of(&formula, alternative, search)?;
        // A check that was stopped may have no witness, and must not be taken for a better result.
        search.stop().check()?;

        if !findings.has_witness() {
            return Ok(Review::Replaced(Box::new(findings)));
        }
        // A failure in one direction only is certain, and shows the real mistake better.
        if original.is_guess() && evidence::is_one_sided(&formula, &findings, search)? {
            return Ok(Review::Replaced(Box::new(findings)));
        }
    }

    if !original.is_guess() {
        return Ok(Review::Stands);
    }

    // The loop has left the formula under the last of the alternatives.
    if !alternatives.is_empty() {
        formula = formula.renumbered(original);
    }
    if evidence::is_wrong_in_every_order(&formula, original, search)? {
        Ok(Review::Stands)
    } else {
        Ok(Review::InDoubt)
    }
}
