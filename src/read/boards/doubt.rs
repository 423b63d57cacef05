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
    /// The start of the message, which goes on with "cannot be read as".
    pub fn start_of_message(self) -> &'static str {
        match self {
            Reason::RuleOrRow => "this line may be a rule or a row without a queen, so it",
            Reason::RuleWithinBoard => {
                "this board has a line within it that may be a rule or a row, so it"
            }
            Reason::UnevenMargin => {
                "this row has more or fewer cells than it seems, as its number or its border is \
                 unlike the other rows', so it"
            }
            Reason::TooFewParts => "the text here is like a small part of a board, and",
        }
    }
}
