//! The results of a search, and its progress on the way.
//!
//! A partial result has a variant of its own, so it cannot be mistaken for a complete one.

use crate::board::Solution;

/// How a listing of solutions ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "the list may be partial"]
#[non_exhaustive]
pub enum Outcome {
    /// Every solution was visited.
    Complete,
    /// The limit was reached, or the visitor asked to stop. There may be more solutions.
    LimitReached,
    /// The [`Stop`](crate::Stop) token or the timeout ended the search. There may be more solutions.
    Stopped,
}

/// The result of counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
#[non_exhaustive]
pub enum Count {
    /// The exact number.
    Complete(u128),
    /// The [`Stop`](crate::Stop) token or the timeout ended the search.
    #[non_exhaustive]
    Stopped {
        /// The number found in the parts of the search that were finished.
        at_least: u128,
    },
}

impl Count {
    /// The exact number, or `None` if the search was stopped.
    pub fn complete(self) -> Option<u128> {
        match self {
            Count::Complete(count) => Some(count),
            Count::Stopped { .. } => None,
        }
    }
}

/// The result of looking for one solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
#[non_exhaustive]
pub enum Answer {
    /// A solution.
    Found(Solution),
    /// The problem has no solution.
    Impossible,
    /// The [`Stop`](crate::Stop) token or the timeout ended the search before it had an answer.
    Stopped,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The part of the work that is done, from 0 to 1, or `None` if that is unknown.
    pub done: Option<f64>,
    /// The number of solutions found so far.
    pub solutions: u128,
}
