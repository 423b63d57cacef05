//! What `check` has found, as text and as JSON.

use std::fmt;
use std::io::{self, Write};

use itertools::Itertools;
use queensat::Solution;
use queensat::internal::check::{Flaw, Missing};
use serde_json::{Value, json};

use crate::console::counted;

/// A missing solution is shown up to this size.
const LARGEST_SHOWN: usize = 1000;

/// One flawed board.
#[derive(Clone, Copy)]
pub struct Finding {
    /// Its place in the list, from 1.
    pub board: u64,
    pub line: u64,
    pub flaw: Flaw,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "board {} (line {}) ", self.board, self.line)?;
        match self.flaw {
            Flaw::Invalid(fault) => write!(f, "is invalid: {fault}"),
            Flaw::Repeats(earlier) => write!(f, "is a duplicate of board {earlier}"),
        }
    }
}

impl Finding {
    fn to_json(self) -> Value {
        let Finding { board, line, flaw } = self;
        match flaw {
            Flaw::Invalid(fault) => {
                json!({ "board": board, "line": line, "kind": "invalid", "reason": fault.to_string() })
            }
            Flaw::Repeats(earlier) => {
                json!({ "board": board, "line": line, "kind": "duplicate", "of": earlier })
            }
        }
    }
}

#[derive(Default)]
pub struct Verdict {
    n: usize,
    wants_all: bool,
    pub boards: u64,
    pub solutions: u64,
    pub invalid: u64,
    duplicates: u64,
    findings: Vec<Finding>,
    pub missing: Option<Missing>,
    pub is_finished: bool,
}

impl Verdict {
    pub fn new(n: usize, wants_all: bool) -> Self {
        Verdict {
            n,
            wants_all,
            ..Verdict::default()
        }
    }

    /// Counts a finding, and keeps it for the JSON if `keep` is set.
    pub fn add(&mut self, finding: Finding, keep: bool) {
        match finding.flaw {
            Flaw::Invalid(_) => self.invalid += 1,
            Flaw::Repeats(_) => self.duplicates += 1,
        }
        self.findings.extend(keep.then_some(finding));
    }

    pub fn has_failed(&self) -> bool {
        self.invalid + self.duplicates > 0
            || self
                .missing
                .as_ref()
                .is_some_and(|missing| missing.count > 0)
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        self.examples()
            .try_for_each(|columns| writeln!(out, "missing: {}", columns.iter().format(" ")))?;
        let boards = counted(self.boards, "board");
        if self.has_failed() {
            write!(
                out,
                "failed: {boards}, {} invalid, {}",
                self.invalid,
                counted(self.duplicates, "duplicate")
            )?;
            if let Some(Missing {
                count, is_exact, ..
            }) = &self.missing
            {
                write!(
                    out,
                    ", {}{} missing",
                    if *is_exact { "" } else { "at least " },
                    counted(*count, "solution")
                )?;
            }
            return writeln!(out);
        }
        match (self.is_finished, self.boards, self.wants_all) {
            (false, ..) => Ok(()),
            (true, 0, _) => writeln!(
                out,
                "ok: the list is empty, and the problem has no solution"
            ),
            (true, _, true) => writeln!(
                out,
                "ok: {boards}, all valid and different, and no solution is missing"
            ),
            (true, _, false) => writeln!(out, "ok: {boards}, all valid and different"),
        }
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let summary = json!({
            "n": self.n,
            "ok": self.is_finished && !self.has_failed(),
            "complete": self.is_finished,
            "boards": self.boards,
            "valid": self.solutions,
            "invalid": self.invalid,
            "duplicates": self.duplicates,
            "missing": self.missing.as_ref().map(|missing| missing.count),
            "missing_is_exact": self.missing.as_ref().map(|missing| missing.is_exact),
            "missing_examples": self.examples().collect_vec(),
        });
        // Millions of findings would take gigabytes as one value, so they follow one by one.
        let summary = summary.to_string();
        let findings = self
            .findings
            .iter()
            .map(|finding| finding.to_json())
            .format(",");
        writeln!(
            out,
            "{},\"findings\":[{findings}]}}",
            &summary[..summary.len() - 1]
        )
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
}
