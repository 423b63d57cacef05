//! Checking both directions under one numbering, and what that finds.

use super::gaps::Gaps;
use super::grade::{Admitted, Lost};
use super::line_proofs::LineProofs;
use super::numbering::Numbering;
use super::outcome::{Outcome, Undecided};
use super::parts::Parts;
use super::propagation::Propagator;
use super::renamed::Renamed;
use super::{admitted, lost};
use crate::{Error, Search};

/// What the check has found under one numbering. Nothing of it has been put into words yet.
pub struct Findings {
    pub numbering: Numbering,
    /// Whether the formula admits a board that is not a solution.
    pub admitted: Outcome<Admitted>,
    /// The ways to break a rule that no part of the formula forbids by itself, as far as they are known.
    pub unforbidden: Gaps,
    /// Whether the formula loses a solution.
    pub lost: Outcome<Lost>,
    /// Whether the witnesses may be due to a wrong guess of the numbering.
    pub is_in_doubt: bool,
    /// Whether a stop has cut short the review of a failure.
    pub was_review_stopped: bool,
}

impl Findings {
    /// Checks `formula`, which has been renamed by `numbering`. A stop is not an error here, because
    /// a witness that was found before it is still worth reporting.
    pub(super) fn of(
        formula: &Renamed,
        numbering: &Numbering,
        search: &Search,
    ) -> Result<Self, Error> {
        let mut findings = Findings {
            numbering: numbering.clone(),
            admitted: Outcome::Undecided(Undecided::Stopped),
            unforbidden: Gaps::default(),
            lost: Outcome::Undecided(Undecided::Stopped),
            is_in_doubt: false,
            was_review_stopped: false,
        };
        let mut propagator = Propagator::new(formula);
        let parts = Parts::new(formula, &propagator);
        let Ok(line_proofs) = LineProofs::find(formula, &propagator, &parts, search.stop()) else {
            return Ok(findings);
        };

        // This direction comes first, since it is quick unless the formula has entangled parts.
        match admitted::check(
            formula,
            &mut propagator,
            &parts,
            &line_proofs,
            search.stop(),
        ) {
            Ok(found) => {
                findings.admitted = found.outcome;
                findings.unforbidden = found.unforbidden;
            }
            Err(Error::Stopped) => {}
            Err(error) => return Err(error),
        }

        match lost::check(formula, &propagator, &parts, &line_proofs, search) {
            Ok(outcome) => findings.lost = outcome,
            Err(Error::Stopped) => {}
            Err(error) => return Err(error),
        }
        Ok(findings)
    }

    /// Whether the formula is wrong under this numbering.
    pub(super) fn has_witness(&self) -> bool {
        self.admitted.is_refuted() || self.lost.is_refuted()
    }

    /// The attacking pairs that make the formula *fragile*. No part forbids such a pair, and yet no
    /// model has it, because the rest of this board cannot be filled. On a larger board it may be.
    pub fn fragile_pairs(&self) -> Gaps {
        match self.admitted {
            Outcome::Proved => self.unforbidden.only_pairs(),
            Outcome::Refuted(_) | Outcome::Undecided(_) => Gaps::default(),
        }
    }
}
