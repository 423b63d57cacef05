//! The choices of words in which a report for Python differs from one for the command line.

use crate::board::IndexBase;

/// How a report names the things that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    /// How it names rows, squares and solutions.
    pub base: IndexBase,
    /// How it says where a board or a clause is in the answer.
    pub locate: Locate,
}

impl Wording {
    /// The wording of the command line and of the public API.
    pub const USUAL: Wording = Wording {
        base: IndexBase::One,
        locate: Locate::ByLine,
    };
}

/// How a report says where a board or a clause is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locate {
    /// By its line in a text, as in `line 3`.
    ByLine,
    /// By its index in a Python list, as in `clauses[2]`. The checker numbers the items of a list
    /// from 1, as if they were lines, so the index is one less than that number.
    ByIndex,
}
