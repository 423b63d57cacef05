//! A summary of the numbers that could each be the count of a text, and so should all be equal.
//!
//! A text may have millions of numbers. A series keeps only the few that a result or an error
//! quotes.

use super::statement::{Mention, Statement};
use crate::error::DetailedError;

/// A summary of several numbers that should all be equal. Its size does not grow with the text.
#[derive(Clone, Copy, Default)]
pub struct Series {
    /// The first number.
    pub first: Option<Statement>,
    /// The first number that differs from `first`.
    pub first_different: Option<Statement>,
    /// The first number that is not exact, such as `at least 92`.
    first_inexact: Option<Statement>,
    /// How many numbers there are.
    length: u128,
    /// Whether some number was not one more than the number before it.
    has_skipped: bool,
}

impl Series {
    /// Adds the next number.
    pub fn add(&mut self, mention: Mention) {
        if !mention.is_exact {
            mention.keep_if_first(&mut self.first_inexact);
        }

        let first = self.first.get_or_insert_with(|| mention.to_statement());
        if mention.value != first.count {
            mention.keep_if_first(&mut self.first_different);
        }

        let next_in_sequence = first.count.checked_add(self.length);
        if next_in_sequence != Some(mention.value) {
            self.has_skipped = true;
        }
        self.length += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Whether there are several numbers that count up from 0 or 1, as the numbers of boards do.
    pub fn is_numbering(&self) -> bool {
        let starts_low = self.first.is_some_and(|first| first.count <= 1);
        starts_low && self.length > 1 && !self.has_skipped
    }

    /// Fails if one of the numbers is a bound, an estimate, a negation or negative.
    pub fn check_exact(&self) -> Result<(), DetailedError> {
        let Some(inexact) = self.first_inexact else {
            return Ok(());
        };
        let cause = format!(
            "\"{}\" does not give an exact count. Print the count in a form such as `92 \
             solutions`",
            inexact.quote
        );
        Err(DetailedError::at(inexact.line, cause))
    }

    /// One series that has the numbers of this series, and then those of `other`.
    pub fn joined(self, other: Series) -> Series {
        let Some(first) = self.first else {
            return other;
        };

        // If `other` begins with the same count, then what differs from its first differs from
        // ours.
        let first_different_in_other = match other.first {
            Some(other_first) if other_first.count != first.count => Some(other_first),
            _ => other.first_different,
        };
        Series {
            first: Some(first),
            first_different: self.first_different.or(first_different_in_other),
            first_inexact: self.first_inexact.or(other.first_inexact),
            length: self.length + other.length,
            // Numbers of two different roles do not make one numbering.
            has_skipped: true,
        }
    }
}
