//! The result of a cross-check, as the library's users see it.

use std::time::Duration;

/// What one engine has found in a [`crosscheck`](crate::crosscheck()).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EngineRun {
    /// The engine's name, or `unsplit` for the reference.
    pub side: String,
    /// The number of solutions.
    pub solutions: u128,
    /// The number of classes of solutions, if they were counted.
    pub classes: Option<u128>,
    /// The time taken to list the solutions or, where they were not listed, to count them.
    pub time: Duration,
}

/// What the engines and the reference have found in a [`crosscheck`](crate::crosscheck()) of one
/// problem.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The reference first, and then the engines in the order given.
    pub(super) runs: Vec<EngineRun>,
    pub(super) compared_boards: bool,
    pub(super) mismatches: Vec<String>,
}

impl Comparison {
    /// Whether all engines and any published count agree.
    pub fn agrees(&self) -> bool {
        self.mismatches.is_empty()
    }

    /// Each disagreement, in words.
    pub fn mismatches(&self) -> &[String] {
        &self.mismatches
    }

    /// Whether the boards themselves were compared, and not only their number.
    pub fn compared_boards(&self) -> bool {
        self.compared_boards
    }

    /// What the reference has found, followed by what each engine has found.
    pub fn runs(&self) -> &[EngineRun] {
        &self.runs
    }
}
