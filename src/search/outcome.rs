//! The results of a search, and its progress on the way.
//!
//! A partial result has a variant of its own, so it cannot be mistaken for a complete one.

use crate::board::Solution;

/// The reason why a search stopped listing solutions, which tells you whether the list is complete.
///
/// [`Search::for_each`](crate::Search::for_each) returns an `Outcome`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "the list may be partial"]
#[non_exhaustive]
pub enum Outcome {
    /// The search ran to its end, and listed every solution.
    Complete,
    /// The search reached its [limit](crate::Search::limit), or your closure returned
    /// `ControlFlow::Break`. There may be more solutions.
    LimitReached,
    /// The [stop token](crate::Stop) or the timeout ended the search early. There may be more
    /// solutions.
    Stopped,
}

/// The result of counting solutions with [`Search::count`](crate::Search::count).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
#[non_exhaustive]
pub enum Count {
    /// The search ran to its end, and this is the exact count.
    Complete(u128),
    /// The [stop token](crate::Stop) or the timeout ended the search early, so the exact count is
    /// not known.
    #[non_exhaustive]
    Stopped {
        /// The count for the parts of the search that were finished. The exact count is at least
        /// this large.
        at_least: u128,
    },
}

impl Count {
    /// Returns the exact count, or `None` if the search was stopped early.
    pub fn complete(self) -> Option<u128> {
        match self {
            Count::Complete(count) => Some(count),
            Count::Stopped { .. } => None,
        }
    }
}

/// The result of looking for one solution with [`Search::find`](crate::Search::find).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
#[non_exhaustive]
pub enum Answer {
    /// The search found this solution.
    Found(Solution),
    /// The problem has no solution.
    Impossible,
    /// The [stop token](crate::Stop) or the timeout ended the search early. It is not known whether
    /// the problem has a solution.
    Stopped,
}

/// A report of how much work a running search has done.
///
/// To receive these reports, set a callback with
/// [`Search::on_progress`](crate::Search::on_progress) or
/// [`Control::on_progress`](crate::Control::on_progress).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The fraction of the work that is finished, from 0 to 1. It is `None` if the fraction is not
    /// known.
    pub done: Option<f64>,
    /// The number of solutions found so far.
    pub solutions: u128,
}
