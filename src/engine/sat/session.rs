//! One varisat solver, behind the little that the engine needs of it.

use std::io::{self, Write};

use varisat::{ExtendFormula, ProofFormat, Solver};

use crate::cnf::{ClauseSink, Lit};
use crate::engine::{Stop, Stopped};

/// A solver that takes clauses and returns models. After a [`Stopped`] it must not be used again.
pub struct Session<'a> {
    pub(super) solver: Solver<'a>,
    stop: &'a Stop,
    clauses: u64,
    lits: Vec<varisat::Lit>,
}

impl<'a> Session<'a> {
    /// A solver that heeds `stop` only between its calls.
    pub fn new(stop: &'a Stop) -> Self {
        Session {
            solver: Solver::new(),
            stop,
            clauses: 0,
            lits: Vec::new(),
        }
    }

    /// A solver that calls `heartbeat` every few hundred conflicts, and gives up if that fails.
    pub fn with_heartbeat(
        stop: &'a Stop,
        heartbeat: impl FnMut() -> Result<(), Stopped> + 'a,
    ) -> Self {
        let mut session = Session::new(stop);
        // varisat cannot be interrupted, but it gives up when it fails to write its proof.
        session
            .solver
            .write_proof(DiscardedProof(Some(heartbeat)), ProofFormat::Varisat);
        session
    }

    /// The number of clauses taken as a [`ClauseSink`].
    pub fn clauses(&self) -> u64 {
        self.clauses
    }

    /// The literals of a model, or `None` if there is no more.
    pub fn solve(&mut self) -> Result<Option<impl Iterator<Item = Lit> + use<>>, Stopped> {
        self.stop.check()?;
        // The only errors are those of the proof writer.
        if !self.solver.solve().map_err(|_| Stopped)? {
            return Ok(None);
        }
        let model = self.solver.model().ok_or(Stopped)?;
        Ok(Some(
            model.into_iter().map(|lit| Lit(lit.to_dimacs() as i32)),
        ))
    }

    pub fn add_clause(&mut self, clause: &[Lit]) {
        self.lits.clear();
        self.lits.extend(
            clause
                .iter()
                .map(|lit| varisat::Lit::from_dimacs(lit.0 as isize)),
        );
        self.solver.add_clause(&self.lits);
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        // Freeing a large solver's millions of watch lists takes longer than stopping it.
        if self.stop.is_before_exit() {
            std::mem::forget(std::mem::take(&mut self.solver));
        }
    }
}

impl ClauseSink for Session<'_> {
    type Error = Stopped;

    fn add(&mut self, clause: &[Lit]) -> Result<(), Stopped> {
        self.clauses += 1;
        // The largest formulas take seconds to load.
        if self.clauses.is_multiple_of(4096) {
            self.stop.check()?;
        }
        self.add_clause(clause);
        Ok(())
    }
}

/// Holds the heartbeat until that fails. varisat writes once more as it drops its buffer, and a
/// heartbeat that has ended the search must do no more work.
struct DiscardedProof<H>(Option<H>);

impl<H: FnMut() -> Result<(), Stopped>> Write for DiscardedProof<H> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.take_if(|heartbeat| heartbeat().is_err());
        self.0
            .as_ref()
            .map(|_| bytes.len())
            .ok_or_else(|| io::Error::other("stopped"))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
