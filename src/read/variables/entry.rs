//! One line of a table of variables, and the entries on it.

use crate::Error;
use crate::error::DetailedError;
use crate::read::syntax::words::{integer, is_any_of};
use crate::text::excerpt;

/// The ways to say that a square has no variable. An empty cell of a spreadsheet says that too.
const NO_VARIABLE: &[&str] = &["", ".", "none", "null", "nan", "<na>"];

/// A line of the table, without its comment.
pub struct TableLine {
    /// The number of the line in the file, counted from 1.
    pub number: u64,
    pub text: String,
}

impl TableLine {
    /// The variable that `word` on this line names, or `None` for a square without one.
    pub fn entry(&self, word: &str, n: usize) -> Result<Option<i32>, Error> {
        if is_any_of(word, NO_VARIABLE) {
            return Ok(None);
        }
        if let Some(variable) = variable(word) {
            return Ok(Some(variable));
        }

        let cause = if word == "..." {
            "\"...\" shows that a part of the table was left out when it was printed".to_owned()
        } else {
            format!("{} is not a variable", excerpt(word))
        };
        Err(self.error(&cause, n))
    }

    /// The error for row `row` of the table, counted from 0, which has `length` entries.
    pub fn wrong_length(&self, row: usize, length: usize, n: usize) -> Error {
        let cause = format!("the length of row {} is {length} instead of {n}", row + 1);
        self.error(&cause, n)
    }

    /// An error on this line, which says how to write the table of an n×n board.
    pub fn error(&self, cause: &str, n: usize) -> Error {
        let advice = format!(
            "Write a {n}x{n} table of variable numbers, with . for a square that has no variable"
        );
        DetailedError::at(self.number, format!("{cause}. {advice}")).into()
    }
}

/// The whole number that `word` is. It may be written as `7.0` or `7,00`.
pub fn variable(word: &str) -> Option<i32> {
    // `1,000` is refused, because its comma may also separate the thousands.
    if let Some((whole, "0" | "00")) = word.split_once(',') {
        return whole.parse().ok();
    }
    integer(word)
}

/// Whether `word` can be an entry of the table, and is not blank.
pub fn is_entry(word: &str) -> bool {
    variable(word).is_some() || (!word.is_empty() && is_any_of(word, NO_VARIABLE))
}
