//! A proof that a formula has no model, written from a search tree.
//!
//! A backtracking tree is a resolution proof. When a branch has failed, "not all of the queens that
//! it needed" follows by unit propagation from the rules and from the lemmas of its own branches.
//! The lemma of the root is the empty clause. `tree` is the search, and `text` spells its steps.

mod text;
mod tree;

use std::io::Write;

use self::text::{Drat, Lrat};
use super::Stop;
use crate::Error;
use crate::board::SolutionSet;
use crate::cnf::Dimacs;

/// A format of proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProofFormat {
    /// Lemmas and deletions, for any encoding.
    Drat,
    /// Also the clauses that each lemma follows from, for the pairwise encoding.
    Lrat,
}

named!(ProofFormat { Drat = "drat", Lrat = "lrat" });

/// How far a refutation has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub enum Reach {
    /// To the empty clause.
    Refuted,
    /// To the end of its budget, with about this part done. What it wrote are sound lemmas.
    Unfinished(f64),
}

/// What a tree is to refute, and how it is watched.
pub struct Refutation<'a> {
    pub formula: &'a Dimacs<'a>,
    /// The solutions that the formula blocks, in its order.
    pub blocked: &'a SolutionSet,
    pub format: ProofFormat,
    /// The most queens that it may place.
    pub budget: u64,
    pub stop: &'a Stop,
    /// Takes the part that is done, and the solutions met so far.
    pub progress: &'a dyn Fn(f64, u64),
}

impl Refutation<'_> {
    pub fn write(&self, out: &mut dyn Write) -> Result<Reach, Error> {
        match self.format {
            ProofFormat::Drat => tree::refute(self, Drat::new(self.formula.problem.n(), out)),
            ProofFormat::Lrat => tree::refute(self, Lrat::new(self.formula, out)),
        }
    }
}
