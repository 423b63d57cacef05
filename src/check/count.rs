//! The grade of a count: the number that a text states, compared with the true one.
//!
//! The hard part is to find the number in the text, and `read::count` does that.

use super::mark::Mark;
use crate::read::Statement;

/// The result of [`Checker::count`](super::Checker::count). It is displayed as its verdict.
///
/// Two grades are equal if their numbers are, whichever lines those were read from.
#[derive(Clone, Copy, Debug, Eq)]
#[non_exhaustive]
pub struct CountGrade {
    /// The count that the text states.
    pub stated: u128,
    /// The true count, or `None` if counting was stopped.
    pub expected: Option<u128>,
    /// Where the text states its count.
    source: Statement,
}

impl CountGrade {
    pub(super) fn new(source: Statement, expected: Option<u128>) -> Self {
        CountGrade {
            stated: source.count,
            expected,
            source,
        }
    }

    /// The overall result.
    pub fn mark(&self) -> Mark {
        match self.expected {
            None => Mark::Unfinished,
            Some(count) if count == self.stated => Mark::Right,
            Some(_) => Mark::Wrong,
        }
    }

    /// The number of the line that the count was read from, counted from 1.
    pub fn line(&self) -> u64 {
        self.source.line
    }

    /// The text of the line that the count was read from. A long line is cut to the part around the count.
    pub fn quote(&self) -> &str {
        &self.source.quote
    }
}

impl PartialEq for CountGrade {
    fn eq(&self, other: &Self) -> bool {
        self.stated == other.stated && self.expected == other.expected
    }
}
