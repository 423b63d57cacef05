//! Who writes a proof, and which encodings and how many solutions each writer can handle.

use crate::board::Problem;
use crate::cnf::{Amo, Dimacs, Encoding};
use crate::engine::{Engine, ProofFormat};
use crate::error::{DetailedError, Hint};
use crate::{Error, limits};

/// Who writes the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prover {
    /// The search tree starts the proof. If it grows far larger than expected, varisat is tried for
    /// a short while. If varisat does not finish either, the search tree writes the proof after all.
    Either,
    /// A backtracking search, whose tree is written out as a proof.
    Tree,
    /// The SAT solver varisat.
    Sat,
}

/// The most solutions that a certificate may have.
#[derive(Clone, Copy)]
pub struct SolutionLimit {
    pub max: u64,
    /// What to do about a problem that has more.
    advice: &'static str,
}

impl SolutionLimit {
    /// The error for a problem with more solutions than the limit.
    pub fn exceeded(self) -> Error {
        Error::TooManySolutions {
            task: "put in a certificate",
            limit: self.max,
            way_out: self.advice,
            hint: None,
        }
    }
}

impl Prover {
    /// The prover for the engine that the caller has named, if any.
    pub fn for_engine(engine: Option<Engine>) -> Result<Prover, Error> {
        match engine {
            None => Ok(Prover::Either),
            Some(Engine::Mrv) => Ok(Prover::Tree),
            Some(Engine::Sat) => Ok(Prover::Sat),
            Some(engine) => Err(Error::Unsupported(format!(
                "the {engine} engine cannot write a proof. Use the mrv or sat engine"
            ))),
        }
    }

    /// Returns the encoding of the certificate's formula. It refuses an encoding that does not suit
    /// `format`, and a formula that would be too large.
    pub fn checked_encoding(
        self,
        problem: &Problem,
        requested: Encoding,
        format: ProofFormat,
    ) -> Result<Encoding, DetailedError> {
        let encoding = requested.for_search();
        match format {
            ProofFormat::Drat => {
                Dimacs::new(problem, encoding)?;
                Ok(encoding)
            }
            ProofFormat::Lrat => {
                let encoding = self.encoding_for_lrat(encoding)?;
                Dimacs::new(problem, encoding).map_err(advise_drat_if_too_many_clauses)?;
                Ok(encoding)
            }
        }
    }

    /// An LRAT proof names the clauses that each step follows from. Only the search tree can write
    /// one, and it names the binary clauses of the pairwise encoding.
    fn encoding_for_lrat(self, encoding: Encoding) -> Result<Encoding, DetailedError> {
        if self == Prover::Sat {
            return Err(DetailedError::Unsupported {
                cause: "the sat engine cannot write an LRAT proof".into(),
                hint: Hint::UseDratOrDefaultEngine,
            });
        }

        match encoding.amo {
            None | Some(Amo::Pairwise) => Ok(encoding.amo(Amo::Pairwise)),
            Some(amo) => Err(DetailedError::Unsupported {
                cause: format!("an LRAT proof needs the pairwise encoding, not {amo}"),
                hint: Hint::UseDratOrDefaultEncoding,
            }),
        }
    }

    /// The most solutions that this prover takes on an n×n board.
    pub fn solution_limit(self, n: usize) -> SolutionLimit {
        match self {
            Prover::Sat => SolutionLimit {
                max: limits::SAT_PROVED_SOLUTIONS,
                advice: "Use the default engine, or a board size of 13 or less",
            },
            Prover::Either | Prover::Tree => SolutionLimit {
                max: limits::PROVED_SOLUTIONS.min(limits::SORTED_QUEENS / n as u64),
                advice: "Pre-place some queens, or use a board size of 15 or less",
            },
        }
    }
}

/// The usual advice for a formula with too many clauses is to choose another encoding. LRAT allows
/// no other, so this changes the advice to using DRAT.
fn advise_drat_if_too_many_clauses(mut error: Error) -> Error {
    if let Error::TooLarge {
        limit,
        way_out,
        hint,
        ..
    } = &mut error
        && *limit == limits::CLAUSES.max
    {
        *way_out = Hint::UseDratForLargeBoard.words();
        *hint = Some(Hint::UseDratForLargeBoard);
    }
    error
}
