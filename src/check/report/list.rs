//! The verdict on a list, and the line for each of its flawed boards.

use std::fmt;

use itertools::Itertools;

use crate::check::list::{Finding, Flaw, ListGrade};
use crate::check::mark::Mark;
use crate::text::counted;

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

    let boards = counted(grade.boards, "board");
    if grade.unique {
        return write!(f, "ok: {boards}, all valid, and one of each class");
    }

    write!(f, "ok: {boards}, all valid and different")?;
    if grade.wants_all {
        f.write_str(", and no solution is missing")?;
    }
    Ok(())
}

/// Writes a verdict such as `failed: 3 boards, 1 invalid, 1 duplicate, 1 solution missing`.
fn write_failure(grade: &ListGrade, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let boards = counted(grade.boards, "board");
    let invalid = grade.invalid;
    let duplicates = counted(grade.duplicates, "duplicate");
    write!(f, "failed: {boards}, {invalid} invalid, {duplicates}")?;

    if let Some(missing) = &grade.missing {
        let bound = if missing.is_exact { "" } else { "at least " };
        let noun = if grade.unique {
            "symmetry class"
        } else {
            "solution"
        };
        write!(f, ", {bound}{} missing", counted(missing.count, noun))?;
    }

    if let Some(cause) = &grade.unreadable {
        write!(f, "; the rest is unreadable: {cause}")?;
    }

    if grade.sizes.len() > 1 {
        let sizes = grade.sizes.iter().format(", ");
        let n = grade.n;
        write!(
            f,
            "; the file has boards of several sizes ({sizes}), and only {n} is checked"
        )?;
    }
    Ok(())
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "board {} (line {}) is ", self.board, self.line)?;
        match self.flaw {
            Flaw::Invalid(fault) => write!(f, "invalid: {fault}"),
            Flaw::Repeats(earlier) if self.compares_classes => {
                write!(f, "in the class of board {earlier}")
            }
            Flaw::Repeats(earlier) => write!(f, "a duplicate of board {earlier}"),
        }
    }
}
