//! The three questions that can be asked about a problem.

/// What a search is for, or what an outside solver is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// Find one solution, or show that there is none.
    One,
    /// List every solution once.
    All,
    /// Count the solutions.
    Count,
}

named!(Task { One = "one", All = "all", Count = "count" });
