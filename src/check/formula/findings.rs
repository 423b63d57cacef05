//! Checking both directions under one numbering, and what that finds.

use super::causes::{self, Cause};
use super::gaps::Gaps;
use super::grade::{Admitted, Lost};
use super::implication::Implication;
use super::line_proofs::LineProofs;
use super::numbering::Numbering;
use super::outcome::{Outcome, Undecided};
use super::parts::Parts;
use super::propagation::Propagator;
use super::renamed::Renamed;
use super::{admitted, listing, lost};
use crate::board::Symmetries;
use crate::engine::{Oracle, Stop};
use crate::{Error, Search};

/// The solver's budget for telling whether a formula has any model, in steps of a few hundred conflicts.
const SATISFIABILITY_BUDGET: u64 = 1 << 9;

/// What the check has found under one numbering. Nothing of it has been put into words yet.
pub struct Findings {
    pub numbering: Numbering,
    /// Whether the formula admits a board that is not a solution.
    pub admitted: Outcome<Admitted>,
    /// The ways to break a rule that no part of the formula forbids by itself, as far as they are known.
    pub unforbidden: Gaps,
    /// Whether the formula loses a solution.
    pub lost: Outcome<Lost>,
    /// What each of the clauses that exclude the lost solution says.
    pub blamed: Vec<Implication>,
    /// Whether the formula loses a solution, and has been shown to have no model at all.
    pub is_unsatisfiable: bool,
    /// Common mistakes that may explain a witness.
    pub causes: Vec<Cause>,
    /// The size that the formula seems to be written for, if it fails and that is another size.
    pub other_size: Option<usize>,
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
            blamed: Vec::new(),
            is_unsatisfiable: false,
            causes: Vec::new(),
            other_size: None,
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

        let mut blamed = Vec::new();
        match lost::check(formula, &propagator, &parts, &line_proofs, search) {
            Ok(found) => {
                findings.lost = found.outcome;
                blamed = found.blamed;
            }
            Err(Error::Stopped) => {}
            Err(error) => return Err(error),
        }

        if findings.has_witness() {
            findings.explain(formula, &propagator, &blamed, search.stop());
        }
        Ok(findings)
    }

    /// Adds what helps the author to find the mistake. `blamed` has the indexes of the clauses that
    /// exclude the lost solution.
    fn explain(&mut self, formula: &Renamed, units: &Propagator, blamed: &[u32], stop: &Stop) {
        self.causes = causes::find(formula, &self.numbering, units, blamed);
        for &index in blamed {
            self.blamed.push(Implication::of(formula, index));
        }

        // An admitted board is a model. So are twins, for which no clause is blamed.
        let may_lack_model = !self.admitted.is_refuted() && !blamed.is_empty();
        if may_lack_model
            && let Outcome::Refuted(lost) = &self.lost
            && (units.is_refuted() || matches!(solver_refutes(formula, lost, stop), Ok(true)))
        {
            self.is_unsatisfiable = true;
            self.admitted = Outcome::Proved;
            self.unforbidden = Gaps::default();
        }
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

/// Whether the solver finds that `formula` has no model. Running out of budget is an error.
fn solver_refutes(formula: &Renamed, lost: &Lost, stop: &Stop) -> Result<bool, Error> {
    let mut oracle = Oracle::new(formula.all_clauses(), stop)?;
    oracle.set_budget(SATISFIABILITY_BUDGET);

    // Most formulas that lose a solution keep its mirror image, and on a large board it is far quicker
    // to try that than to search for a model.
    let symmetries = Symmetries::for_classes(formula.problem, true);
    if !listing::kept_members(formula, &mut oracle, &lost.solution, symmetries)?.is_empty() {
        return Ok(false);
    }
    Ok(!oracle.is_satisfiable([])?)
}
