//! The grade of a count: the number that a text states, compared with the true one.
//!
//! The hard part is to find the number in the text, and `read::count` does that.

use super::mark::Mark;
use crate::read::Statement;

/// The result of checking a count with [`Checker::count`](super::Checker::count).
///
/// If you print it with `{}`, you get the verdict and its reason.
///
/// Two grades are equal if they have the same `stated` and `expected` counts, even if the counts
/// were read from different lines.
#[derive(Clone, Copy, Debug, Eq)]
#[non_exhaustive]
pub struct CountGrade {
    /// The count that was found in the text.
    pub stated: u128,
    /// The correct count, or `None` if queensat was stopped before it had finished counting.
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

    /// Returns the overall result, which is [`Mark::Right`] if the stated count is correct.
    pub fn mark(&self) -> Mark {
        match self.expected {
            None => Mark::Unfinished,
            Some(count) if count == self.stated => Mark::Right,
            Some(_) => Mark::Wrong,
        }
    }

    /// Returns the number of the line on which the count was found. Lines count from 1.
    pub fn line(&self) -> u64 {
        self.source.line
    }

    /// Returns the text of the line on which the count was found.
    ///
    /// A long line is shortened to the part around the count.
    pub fn quote(&self) -> &str {
        &self.source.quote
    }
}

impl PartialEq for CountGrade {
    fn eq(&self, other: &Self) -> bool {
        self.stated == other.stated && self.expected == other.expected
    }
}
