//! The verdict on a list, and the line for each of its flawed boards.

use std::fmt;

use itertools::Itertools;

use crate::check::list::{Finding, Flaw, ListGrade};
use crate::check::mark::Mark;
use crate::check::wording::{Locate, Wording};
use crate::text::{counted, solution_noun};

impl fmt::Display for ListGrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mark() {
            Mark::Right => write_success(self, f),
            Mark::Unfinished => f.write_str("unfinished"),
            Mark::Wrong => write_failure(self, f),
        }
    }
}

/// Writes a verdict such as `ok: 2 boards, all valid and different`.
fn write_success(grade: &ListGrade, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if grade.boards == 0 {
        return f.write_str("ok: the list is empty, and the problem has no solution");
    }

    if grade.boards == 1 {
        f.write_str("ok: the board is a valid solution")?;
    } else {
        write!(f, "ok: {} boards, all valid and different", grade.boards)?;
    }

    if grade.unique {
        f.write_str(", and every symmetry class appears exactly once")?;
    } else if grade.wants_all {
        f.write_str(", and no solution is missing")?;
    }

    if let Some(total) = &grade.total {
        write!(
            f,
            ". The total is correct too (line {}: \"{}\")",
            total.line(),
            total.quote()
        )?;
    }
    Ok(())
}

/// Writes a verdict such as `failed: 1 invalid board, 2 missing solutions (checked 3 boards)`.
fn write_failure(grade: &ListGrade, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mistakes = mistakes(grade);
    let is_one_invalid_board = grade.boards == 1 && grade.invalid == 1 && mistakes.len() == 1;
    let mistakes = mistakes.join(", ");

    if mistakes.is_empty() {
        f.write_str("failed: the list is correct")?;
    } else if is_one_invalid_board && grade.is_finished {
        f.write_str("failed: the board is not a solution")?;
    } else if grade.boards == 0 && grade.prose_lines > 0 {
        write!(f, "failed: {mistakes} (the text lists no board)")?;
    } else if grade.boards == 0 {
        write!(f, "failed: {mistakes} (the list is empty)")?;
    } else {
        let boards = counted(grade.boards, "board");
        write!(f, "failed: {mistakes} (checked {boards})")?;
    }

    if let Some(total) = &grade.total
        && let Some(expected) = total.expected
        && total.stated != expected
    {
        let conjunction = if mistakes.is_empty() { "but" } else { "and" };
        write!(
            f,
            ", {conjunction} its total is {} instead of {expected} (line {}: \"{}\")",
            total.stated,
            total.line(),
            total.quote()
        )?;
    }

    if grade.sizes.len() > 1 {
        let sizes = grade.sizes.iter().format(", ");
        let n = grade.n;
        write!(
            f,
            ". The file has boards of several sizes ({sizes}), but all of them were checked \
             against size {n}"
        )?;
    }

    if let Some(cause) = &grade.unreadable {
        write!(f, ". The rest of the text is unreadable: {cause}")?;
    }
    Ok(())
}

/// Counts each kind of mistake that the list has, as in `2 invalid boards`.
fn mistakes(grade: &ListGrade) -> Vec<String> {
    let mut mistakes = Vec::new();
    if grade.invalid > 0 {
        mistakes.push(counted(grade.invalid, "invalid board"));
    }
    if grade.duplicates > 0 {
        mistakes.push(counted(grade.duplicates, "duplicate"));
    }

    if let Some(missing) = &grade.missing
        && missing.count > 0
    {
        let bound = if missing.is_exact { "" } else { "at least " };
        let noun = format!("missing {}", solution_noun(grade.unique));
        mistakes.push(format!("{bound}{}", counted(missing.count, &noun)));
    }
    mistakes
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Wording::USUAL.finding(self))
    }
}

impl Wording {
    /// Says which board `finding` is about, and what is wrong with it.
    pub fn finding(self, finding: &Finding) -> String {
        let mut board = self.board(finding.board);
        if self.locate == Locate::ByLine {
            board += &format!(" (line {})", finding.line);
        }

        match finding.flaw {
            Flaw::Invalid(fault) => format!("{board} is invalid: {}", self.base.fault(fault)),
            Flaw::Repeats(earlier) if finding.compares_classes => {
                let earlier = self.board(earlier);
                format!("{board} is in the same symmetry class as {earlier}")
            }
            Flaw::Repeats(earlier) => format!("{board} is a duplicate of {}", self.board(earlier)),
        }
    }

    /// The name of the board at `position` in a list, where the first position is 1.
    fn board(self, position: u64) -> String {
        match self.locate {
            Locate::ByLine => format!("board {position}"),
            Locate::ByIndex => format!("boards[{}]", position - 1),
        }
    }
}
