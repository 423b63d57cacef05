//! A DRAT proof, written by varisat, that a formula has no model.
//!
//! The proof is the list of the clauses that the solver learns, which are called lemmas, and it
//! ends with the empty clause. `engine::proof` writes proofs in another way, from a search tree.

use std::io::{self, Write};

use super::session::Session;
use crate::Error;
use crate::cnf::Dimacs;
use crate::engine::{ProofProgress, Stop, Stopped};

/// Writes a refutation of `formula` to `out`, or gives up when it has written `budget` lemmas.
pub fn refute_by_sat(
    formula: &Dimacs,
    budget: u64,
    out: impl Write,
    stop: &Stop,
) -> Result<ProofProgress, Error> {
    let mut proof = LemmaFilter {
        out,
        stop,
        budget,
        line: Vec::new(),
        failure: None,
    };
    let verdict = is_satisfiable(formula, &mut proof, stop);

    if let Some(error) = proof.failure {
        return Err(error.into());
    }
    if verdict == Ok(true) {
        return Err(Error::Internal(
            "while writing the proof, the solver found a solution that is not in the list".into(),
        ));
    }
    stop.check()?;

    // If the budget has run out, lemmas may be missing even though the solver has finished.
    let is_refuted = verdict == Ok(false) && proof.budget > 0;
    if !is_refuted {
        return Ok(ProofProgress::Unfinished(0.0));
    }

    // The empty clause is always written here, because varisat writes nothing for a contradiction
    // that it meets while loading.
    proof.out.write_all(b"0\n")?;
    Ok(ProofProgress::Refuted)
}

/// Solves `formula`, and writes varisat's proof to `proof`.
///
/// This takes a fresh solver, and not the one that has listed the solutions: while varisat writes
/// DRAT, it cannot add clauses after a model.
fn is_satisfiable(formula: &Dimacs, proof: impl Write, stop: &Stop) -> Result<bool, Stopped> {
    let mut session = Session::with_drat_proof(stop, proof);
    formula.add_clauses(&mut session)?;
    Ok(session.solve()?.is_some())
}

/// A writer that passes on the lemmas of varisat's DRAT proof to `out`, and nothing else.
///
/// Its writes fail once `out` has failed, the budget has run out, or `stop` is stopped. That makes
/// varisat give up.
struct LemmaFilter<'a, W> {
    out: W,
    stop: &'a Stop,
    /// The number of lemmas that may still be written.
    budget: u64,
    /// The line that varisat is writing. Only complete lines are passed on, so that another proof
    /// can follow one that has given up.
    line: Vec<u8>,
    /// The error of `out`. It is kept here because varisat drops the error of its last write.
    failure: Option<io::Error>,
}

impl<W: Write> LemmaFilter<'_, W> {
    /// Whether another lemma may be passed on.
    fn may_write(&self) -> bool {
        self.failure.is_none() && self.budget > 0
    }

    /// Passes on the line that varisat has just completed, if it is a lemma.
    fn end_line(&mut self) {
        // varisat deletes clauses that are the reasons for units, which strict checkers reject.
        let is_deletion = self.line.starts_with(b"d");
        // The empty clause comes last, and is written only once the verdict is known.
        let is_empty_clause = self.line.trim_ascii() == b"0";

        if !is_deletion && !is_empty_clause && self.may_write() {
            self.failure = self.out.write_all(&self.line).err();
            self.budget -= 1;
        }
        self.line.clear();
    }
}

impl<W: Write> Write for LemmaFilter<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(part);
            if part.ends_with(b"\n") {
                self.end_line();
            }
        }

        if !self.may_write() || self.stop.is_stopped() {
            return Err(io::Error::other("stopped"));
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
