//! The result of a cross-check, as the library's users see it.

use std::time::Duration;

/// The result of one engine, or of the reference search, in a [cross-check](crate::crosscheck()).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EngineRun {
    /// The name of the engine, such as `sat`. The reference search has the name `unsplit`.
    pub side: String,
    /// The number of solutions that this run found.
    pub solutions: u128,
    /// The number of [symmetry classes](crate::Search::unique) that this run found, or `None` if it
    /// did not count them.
    pub classes: Option<u128>,
    /// The time that it took to list the solutions. If the solutions were only counted, this is the
    /// time that it took to count them.
    pub time: Duration,
}

/// The result of a [cross-check](crate::crosscheck()), which says whether the engines agree on a
/// problem.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The reference first, and then the engines in the order given.
    pub(super) runs: Vec<EngineRun>,
    pub(super) compared_boards: bool,
    pub(super) mismatches: Vec<String>,
}

impl Comparison {
    /// Returns true if all engines agree with the reference search, and with the published counts
    /// if the problem has any.
    pub fn agrees(&self) -> bool {
        self.mismatches.is_empty()
    }

    /// Returns a message for each disagreement. The list is empty if all results agree.
    pub fn mismatches(&self) -> &[String] {
        &self.mismatches
    }

    /// Returns true if the solutions themselves were compared, and false if only the counts were
    /// compared.
    ///
    /// Only the counts are compared when there are too many solutions to list quickly or to keep in
    /// memory.
    pub fn compared_boards(&self) -> bool {
        self.compared_boards
    }

    /// Returns the result of the reference search, followed by the result of each engine.
    pub fn runs(&self) -> &[EngineRun] {
        &self.runs
    }
}
