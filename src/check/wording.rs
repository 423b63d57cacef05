//! The choices of words in which a report for Python differs from one for the command line.

use crate::board::Counting;

/// How a report names the things that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    /// How it names rows, squares and solutions.
    pub counting: Counting,
    /// How it says where a board or a clause is in the answer.
    pub places: Places,
}

impl Wording {
    /// The wording of the command line and of the public API.
    pub const USUAL: Wording = Wording {
        counting: Counting::FromOne,
        places: Places::Lines,
    };
}

/// How a report says where a board or a clause is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Places {
    /// By its line in a text, as in `line 3`.
    Lines,
    /// By its index in a Python list, as in `clauses[2]`. The checker takes the position of an item
    /// in memory as its line, so the index is one less than that line.
    Indexes,
}
