//! What `check` has found in one file, as text and as JSON.

use std::fmt;
use std::io::{self, Write};

use itertools::Itertools;
use queensat::Solution;
use queensat::internal::check::{Flaw, Missing};
use serde::{Serialize, Serializer};

use crate::console::counted;

/// A missing solution is shown up to this size.
const LARGEST_SHOWN: usize = 1000;

/// The text names so many faults of each kind, and counts the rest.
pub const FAULTS_SHOWN: u64 = 10;

/// How one file has fared, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Right,
    Unfinished,
    Unreadable,
    Wrong,
}

pub enum Grade {
    List(ListGrade),
    Count {
        stated: u128,
        expected: Option<u128>,
    },
    Unreadable(anyhow::Error),
}

/// One flawed board.
#[derive(Clone, Copy)]
pub struct Finding {
    /// Its place in the list, from 1.
    pub board: u64,
    pub line: u64,
    pub flaw: Flaw,
}

#[derive(Default)]
pub struct ListGrade {
    pub n: usize,
    pub wants_all: bool,
    pub unique: bool,
    pub boards: u64,
    pub solutions: u64,
    pub invalid: u64,
    pub duplicates: u64,
    /// All of them for JSON, and otherwise the first few of each kind.
    pub findings: Vec<Finding>,
    pub missing: Option<Missing>,
    pub prose_lines: u64,
    pub sizes: Vec<usize>,
    pub is_finished: bool,
    /// Whether a board of the right shape has shown that the notation is the file's.
    pub is_borne_out: bool,
    /// Why the rest of the file cannot be read, after a finding.
    pub unreadable: Option<String>,
}

impl Grade {
    pub fn mark(&self) -> Mark {
        match self {
            Grade::List(list) if list.has_failed() => Mark::Wrong,
            Grade::List(list) if list.is_finished => Mark::Right,
            Grade::List(_) | Grade::Count { expected: None, .. } => Mark::Unfinished,
            Grade::Count { stated, expected } if Some(*stated) == *expected => Mark::Right,
            Grade::Count { .. } => Mark::Wrong,
            Grade::Unreadable(_) => Mark::Unreadable,
        }
    }

    /// Whether the file has been judged to its end.
    pub fn is_finished(&self) -> bool {
        !matches!(
            self,
            Grade::List(ListGrade {
                is_finished: false,
                unreadable: None,
                ..
            }) | Grade::Count { expected: None, .. }
        )
    }

    pub fn to_json<'a>(&'a self, file: Option<&'a str>, n: Option<usize>) -> impl Serialize {
        let details = match self {
            Grade::List(list) => DetailsJson::List {
                boards: list.boards,
                valid: list.solutions,
                invalid: list.invalid,
                duplicates: list.duplicates,
                missing: list.missing.as_ref().map(|missing| missing.count),
                missing_is_exact: list.missing.as_ref().map(|missing| missing.is_exact),
                missing_examples: list.examples().collect(),
                findings: &list.findings,
                prose_lines: list.prose_lines,
                error: list.unreadable.as_deref(),
            },
            &Grade::Count { stated, expected } => DetailsJson::Count { stated, expected },
            Grade::Unreadable(error) => DetailsJson::Unreadable {
                error: format!("{error:#}"),
            },
        };
        let complete = self.is_finished()
            && !matches!(
                self,
                Grade::Unreadable(_)
                    | Grade::List(ListGrade {
                        unreadable: Some(_),
                        ..
                    })
            );
        GradeJson {
            file,
            n,
            ok: self.mark() == Mark::Right,
            complete,
            details,
        }
    }
}

/// The verdict, on one line.
impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            _ if self.mark() == Mark::Unfinished => f.write_str("unfinished"),
            Grade::List(list) if list.has_failed() => list.write_failure(f),
            Grade::List(list) => {
                let boards = counted(list.boards, "board");
                match (list.boards, list.unique, list.wants_all) {
                    (0, ..) => {
                        f.write_str("ok: the list is empty, and the problem has no solution")
                    }
                    (_, true, _) => write!(f, "ok: {boards}, all valid, and one of each class"),
                    (.., true) => write!(
                        f,
                        "ok: {boards}, all valid and different, and no solution is missing"
                    ),
                    (.., false) => write!(f, "ok: {boards}, all valid and different"),
                }
            }
            Grade::Count {
                stated,
                expected: Some(expected),
            } if stated != expected => {
                write!(
                    f,
                    "failed: the text says {stated}, but the count is {expected}"
                )
            }
            Grade::Count { stated, .. } => write!(f, "ok: {stated} is the count"),
            Grade::Unreadable(error) => write!(f, "unreadable: {error:#}"),
        }
    }
}

impl ListGrade {
    /// Counts a finding, and returns whether it is among the first of its kind.
    pub fn count(&mut self, flaw: Flaw) -> bool {
        let of_its_kind = match flaw {
            Flaw::Invalid(_) => &mut self.invalid,
            Flaw::Repeats(_) => &mut self.duplicates,
        };
        *of_its_kind += 1;
        *of_its_kind <= FAULTS_SHOWN
    }

    fn has_failed(&self) -> bool {
        self.invalid + self.duplicates > 0
            || self
                .missing
                .as_ref()
                .is_some_and(|missing| missing.count > 0)
    }

    /// What comes between the findings and the verdict.
    pub fn write_remarks(&self, out: &mut impl Write) -> io::Result<()> {
        for (count, kind) in [
            (self.invalid, "more invalid board"),
            (self.duplicates, "more duplicate"),
        ] {
            if count > FAULTS_SHOWN {
                writeln!(out, "and {}", counted(count - FAULTS_SHOWN, kind))?;
            }
        }
        self.examples()
            .try_for_each(|columns| writeln!(out, "missing: {}", columns.iter().format(" ")))
    }

    fn write_failure(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boards = counted(self.boards, "board");
        write!(
            f,
            "failed: {boards}, {} invalid, {}",
            self.invalid,
            counted(self.duplicates, "duplicate")
        )?;
        if let Some(Missing {
            count, is_exact, ..
        }) = &self.missing
        {
            let missing = counted(
                *count,
                if self.unique {
                    "symmetry class"
                } else {
                    "solution"
                },
            );
            write!(
                f,
                ", {}{missing} missing",
                if *is_exact { "" } else { "at least " }
            )?;
        }
        if let Some(error) = &self.unreadable {
            write!(f, "; the rest is unreadable: {error}")?;
        }
        if self.sizes.len() > 1 {
            write!(
                f,
                "; the file has boards of several sizes ({}), and only {} is checked",
                self.sizes.iter().format(", "),
                self.n
            )?;
        }
        Ok(())
    }

    /// The missing solutions that are shown, as vectors from 1.
    fn examples(&self) -> impl Iterator<Item = Vec<usize>> {
        let vector = |solution: &Solution| solution.columns().map(|column| column + 1).collect();
        self.missing
            .iter()
            .flat_map(|missing| &missing.examples)
            .filter(|_| self.n <= LARGEST_SHOWN)
            .map(vector)
    }

    pub fn describe(&self, Finding { board, line, flaw }: Finding) -> String {
        match flaw {
            Flaw::Invalid(fault) => format!("board {board} (line {line}) is invalid: {fault}"),
            Flaw::Repeats(earlier) if self.unique => {
                format!("board {board} (line {line}) is in the class of board {earlier}")
            }
            Flaw::Repeats(earlier) => {
                format!("board {board} (line {line}) is a duplicate of board {earlier}")
            }
        }
    }
}

#[derive(Serialize)]
struct GradeJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    n: Option<usize>,
    ok: bool,
    complete: bool,
    #[serde(flatten)]
    details: DetailsJson<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum DetailsJson<'a> {
    List {
        boards: u64,
        valid: u64,
        invalid: u64,
        duplicates: u64,
        missing: Option<u128>,
        missing_is_exact: Option<bool>,
        missing_examples: Vec<Vec<usize>>,
        findings: &'a [Finding],
        prose_lines: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<&'a str>,
    },
    Count {
        stated: u128,
        expected: Option<u128>,
    },
    Unreadable {
        error: String,
    },
}

#[derive(Serialize)]
struct FindingJson {
    board: u64,
    line: u64,
    #[serde(flatten)]
    flaw: FlawJson,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum FlawJson {
    Invalid { reason: String },
    Duplicate { of: u64 },
}

/// One at a time, since the texts of millions would take gigabytes.
impl Serialize for Finding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let flaw = match self.flaw {
            Flaw::Invalid(fault) => FlawJson::Invalid {
                reason: fault.to_string(),
            },
            Flaw::Repeats(of) => FlawJson::Duplicate { of },
        };
        FindingJson {
            board: self.board,
            line: self.line,
            flaw,
        }
        .serialize(serializer)
    }
}
