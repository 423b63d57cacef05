//! The request for a proof, and its result. The module `write` carries the request out.

use crate::board::SolutionSet;
use crate::cnf::Dimacs;
use crate::engine::Stop;

/// The file format of the proof in a [`Certificate`](crate::proof::Certificate).
///
/// In both formats, a proof is a list of new clauses. Each new clause follows from the formula and
/// from the clauses before it. The last one is the empty clause, which shows that the formula is
/// unsatisfiable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProofFormat {
    /// DRAT, which proof checkers such as `rate` and `drat-trim` read. It works with every
    /// encoding.
    Drat,
    /// LRAT, which proof checkers such as `lrat-trim` and `cake_lpr` read. Each new clause names
    /// the clauses that it follows from, so the proof is larger but faster to check. It works only
    /// with the pairwise encoding.
    Lrat,
}

named!(ProofFormat { Drat = "drat", Lrat = "lrat" });

/// How far a refutation has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub enum ProofProgress {
    /// The proof is complete, and ends with the empty clause.
    Refuted,
    /// The budget has run out, with about this fraction of the work done. The lemmas that were
    /// written are sound, so another attempt can follow them.
    Unfinished(f64),
}

/// A request to refute a formula with a search tree.
pub struct Refutation<'a> {
    /// The rules of the board, and the blocking clauses.
    pub formula: &'a Dimacs<'a>,
    /// The solutions that the formula blocks, in the order of its blocking clauses.
    pub blocked: &'a SolutionSet,
    pub format: ProofFormat,
    /// The most queens that the search may place.
    pub budget: u64,
    pub stop: &'a Stop,
    /// Is called now and then with the fraction of the tree that is done, and the number of
    /// solutions that the search has met.
    pub progress: &'a dyn Fn(f64, u64),
}
