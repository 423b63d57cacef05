//! Carries out a [`Refutation`]: chooses the format and the kind of board, and starts the tree.
//!
//! If the pre-placed queens and the blocks already contradict the rules, the proof needs no tree.

use std::io::Write;

use super::drat::Drat;
use super::lrat::Lrat;
use super::refutation::{ProofFormat, ProofProgress, Refutation};
use super::steps::Steps;
use super::tree::Tree;
use crate::Error;
use crate::board::Position;
use crate::engine::mrv::{Branching, Domains, DomainsUser, with_domains};

impl Refutation<'_> {
    /// Writes the proof to `out`, as far as the budget allows.
    pub fn write(&self, out: &mut dyn Write) -> Result<ProofProgress, Error> {
        match self.format {
            ProofFormat::Drat => self.write_steps(Drat::new(self.formula.problem.n(), out)),
            ProofFormat::Lrat => self.write_steps(Lrat::new(self.formula, out)),
        }
    }

    /// Writes the proof in the format of `steps`.
    fn write_steps(&self, mut steps: impl Steps) -> Result<ProofProgress, Error> {
        let problem = self.formula.problem;
        let Some(start) = Position::of(problem) else {
            // The pre-placed queens break the rules, so the empty clause follows at once.
            if let Some(fault) = problem.fault_among_givens() {
                steps.cite_fault(fault);
            }
            steps.add_lemma(std::iter::empty())?;
            steps.flush()?;
            return Ok(ProofProgress::Refuted);
        };

        // Without the implied clauses, no clause says that a column has a queen.
        let branching = if self.formula.encoding.implied {
            Branching::RowsAndColumns
        } else {
            Branching::RowsOnly
        };

        let has_empty_clause = steps.shorten_lines(&start, branching)?;
        if has_empty_clause {
            steps.flush()?;
            return Ok(ProofProgress::Refuted);
        }

        let run_tree = RunTree {
            request: self,
            start: &start,
            branching,
            steps,
        };
        with_domains(&start, branching, run_tree)
    }
}

/// Runs a [`Tree`] on whichever kind of board [`with_domains`] chooses.
struct RunTree<'a, S> {
    request: &'a Refutation<'a>,
    start: &'a Position,
    branching: Branching,
    steps: S,
}

impl<'a, S: Steps> DomainsUser<'a> for RunTree<'a, S> {
    type Output = Result<ProofProgress, Error>;

    fn run(self, board: impl Domains) -> Self::Output {
        Tree::new(self.request, self.start, board, self.branching, self.steps).run()
    }
}
