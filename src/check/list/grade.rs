//! What the check of a list has found.

use std::ops::Range;

use super::missing::Missing;
use super::tally::Flaw;
use crate::Square;
use crate::check::count::CountGrade;
use crate::check::mark::Mark;
use crate::read::Statement;

/// The result of checking a list of boards with [`Checker::list`](crate::check::Checker::list) or
/// [`Checker::boards`](crate::check::Checker::boards).
///
/// If you print it with `{}`, you get the verdict and its reason.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListGrade {
    /// The number of boards in the list.
    pub boards: u64,
    /// The number of boards that are not solutions.
    pub invalid: u64,
    /// The number of boards that repeat an earlier board.
    ///
    /// With [`unique`](crate::check::Checker::unique), a board is also a duplicate if it is in the
    /// same symmetry class as an earlier board.
    pub duplicates: u64,
    /// Details of the first invalid boards and the first duplicates, in the order of the list.
    ///
    /// [`Checker::findings`](crate::check::Checker::findings) sets how many are kept.
    pub findings: Vec<Finding>,
    /// The solutions that are missing from the list.
    ///
    /// The checker looks for missing solutions only if the list must be complete, or if the list is
    /// empty. So `None` does not mean that the list is complete.
    pub missing: Option<Missing>,
    /// A description of the format in which the boards were read.
    ///
    /// It is `None` for an empty list, and for boards in memory.
    pub notation: Option<String>,
    /// The number of lines that were skipped because they contain other text, such as a heading.
    pub prose_lines: u64,
    /// The number of the first line that was skipped as other text. Lines count from 1.
    pub first_prose_line: Option<u64>,
    /// The reason why the text could not be read to its end, if that happened.
    ///
    /// This field is set only if a wrong board came before the unreadable part. Otherwise the check
    /// returns an error instead of a grade.
    pub unreadable: Option<String>,
    /// Whether the check ran to its end.
    ///
    /// It is `false` if the check was stopped, or if a part of the text was unreadable.
    pub is_finished: bool,
    /// The grade of the total that the text prints, if that total had to be graded and was found.
    pub(crate) total: Option<Box<CountGrade>>,
    /// The lines of the text from the first board to the last.
    pub(in crate::check) board_lines: Range<u64>,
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
    /// Returns the overall result.
    ///
    /// It is [`Mark::Wrong`] if the check found an invalid board, a duplicate or a missing
    /// solution.
    pub fn mark(&self) -> Mark {
        let has_flawed_boards = self.invalid + self.duplicates > 0;
        let lacks_solutions = matches!(&self.missing, Some(missing) if missing.count > 0);
        let has_wrong_total = matches!(&self.total, Some(total) if total.mark() == Mark::Wrong);

        if has_flawed_boards || lacks_solutions || has_wrong_total {
            Mark::Wrong
        } else if self.is_finished {
            Mark::Right
        } else {
            Mark::Unfinished
        }
    }

    /// The number of boards that a complete list has, if the check has found that out.
    pub(super) fn expected_total(&self) -> Option<u128> {
        let missing = self.missing.as_ref().filter(|missing| missing.is_exact)?;
        let listed = self.boards - self.invalid - self.duplicates;
        Some(u128::from(listed) + missing.count)
    }

    /// Grades `statement` as the total of the list. `None` means that the text gives no total.
    pub(in crate::check) fn set_total(&mut self, statement: Option<Statement>) {
        let expected = self.expected_total();
        self.total = statement.map(|statement| Box::new(CountGrade::new(statement, expected)));
    }
}

/// One board of a list that is invalid or is a duplicate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The position of the board in the list, counted from 1.
    pub board: u64,
    /// The number of the line on which the board begins. Lines count from 1.
    pub line: u64,
    /// What is wrong with the board.
    pub flaw: Flaw,
    /// Whether boards were compared by class, so that a repeat may be a turned or mirrored board.
    pub(in crate::check) compares_classes: bool,
    /// The queens for a picture. This is empty if the board is too large to draw, or if enough invalid
    /// boards have come before it.
    pub(in crate::check) queens: Vec<Square>,
}
