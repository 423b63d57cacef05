//! A DRAT proof that a formula has no model.

use std::io::{self, Write};

use varisat::ProofFormat;

use super::session::Session;
use crate::Error;
use crate::cnf::Dimacs;
use crate::engine::{Abort, Stop};

/// Writes a refutation of `formula` to `out`, unless it is stopped first.
///
/// The solver is a fresh one: varisat cannot add clauses after a model while it writes DRAT.
pub fn refute(formula: &Dimacs, out: impl Write, stop: &Stop) -> Result<(), Abort> {
    let mut proof = Lemmas {
        out,
        stop,
        at_line_start: true,
        in_deletion: false,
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
        )
        .into()),
        (None, Ok(false)) if !stop.is_stopped() => {
            // varisat writes nothing for a contradiction that it meets while loading.
            proof.out.write_all(b"0\n")?;
            Ok(proof.out.flush()?)
        }
        (None, _) => Err(Abort::Stopped),
    }
}

/// Passes a DRAT proof on without its deletions. varisat deletes clauses that are the reasons for
/// units, which strict checkers reject.
struct Lemmas<'a, W> {
    out: W,
    stop: &'a Stop,
    at_line_start: bool,
    in_deletion: bool,
    /// Kept here because varisat drops the error of its last write.
    failure: Option<io::Error>,
}

impl<W: Write> Write for Lemmas<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.at_line_start {
                self.in_deletion = part.starts_with(b"d");
            }
            self.at_line_start = part.ends_with(b"\n");
            if !self.in_deletion && self.failure.is_none() {
                self.failure = self.out.write_all(part).err();
            }
        }
        if self.failure.is_some() || self.stop.is_stopped() {
            Err(io::Error::other("stopped"))
        } else {
            Ok(bytes.len())
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
