//! A DRAT proof that a formula has no model.

use std::io::{self, Write};

use varisat::ProofFormat;

use super::session::Session;
use crate::Error;
use crate::cnf::Dimacs;
use crate::engine::{Reach, Stop};

/// Writes a refutation of `formula` to `out`, unless that takes more lemmas than `budget`.
///
/// The solver is a fresh one: varisat cannot add clauses after a model while it writes DRAT.
pub fn refute_by_sat(
    formula: &Dimacs,
    budget: u64,
    out: impl Write,
    stop: &Stop,
) -> Result<Reach, Error> {
    let mut proof = Lemmas {
        out,
        budget,
        line: Vec::new(),
        stop,
        failure: None,
    };
    let verdict = {
        let mut session = Session::new(stop);
        session.solver.write_proof(&mut proof, ProofFormat::Drat);
        formula
            .add_clauses(&mut session)
            .and_then(|()| session.solve())
            .map(|model| model.is_some())
    };
    match (proof.failure, verdict) {
        (Some(error), _) => Err(error.into()),
        (None, Ok(true)) => Err(Error::Internal(
            "the solver found a solution that is not on the list".into(),
        )),
        (None, Ok(false)) if !stop.is_stopped() && proof.budget > 0 => {
            // varisat writes nothing for a contradiction that it meets while loading.
            proof.out.write_all(b"0\n")?;
            Ok(Reach::Refuted)
        }
        (None, _) => Ok(stop.check().map(|()| Reach::Unfinished(0.0))?),
    }
}

/// Passes a DRAT proof on without its deletions. varisat deletes clauses that are the reasons for
/// units, which strict checkers reject.
struct Lemmas<'a, W> {
    out: W,
    stop: &'a Stop,
    /// Lemmas that may still be written.
    budget: u64,
    /// Only whole lines are passed on, so that another proof can follow one that has given up.
    line: Vec<u8>,
    /// Kept here because varisat drops the error of its last write.
    failure: Option<io::Error>,
}

impl<W: Write> Write for Lemmas<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(part);
            if part.ends_with(b"\n") {
                // The empty clause comes last, and only once the verdict is known.
                let is_lemma = !self.line.starts_with(b"d") && self.line.trim_ascii() != b"0";
                if is_lemma && self.failure.is_none() && self.budget > 0 {
                    self.failure = self.out.write_all(&self.line).err();
                    self.budget -= 1;
                }
                self.line.clear();
            }
        }
        if self.failure.is_some() || self.budget == 0 || self.stop.is_stopped() {
            Err(io::Error::other("stopped"))
        } else {
            Ok(bytes.len())
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
