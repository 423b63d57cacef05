//! What makes a formula unusual. DIMACS allows all of it, but a tidy encoder writes none of it.

use std::fmt;

use itertools::Itertools;

use crate::solver::cnf::{Cnf, has_opposite_literals, sorted};
use crate::solver::layout::Quirk;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    UnusedVariable,
    RepeatedLiteral,
    RepeatedClause,
    Tautology,
    OpposedUnits,
    EmptyClause,
    NoClauses,
    Layout(Quirk),
    /// The plain layout. It is unusual only for a solver that needs a comment line at the top.
    NoLeadingComment,
}

/// The features that a formula can have in any layout.
const FEATURES_OF_CLAUSES: [Feature; 7] = [
    Feature::UnusedVariable,
    Feature::RepeatedLiteral,
    Feature::RepeatedClause,
    Feature::Tautology,
    Feature::OpposedUnits,
    Feature::EmptyClause,
    Feature::NoClauses,
];

impl Feature {
    /// The features to test. Those that can reveal a bug in the solver's logic come first.
    pub fn all(needs_leading_comment: bool) -> Vec<Feature> {
        let mut features = FEATURES_OF_CLAUSES.to_vec();
        features.extend(Quirk::ALL.iter().copied().map(Feature::Layout));
        if needs_leading_comment {
            features.push(Feature::NoLeadingComment);
        }
        features
    }

    /// The features that the clauses of `cnf` have.
    pub fn in_clauses_of(cnf: &Cnf) -> Vec<Feature> {
        let mut features = FEATURES_OF_CLAUSES.to_vec();
        features.retain(|feature| feature.is_in_clauses_of(cnf));
        features
    }

    pub fn is_layout(self) -> bool {
        matches!(self, Feature::Layout(_) | Feature::NoLeadingComment)
    }

    /// Whether a solver may reject a file with this feature, as some well-known solvers do. Any other
    /// feature is a matter of the solver's logic and not of its parser.
    pub fn may_be_refused(self) -> bool {
        let is_about_the_file = matches!(
            self,
            Feature::UnusedVariable | Feature::EmptyClause | Feature::NoClauses
        );
        is_about_the_file || self.is_layout()
    }

    fn is_in_clauses_of(self, cnf: &Cnf) -> bool {
        let mut clauses = cnf.clauses();
        match self {
            Feature::UnusedVariable => {
                !cnf.clauses.is_empty() && cnf.used_variables().len() < cnf.variables
            }
            Feature::RepeatedLiteral => clauses.any(|clause| {
                let literals = sorted(clause);
                literals.windows(2).any(|pair| pair[0] == pair[1])
            }),
            Feature::RepeatedClause => !clauses.map(sorted).all_unique(),
            Feature::Tautology => clauses.any(has_opposite_literals),
            Feature::OpposedUnits => {
                let units = clauses.filter(|clause| clause.len() == 1);
                let literals: Vec<i32> = units.map(|unit| unit[0]).collect();
                has_opposite_literals(&literals)
            }
            Feature::EmptyClause => cnf.has_empty_clause(),
            Feature::NoClauses => cnf.clauses.is_empty(),
            Feature::Layout(_) | Feature::NoLeadingComment => false,
        }
    }
}

/// Writes words that can follow "a formula that has".
impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Feature::UnusedVariable => "a variable that is in no clause",
            Feature::RepeatedLiteral => "a literal that is repeated in a clause",
            Feature::RepeatedClause => "a repeated clause",
            Feature::Tautology => "a clause that is always true",
            Feature::OpposedUnits => "two unit clauses that contradict each other",
            Feature::EmptyClause => "an empty clause",
            Feature::NoClauses => "no clauses",
            Feature::Layout(quirk) => return quirk.fmt(f),
            Feature::NoLeadingComment => "no comment before the header",
        })
    }
}
