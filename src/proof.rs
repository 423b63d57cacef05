//! A certificate that a list of solutions is complete: the formula, with each of them blocked,
//! has no model.
//!
//! ```
//! use queensat::proof::{Certificate, ProofFormat};
//! use queensat::{Problem, Search};
//!
//! let problem = Problem::new(6)?;
//! let certificate = Certificate::new(&Search::new(&problem), ProofFormat::Drat)?;
//! let [mut formula, mut proof] = [Vec::new(), Vec::new()];
//! certificate.write_formula(&mut formula)?;
//! certificate.write_proof(&mut proof)?;
//! assert!(certificate.solutions() == 4 && proof.ends_with(b"\n0\n"));
//! # Ok::<(), queensat::Error>(())
//! ```

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::OnceLock;

use crate::board::{SolutionSet, published};
use crate::cnf::{Amo, Dimacs, Encoding};
pub use crate::engine::ProofFormat;
use crate::engine::{Engine, Reach, Refutation, refute_by_sat};
use crate::error::{DetailedError, Hint};
use crate::search::{Outcome, Search, Unstable};
use crate::thresholds::{FIRST_TREE_NODES, SAT_TRIAL_LEMMAS};
use crate::write::{BoardWriter, Format};
use crate::{Error, limits};

/// With more solutions than this, one SAT solver is sure to be slower than the tree.
const SAT_TRIAL_SOLUTIONS: usize = 5_000;

/// The part of the tree from which the size of a proof is estimated.
const ESTIMATE_NODES: u64 = 30_000;

/// Who writes the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Prover {
    /// The tree, unless it grows far beyond the search that made the list and varisat is quick.
    Either,
    /// The search tree.
    Tree,
    /// varisat.
    Sat,
}

/// The solutions of a problem, ready to be certified. See the [module](self) for an example.
pub struct Certificate<'a> {
    search: Search<'a>,
    encoding: Encoding,
    format: ProofFormat,
    prover: Prover,
    solutions: SolutionSet,
    /// How large a tree should be, by the work that the list took.
    expected_nodes: u64,
}

impl<'a> Certificate<'a> {
    /// Lists the solutions of the problem of `search`, whose encoding the formula gets and whose timeout
    /// runs from now. Its engine writes the proof: `Mrv` from its tree, or `Sat`; by default, whichever is quick.
    ///
    /// # Errors
    ///
    /// If there are too many solutions, the settings do not go together, or the call is stopped.
    pub fn new(search: &Search<'a>, format: ProofFormat) -> Result<Self, Error> {
        Ok(Self::new_detailed(search, format)?)
    }

    /// Does the work of [`Certificate::new`], and keeps the hint of an error.
    pub(crate) fn new_detailed(
        search: &Search<'a>,
        format: ProofFormat,
    ) -> Result<Self, DetailedError> {
        let prover = match search.settings.engine {
            None => Prover::Either,
            Some(Engine::Mrv) => Prover::Tree,
            Some(Engine::Sat) => Prover::Sat,
            Some(engine) => {
                return Err(Error::Unsupported(format!(
                    "the {engine} engine writes no proof: use mrv or sat"
                ))
                .into());
            }
        };
        let encoding = search.settings.encoding.for_search();
        let problem = search.problem();
        let search = Search::new(problem).control(search.control.start()?);
        let encoding = if format == ProofFormat::Lrat {
            for_lrat(encoding, prover)?
        } else {
            encoding
        };
        Dimacs::new(problem, encoding).map_err(|error| match error {
            Error::TooLarge {
                what, size, limit, ..
            } if format == ProofFormat::Lrat && limit == limits::CLAUSES.max => Error::TooLarge {
                what,
                size,
                limit,
                way_out: Hint::UseDratForLargeBoard.words(),
                hint: Some(Hint::UseDratForLargeBoard),
            },
            error => error,
        })?;
        let (limit, way_out) = match prover {
            Prover::Sat => (
                limits::SAT_PROVED_SOLUTIONS,
                "name no engine, or choose a board up to 13",
            ),
            _ => (
                limits::PROVED_SOLUTIONS.min(limits::SORTED_QUEENS / problem.n() as u64),
                "give some queens, or choose a board up to 15",
            ),
        };
        let too_many = Error::TooManySolutions {
            task: "prove",
            limit,
            way_out,
        };
        if published::is_known_to_exceed(problem, false, limit) {
            return Err(too_many.into());
        }
        let mut solutions = SolutionSet::new(problem.n());

        // Any engine will do for the list: the proof vouches for it.
        let report = OnceLock::new();
        let listing = search
            .clone()
            .fastest()
            .limit(limit + 1)
            .on_report(|taken| drop(report.set(taken)));
        let outcome = listing.for_each(|solution| {
            solutions.insert(solution);
            ControlFlow::Continue(())
        })?;
        match outcome {
            Outcome::Complete => solutions.sort(),
            Outcome::LimitReached => return Err(too_many.into()),
            Outcome::Stopped => return Err(Error::Stopped.into()),
        }
        // Row by row, a search takes many more nodes than on the tightest line.
        let expected_nodes = report.get().map_or(0, |report| {
            report.statistics.nodes
                / if report.fastest == Engine::Backtrack {
                    16
                } else {
                    1
                }
        });
        Ok(Certificate {
            search,
            encoding,
            format,
            prover,
            solutions,
            expected_nodes,
        })
    }

    /// The number of solutions.
    pub fn solutions(&self) -> usize {
        self.solutions.len()
    }

    /// Writes the solutions as vectors, in ascending order. Like the other two, it fails if `out`
    /// does or the search is stopped.
    pub fn write_list(&self, out: &mut impl Write) -> Result<(), Error> {
        let mut writer = BoardWriter::new(Format::Vector, self.search.problem())?;
        self.solutions.iter().try_for_each(|solution| {
            self.search.stop().check()?;
            writer.write(&solution, out)
        })
    }

    /// Writes the formula as DIMACS.
    pub fn write_formula(&self, out: impl Write) -> Result<(), Error> {
        let written = self.formula()?.write(self.search.stop().guard(out));
        self.search.stop().check()?;
        Ok(written?)
    }

    /// Writes the proof. It ends with the empty clause only if this succeeds.
    pub fn write_proof(&self, out: &mut impl Write) -> Result<(), Error> {
        let formula = self.formula()?;
        let progress =
            |done, solutions: u64| self.search.control.report(Some(done), solutions.into());
        // Lemmas stay true, so each attempt can follow what the one before has written.
        for (prover, budget) in self.attempts() {
            let reach = if prover == Prover::Sat {
                self.search.control.report(None, 0);
                refute_by_sat(&formula, budget, &mut *out, self.search.stop())?
            } else {
                self.tree(&formula, budget, &progress).write(out)?
            };
            if reach == Reach::Refuted {
                return Ok(());
            }
        }
        Err(Error::Internal(
            "the proof has ended before the empty clause".into(),
        ))
    }

    /// Roughly how many bytes the tree's proof takes, judged by its start; `None` if that says too little.
    pub fn estimated_proof_bytes(&self) -> Result<Option<f64>, Error> {
        if self.prover == Prover::Sat {
            return Ok(None);
        }
        let mut bytes = ByteCount(0);
        Ok(
            match self
                .tree(&self.formula()?, ESTIMATE_NODES, &|_, _| {})
                .write(&mut bytes)?
            {
                Reach::Refuted => Some(bytes.0 as f64),
                Reach::Unfinished(done) => (done > 0.0).then(|| bytes.0 as f64 / done),
            },
        )
    }

    fn attempts(&self) -> Vec<(Prover, u64)> {
        let may_try_sat =
            self.format == ProofFormat::Drat && self.solutions() <= SAT_TRIAL_SOLUTIONS;
        match self.prover {
            Prover::Sat => vec![(Prover::Sat, u64::MAX)],
            Prover::Either if may_try_sat => {
                let first_tree = FIRST_TREE_NODES + 4 * self.expected_nodes;
                vec![
                    (Prover::Tree, first_tree),
                    (Prover::Sat, SAT_TRIAL_LEMMAS),
                    (Prover::Tree, u64::MAX),
                ]
            }
            Prover::Either | Prover::Tree => vec![(Prover::Tree, u64::MAX)],
        }
    }

    fn formula(&self) -> Result<Dimacs<'_>, Error> {
        Dimacs::blocking(self.search.problem(), self.encoding, Some(&self.solutions))
    }

    fn tree<'b>(
        &'b self,
        formula: &'b Dimacs<'b>,
        budget: u64,
        progress: &'b dyn Fn(f64, u64),
    ) -> Refutation<'b> {
        Refutation {
            formula,
            blocked: &self.solutions,
            format: self.format,
            budget,
            stop: self.search.stop(),
            progress,
        }
    }
}

/// Hints name the binary clauses of the pairwise encoding.
fn for_lrat(encoding: Encoding, prover: Prover) -> Result<Encoding, DetailedError> {
    if prover == Prover::Sat {
        return Err(DetailedError::Unsupported {
            cause: "the sat engine writes DRAT only: name no engine, or".into(),
            hint: Hint::UseDrat,
        });
    }

    match encoding.amo {
        None | Some(Amo::Pairwise) => Ok(encoding.amo(Amo::Pairwise)),
        Some(amo) => Err(DetailedError::Unsupported {
            cause: format!("LRAT needs the pairwise encoding, not {amo}: name no encoding, or"),
            hint: Hint::UseDrat,
        }),
    }
}

struct ByteCount(u64);

impl Write for ByteCount {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
