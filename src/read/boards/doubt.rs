//! The reasons why the assembler cannot make a board of rows or queens that have been read.
//!
//! The reader turns a [`Doubt`] into an error, once it has returned the boards before it.

/// A line that cannot be made part of a board.
#[derive(Clone, Copy)]
pub struct Doubt {
    pub line: u64,
    pub reason: Reason,
}

/// Why a line cannot be made part of a board.
#[derive(Clone, Copy)]
pub enum Reason {
    /// A line such as `----` stands beside a board whose empty squares have the same mark.
    RuleOrRow,
    /// A board has a rule between some of its rows, but not between all of them.
    RuleWithinBoard,
    /// What was taken for the number or the border of a row does not match the other rows.
    UnevenMargin,
    /// There are too few rows or queens to be sure that they are meant as a board.
    TooFewParts,
}

impl Reason {
    /// The first sentence of the error message.
    pub fn message(self) -> &'static str {
        match self {
            Reason::RuleOrRow => {
                "this line could be a separator, or it could be a row without a queen"
            }
            Reason::RuleWithinBoard => {
                "this board contains a line that could be a separator, or could be a row"
            }
            Reason::UnevenMargin => {
                "this row may have the wrong length, because its row number or its border differs \
                 from those of the other rows"
            }
            Reason::TooFewParts => "this looks like a small part of a board",
        }
    }
}
