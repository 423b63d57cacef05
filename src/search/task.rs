//! The three questions that can be asked about a problem.

/// The kind of answer that you want from a search, or from a SAT solver that you are testing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// Find one solution, or show that there is none.
    One,
    /// List every solution exactly once.
    All,
    /// Count the solutions.
    Count,
}

named!(Task { One = "one", All = "all", Count = "count" });
