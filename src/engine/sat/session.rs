//! One varisat solver, behind the few operations that the rest of this folder needs.
//!
//! varisat has no way to be interrupted, but it gives up when it fails to write its proof. So a
//! solver that must be stoppable gets a proof writer that throws the proof away, and calls a
//! function instead: the *heartbeat*. When the heartbeat fails, the write fails and the search
//! ends.

use std::io::{self, Write};

use varisat::{ExtendFormula, ProofFormat, Solver};

use crate::cnf::{ClauseSink, Lit};
use crate::engine::{Stop, Stopped};

/// The largest formulas take seconds to load, so loading checks the stop token this often.
const CLAUSES_PER_STOP_CHECK: u64 = 4096;

/// A solver that takes clauses and returns models. After a [`Stopped`] it must not be used again.
pub struct Session<'a> {
    solver: Solver<'a>,
    stop: &'a Stop,
    clause_count: u64,
    /// Literals in varisat's own type. The vector is kept so that no clause needs an allocation.
    converted: Vec<varisat::Lit>,
}

impl<'a> Session<'a> {
    /// A solver that checks `stop` before each search, but not during one.
    pub fn new(stop: &'a Stop) -> Self {
        Session {
            solver: Solver::new(),
            stop,
            clause_count: 0,
            converted: Vec::new(),
        }
    }

    /// A solver that calls `heartbeat` every few hundred conflicts, and gives up if that fails.
    pub fn with_heartbeat(
        stop: &'a Stop,
        heartbeat: impl FnMut() -> Result<(), Stopped> + 'a,
    ) -> Self {
        let writer = HeartbeatWriter {
            heartbeat,
            has_failed: false,
        };
        let mut session = Session::new(stop);
        session.solver.write_proof(writer, ProofFormat::Varisat);
        session
    }

    /// A solver that writes a DRAT proof to `proof`, and gives up if that fails.
    pub fn with_drat_proof(stop: &'a Stop, proof: impl Write + 'a) -> Self {
        let mut session = Session::new(stop);
        session.solver.write_proof(proof, ProofFormat::Drat);
        session
    }

    /// The number of clauses that the session has taken as a [`ClauseSink`].
    pub fn clause_count(&self) -> u64 {
        self.clause_count
    }

    /// Adds a clause without counting it, and without checking the stop token.
    pub fn add_clause(&mut self, clause: &[Lit]) {
        self.convert(clause);
        self.solver.add_clause(&self.converted);
    }

    /// Makes the next searches look only for models in which all of `assumptions` are true. Earlier
    /// assumptions are dropped.
    pub fn assume(&mut self, assumptions: &[Lit]) {
        self.convert(assumptions);
        self.solver.assume(&self.converted);
    }

    /// Searches for a model and returns its literals, or `None` if there is no model.
    pub fn solve(&mut self) -> Result<Option<impl Iterator<Item = Lit> + use<>>, Stopped> {
        self.stop.check()?;

        // The only errors are those of the proof writer.
        let is_satisfiable = self.solver.solve().map_err(|_| Stopped)?;
        if !is_satisfiable {
            return Ok(None);
        }

        let model = self.solver.model().ok_or(Stopped)?;
        Ok(Some(model.into_iter().map(from_varisat)))
    }

    /// Replaces the contents of `converted` with `lits`.
    fn convert(&mut self, lits: &[Lit]) {
        self.converted.clear();
        self.converted.extend(lits.iter().copied().map(to_varisat));
    }
}

fn to_varisat(lit: Lit) -> varisat::Lit {
    varisat::Lit::from_dimacs(lit.0 as isize)
}

fn from_varisat(lit: varisat::Lit) -> Lit {
    Lit(lit.to_dimacs() as i32)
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
        self.clause_count += 1;
        if self.clause_count.is_multiple_of(CLAUSES_PER_STOP_CHECK) {
            self.stop.check()?;
        }

        self.add_clause(clause);
        Ok(())
    }
}

/// A proof writer that throws the proof away, and calls the heartbeat at each write.
struct HeartbeatWriter<H> {
    heartbeat: H,
    /// After a failure, varisat writes once more as it drops its buffer. A heartbeat that has ended
    /// the search must not be called then, because it could do more work.
    has_failed: bool,
}

impl<H: FnMut() -> Result<(), Stopped>> Write for HeartbeatWriter<H> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.has_failed {
            self.has_failed = (self.heartbeat)().is_err();
        }

        if self.has_failed {
            return Err(io::Error::other("stopped"));
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
