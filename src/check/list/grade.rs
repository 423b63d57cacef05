//! What the check of a list has found.

use super::missing::Missing;
use super::tally::Flaw;
use crate::Square;
use crate::check::mark::Mark;

/// The result of [`Checker::list`](crate::check::Checker::list). It is displayed as its verdict.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListGrade {
    /// The number of boards in the list.
    pub boards: u64,
    /// The number of boards that are not solutions.
    pub invalid: u64,
    /// The number of boards that repeat an earlier board, or its class.
    pub duplicates: u64,
    /// The first invalid boards and the first duplicates, in the order of the list.
    pub findings: Vec<Finding>,
    /// The solutions that the list lacks, if they were looked for.
    pub missing: Option<Missing>,
    /// The notation that the list was read in, in words.
    pub notation: Option<String>,
    /// The number of lines that were skipped as other text.
    pub prose_lines: u64,
    /// The first line that was skipped as other text.
    pub first_prose_line: Option<u64>,
    /// Why the rest of the text cannot be read, if a board before that point is already wrong.
    pub unreadable: Option<String>,
    /// Whether the list was checked to its end. This is false after a stop, and if the rest of the
    /// text is unreadable.
    pub is_finished: bool,
    /// The size of the board that the list was checked against.
    pub(in crate::check) n: usize,
    /// Whether the list had to be complete.
    pub(in crate::check) wants_all: bool,
    /// Whether the list had to have one solution of each class.
    pub(in crate::check) unique: bool,
    /// The sizes that the boards in the text seem to have, or the first few of those sizes.
    pub(in crate::check) sizes: Vec<usize>,
}

impl ListGrade {
    /// The overall result.
    pub fn mark(&self) -> Mark {
        let has_flawed_boards = self.invalid + self.duplicates > 0;
        let lacks_solutions = matches!(&self.missing, Some(missing) if missing.count > 0);

        if has_flawed_boards || lacks_solutions {
            Mark::Wrong
        } else if self.is_finished {
            Mark::Right
        } else {
            Mark::Unfinished
        }
    }
}

/// One flawed board of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The place of the board in the list, counted from 1.
    pub board: u64,
    /// The line on which the board begins.
    pub line: u64,
    /// What is wrong with the board.
    pub flaw: Flaw,
    /// Whether boards were compared by class, so that a repeat may be a turned or mirrored board.
    pub(in crate::check) compares_classes: bool,
    /// The queens for a picture. This is empty if the board is too large to draw, or if enough invalid
    /// boards have come before it.
    pub(in crate::check) queens: Vec<Square>,
}
