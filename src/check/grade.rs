//! What a check of a list or of a count has found. Each grade is displayed as its verdict.

use std::fmt;

use itertools::Itertools;

use super::{Flaw, Missing, Tally};
use crate::read::{Candidate, Statement};
use crate::text::counted;
use crate::write::Picture;
use crate::{Problem, Square};

/// A wrong board keeps its queens up to this size, to be drawn.
const LARGEST_DRAWN: usize = 32;

/// What a grade comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// All of it has been shown to be right.
    Right,
    /// Nothing is wrong so far, but the check has not come to its end.
    Unfinished,
    /// Something is wrong.
    Wrong,
}

/// One flawed board of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its place in the list, from 1.
    pub board: u64,
    /// The line on which it begins.
    pub line: u64,
    /// What is wrong with it.
    pub flaw: Flaw,
    is_of_class: bool,
    queens: Vec<Square>,
}

/// The grade of [`Checker::list`](super::Checker::list).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListGrade {
    /// The boards in the list.
    pub boards: u64,
    /// Those that are no solution.
    pub invalid: u64,
    /// Those that repeat an earlier one, or its class.
    pub duplicates: u64,
    /// The first of both kinds.
    pub findings: Vec<Finding>,
    /// The solutions that it lacks, if they were looked for.
    pub missing: Option<Missing>,
    /// The notation that it was read in, in words.
    pub notation: Option<String>,
    /// The lines that were taken as prose.
    pub prose_lines: u64,
    /// The first of them.
    pub first_prose_line: Option<u64>,
    /// Why the rest of the text cannot be read, after a finding.
    pub unreadable: Option<String>,
    /// Whether it was checked to its end.
    pub is_finished: bool,
    pub(super) n: usize,
    pub(super) wants_all: bool,
    pub(super) unique: bool,
    pub(super) sizes: Vec<usize>,
}

/// The grade of [`Checker::count`](super::Checker::count).
///
/// Two grades are equal if their numbers are, whichever lines those were read from.
#[derive(Clone, Copy, Debug, Eq)]
#[non_exhaustive]
pub struct CountGrade {
    /// What the text says.
    pub stated: u128,
    /// The true count; `None` if counting was stopped.
    pub expected: Option<u128>,
    pub(super) source: Statement,
}

impl Finding {
    /// The board with its fault marked, if it is one of the first ten invalid ones and can be drawn.
    pub fn picture<'a>(&self, problem: &'a Problem) -> Option<Picture<'a>> {
        match self.flaw {
            Flaw::Invalid(fault) if !self.queens.is_empty() => Some(
                Picture::of(problem)
                    .with_queens(self.queens.clone())
                    .showing(fault),
            ),
            _ => None,
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "board {} (line {}) is ", self.board, self.line)?;
        match self.flaw {
            Flaw::Invalid(fault) => write!(f, "invalid: {fault}"),
            Flaw::Repeats(earlier) if self.is_of_class => {
                write!(f, "in the class of board {earlier}")
            }
            Flaw::Repeats(earlier) => write!(f, "a duplicate of board {earlier}"),
        }
    }
}

impl ListGrade {
    /// What it comes to.
    pub fn mark(&self) -> Mark {
        let lacks_some = self
            .missing
            .as_ref()
            .is_some_and(|missing| missing.count > 0);
        match (
            self.invalid + self.duplicates > 0 || lacks_some,
            self.is_finished,
        ) {
            (true, _) => Mark::Wrong,
            (false, true) => Mark::Right,
            (false, false) => Mark::Unfinished,
        }
    }

    pub(super) fn add(&mut self, tally: &mut Tally, board: &Candidate, kept: u64) {
        self.boards += 1;
        let Some(flaw) = tally.add(board) else { return };
        let is_drawn = self.n <= LARGEST_DRAWN && self.invalid < 10;
        let of_its_kind = match flaw {
            Flaw::Invalid(_) => &mut self.invalid,
            Flaw::Repeats(_) => &mut self.duplicates,
        };
        *of_its_kind += 1;
        if *of_its_kind <= kept {
            let queens = if is_drawn {
                board.squares()
            } else {
                Vec::new()
            };
            self.findings.push(Finding {
                board: self.boards,
                line: board.line,
                flaw,
                is_of_class: self.unique,
                queens,
            });
        }
    }
}

impl fmt::Display for ListGrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boards = counted(self.boards, "board");
        match self.mark() {
            Mark::Unfinished => return f.write_str("unfinished"),
            Mark::Right if self.boards == 0 => {
                return f.write_str("ok: the list is empty, and the problem has no solution");
            }
            Mark::Right if self.unique => {
                return write!(f, "ok: {boards}, all valid, and one of each class");
            }
            Mark::Right => {
                let whole = if self.wants_all {
                    ", and no solution is missing"
                } else {
                    ""
                };
                return write!(f, "ok: {boards}, all valid and different{whole}");
            }
            Mark::Wrong => {}
        }
        let duplicates = counted(self.duplicates, "duplicate");
        write!(
            f,
            "failed: {boards}, {} invalid, {duplicates}",
            self.invalid
        )?;
        if let Some(missing) = &self.missing {
            let bound = if missing.is_exact { "" } else { "at least " };
            let kind = if self.unique {
                "symmetry class"
            } else {
                "solution"
            };
            write!(f, ", {bound}{} missing", counted(missing.count, kind))?;
        }
        if let Some(cause) = &self.unreadable {
            write!(f, "; the rest is unreadable: {cause}")?;
        }
        if self.sizes.len() > 1 {
            let sizes = self.sizes.iter().format(", ");
            write!(
                f,
                "; the file has boards of several sizes ({sizes}), and only {} is checked",
                self.n
            )?;
        }
        Ok(())
    }
}

impl CountGrade {
    /// What it comes to.
    pub fn mark(&self) -> Mark {
        match self.expected {
            None => Mark::Unfinished,
            Some(count) if count == self.stated => Mark::Right,
            Some(_) => Mark::Wrong,
        }
    }

    /// The number of the line that the count was read from, counted from 1.
    pub fn line(&self) -> u64 {
        self.source.line
    }

    /// The text of the line that the count was read from. A long line is cut to the part around the count.
    pub fn quote(&self) -> &str {
        &self.source.quote
    }
}

impl PartialEq for CountGrade {
    fn eq(&self, other: &Self) -> bool {
        self.stated == other.stated && self.expected == other.expected
    }
}

impl fmt::Display for CountGrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stated = self.stated;
        match self.expected {
            None => return f.write_str("unfinished"),
            Some(count) if count == stated => write!(f, "ok: {count} is the count")?,
            Some(count) => write!(
                f,
                "failed: the text says {stated}, but the count is {count}"
            )?,
        }
        write!(f, " (line {}: \"{}\")", self.line(), self.quote())
    }
}
