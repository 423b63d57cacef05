//! The public type [`Certificate`], and how it writes its list, its formula and its proof.

use std::fmt;
use std::io::{self, Write};

use super::listing::Listing;
use super::prover::Prover;
use crate::Error;
use crate::board::SolutionSet;
use crate::cnf::{Dimacs, Encoding};
use crate::engine::{ProofFormat, ProofProgress, Refutation, refute_by_sat};
use crate::error::DetailedError;
use crate::search::Search;
use crate::thresholds::{FIRST_TREE_NODES, SAT_TRIAL_LEMMAS};
use crate::write::{BoardWriter, Format};

/// With more solutions than this, varisat is not tried, because it is sure to be slower than the
/// search tree.
const SAT_TRIAL_SOLUTIONS: usize = 5_000;

/// The search tree may grow to this multiple of its expected size, and [`FIRST_TREE_NODES`] more,
/// before varisat is tried.
const FIRST_TREE_FACTOR: u64 = 4;

/// The nodes at the start of the tree from which the size of a proof is estimated.
const ESTIMATE_NODES: u64 = 30_000;

/// A budget that is never used up.
const UNLIMITED: u64 = u64::MAX;

/// One try at writing the proof, which gives up when its budget is used up.
enum Attempt {
    Tree { nodes: u64 },
    Sat { lemmas: u64 },
}

/// A list of all solutions of a problem, for which you can write a proof that there are no others.
///
/// [`Certificate::new`] finds the solutions. You then write the three parts of the certificate with
/// [`write_list`](Self::write_list), [`write_formula`](Self::write_formula) and
/// [`write_proof`](Self::write_proof). See the [module documentation](crate::proof) for an example.
pub struct Certificate<'a> {
    /// Holds the problem, and a control whose timeout is already running.
    search: Search<'a>,
    encoding: Encoding,
    format: ProofFormat,
    prover: Prover,
    /// The solutions, in ascending order.
    solutions: SolutionSet,
    /// The nodes that the tree of the proof should have, judged by the work that the list took.
    expected_nodes: u64,
}

impl<'a> Certificate<'a> {
    /// Finds all solutions of the problem of `search`, and prepares a certificate whose proof is in
    /// the given `format`.
    ///
    /// The proof itself is not made until you call [`Certificate::write_proof`].
    ///
    /// # Settings of the search
    ///
    /// The **engine** decides how the proof is made:
    ///
    /// - With [`Mrv`](crate::Engine::Mrv), the proof comes from the tree of a backtracking search.
    /// - With [`Sat`](crate::Engine::Sat), the SAT solver varisat writes the proof.
    /// - If you have not set an engine, queensat uses whichever of the two is quick for the
    ///   problem.
    ///
    /// The list of solutions is always made by the fastest engine. Making the list is the only step
    /// that uses several threads.
    ///
    /// The **encoding** is used for the formula, but only its settings [`Encoding::amo`] and
    /// [`Encoding::implied`] have an effect.
    ///
    /// The **timeout** starts when you call this function. It also covers the later calls that
    /// write the certificate.
    ///
    /// A certificate always covers every solution, so it ignores [`unique`](Search::unique),
    /// [`limit`](Search::limit) and [`shard`](Search::shard). It also ignores
    /// [`sorted`](Search::sorted), [`seed`](Search::seed) and [`split`](Search::split).
    ///
    /// # Errors
    ///
    /// Returns an error in these cases:
    ///
    /// - The problem has too many solutions, or its formula would be too large. For a plain
    ///   problem, the largest size is 15, or 13 with the engine `Sat`.
    /// - The engine is set, and is neither `Mrv` nor `Sat`.
    /// - The format is [`ProofFormat::Lrat`], and you have set the engine `Sat` or an encoding
    ///   other than [`Amo::Pairwise`](crate::Amo::Pairwise).
    /// - The call is stopped.
    pub fn new(search: &Search<'a>, format: ProofFormat) -> Result<Self, Error> {
        Ok(Self::new_detailed(search, format)?)
    }

    /// Does the work of [`Certificate::new`], and keeps the hint of an error.
    pub(crate) fn new_detailed(
        search: &Search<'a>,
        format: ProofFormat,
    ) -> Result<Self, DetailedError> {
        let problem = search.problem();
        let prover = Prover::for_engine(search.settings.engine)?;
        let control = search.control.start()?;
        let encoding = prover.checked_encoding(problem, search.settings.encoding, format)?;

        // The list must hold every solution, so it is made by a new search with default settings.
        let search = Search::new(problem).control(control);
        let listing = Listing::new(&search, prover.solution_limit(problem.n()))?;

        Ok(Certificate {
            search,
            encoding,
            format,
            prover,
            solutions: listing.solutions,
            expected_nodes: listing.expected_nodes,
        })
    }

    /// Returns the number of solutions in the list.
    pub fn solutions(&self) -> usize {
        self.solutions.len()
    }

    /// Writes the list of solutions, one on each line, in ascending order.
    ///
    /// Each solution is written as a vector such as `2 4 1 3`, which gives the column of each row's
    /// queen. Columns count from 1.
    ///
    /// # Errors
    ///
    /// Returns an error if writing to `out` fails, or if the search is stopped.
    pub fn write_list(&self, out: &mut impl Write) -> Result<(), Error> {
        let mut writer = BoardWriter::new(Format::Vector, self.search.problem())?;
        for solution in self.solutions.iter() {
            self.search.stop().check()?;
            writer.write(&solution, out)?;
        }
        Ok(())
    }

    /// Writes the formula in the DIMACS format.
    ///
    /// The formula contains the rules of the problem, followed by one clause for each listed
    /// solution, which excludes that solution.
    ///
    /// # Errors
    ///
    /// Returns an error if writing to `out` fails, or if the search is stopped.
    pub fn write_formula(&self, out: impl Write) -> Result<(), Error> {
        let stop = self.search.stop();
        let written = self.formula()?.write(stop.guard(out));

        // A stop makes the guarded write fail, but must not be reported as an I/O error.
        stop.check()?;
        Ok(written?)
    }

    /// Makes the proof that the formula is unsatisfiable, and writes it to `out`.
    ///
    /// A complete proof ends with the empty clause. If this call fails, the text that it has
    /// written so far does not end with the empty clause.
    ///
    /// # Errors
    ///
    /// Returns an error if writing to `out` fails, or if the search is stopped.
    pub fn write_proof(&self, out: &mut impl Write) -> Result<(), Error> {
        let formula = self.formula()?;

        // The lemmas of an attempt that gives up stay true, so the next attempt can follow them.
        for attempt in self.attempts() {
            if self.write_attempt(attempt, &formula, out)? == ProofProgress::Refuted {
                return Ok(());
            }
        }
        Err(Error::Internal(
            "the proof ended before it reached the empty clause".into(),
        ))
    }

    /// Estimates how many bytes [`Certificate::write_proof`] will write.
    ///
    /// This method makes the start of the proof from the search tree, and measures its size. It
    /// does not write any file.
    ///
    /// Returns `None` if that start is too small a part of the tree for an estimate, or if the
    /// engine is [`Sat`](crate::Engine::Sat).
    ///
    /// # Errors
    ///
    /// Returns [`Error::Stopped`] if the search is stopped.
    pub fn estimated_proof_bytes(&self) -> Result<Option<f64>, Error> {
        if self.prover == Prover::Sat {
            return Ok(None);
        }

        let formula = self.formula()?;
        let mut counter = ByteCounter { bytes: 0 };
        let tree = self.tree(&formula, ESTIMATE_NODES, &|_, _| {});
        let progress = tree.write(&mut counter)?;

        let bytes = counter.bytes as f64;
        Ok(match progress {
            ProofProgress::Refuted => Some(bytes),
            ProofProgress::Unfinished(done) if done > 0.0 => Some(bytes / done),
            ProofProgress::Unfinished(_) => None,
        })
    }

    /// The attempts to make, in order. The last has an unlimited budget, and so finishes the proof.
    fn attempts(&self) -> Vec<Attempt> {
        let may_try_sat =
            self.format == ProofFormat::Drat && self.solutions() <= SAT_TRIAL_SOLUTIONS;

        match self.prover {
            Prover::Sat => vec![Attempt::Sat { lemmas: UNLIMITED }],
            Prover::Either if may_try_sat => vec![
                Attempt::Tree {
                    nodes: FIRST_TREE_NODES + FIRST_TREE_FACTOR * self.expected_nodes,
                },
                Attempt::Sat {
                    lemmas: SAT_TRIAL_LEMMAS,
                },
                Attempt::Tree { nodes: UNLIMITED },
            ],
            Prover::Either | Prover::Tree => vec![Attempt::Tree { nodes: UNLIMITED }],
        }
    }

    /// Writes as much of the proof as `attempt` finds within its budget.
    fn write_attempt(
        &self,
        attempt: Attempt,
        formula: &Dimacs,
        out: &mut impl Write,
    ) -> Result<ProofProgress, Error> {
        let control = &self.search.control;
        match attempt {
            Attempt::Tree { nodes } => self
                .tree(formula, nodes, &|done, solutions| {
                    control.report(Some(done), solutions.into());
                })
                .write(out),
            Attempt::Sat { lemmas } => {
                // How far the SAT solver has come is not known.
                control.report(None, 0);
                refute_by_sat(formula, lemmas, out, &control.stop)
            }
        }
    }

    /// The rules of the puzzle, with one clause against each listed solution.
    fn formula(&self) -> Result<Dimacs<'_>, Error> {
        Dimacs::excluding(self.search.problem(), self.encoding, Some(&self.solutions))
    }

    /// Sets up a refutation of `formula` by a search tree of at most `budget` nodes.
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

impl fmt::Debug for Certificate<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Certificate")
            .field("problem", self.search.problem())
            .field("encoding", &self.encoding)
            .field("format", &self.format)
            .field("solutions", &self.solutions())
            .finish_non_exhaustive()
    }
}

/// A writer that counts its bytes and keeps none of them.
struct ByteCounter {
    bytes: u64,
}

impl Write for ByteCounter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
