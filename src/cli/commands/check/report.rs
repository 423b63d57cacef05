//! What `check` has found in one file, as text and as JSON.

use std::fmt;
use std::io::{self, Write};

use itertools::Itertools;
use queensat::Problem;
use queensat::check::{Admitted, Finding, Flaw, FormulaGrade, Grade, ListGrade, Lost, Mark};

use crate::io::console::{Console, printable};
use crate::io::json::object;
use crate::io::json::{Array, Object, vector};
use crate::io::output::Output;
use queensat::internal::counted;

/// A missing solution is shown up to this size.
const LARGEST_SHOWN: usize = 1000;

/// A grade, or why the text is unreadable.
pub struct Graded(pub anyhow::Result<Grade>);

impl Graded {
    /// `None` if there is no verdict to be had.
    pub fn mark(&self) -> Option<Mark> {
        self.0.as_ref().ok().map(Grade::mark)
    }

    pub fn to_json(&self, file: Option<String>, n: Option<usize>) -> Object {
        let (complete, details) = match &self.0 {
            Ok(Grade::List(list)) => (list.is_finished, list_json(list)),
            Ok(Grade::Count(count)) => (
                count.expected.is_some(),
                object! {
                    stated: count.stated,
                    expected: count.expected,
                    line: count.line(),
                    quote: count.quote(),
                },
            ),
            Ok(Grade::Formula(formula)) => (formula.is_finished(), formula_json(formula)),
            Ok(failure) => (false, object! { error: failure.to_string() }),
            Err(error) => (false, object! { error: format!("{error:#}") }),
        };
        let verdict = object! { n: n, ok: self.mark() == Some(Mark::Right), complete: complete };
        Object::default()
            .with_some("file", file)
            .and(verdict)
            .and(details)
    }

    /// How the text was read.
    pub fn write_notes(&self, console: &Console) {
        match &self.0 {
            Ok(Grade::List(list)) => {
                if let Some(first) = list.first_prose_line {
                    let lines = counted(list.prose_lines, "line");
                    console.note(format_args!(
                        "skipped other text on {lines}, starting at line {first}"
                    ));
                }
                if let Some(notation) = list.notation.as_ref().filter(|_| list.invalid > 0) {
                    console.note(format_args!("the boards were read as {notation}"));
                }
            }
            Ok(Grade::Formula(formula)) => formula.notes().for_each(|note| console.note(note)),
            _ => {}
        }
    }

    /// All that was found, and then the verdict.
    pub fn write(&self, problem: &Problem, out: &mut Output) -> io::Result<()> {
        match &self.0 {
            Ok(Grade::List(list)) => write_findings(list, problem, out)?,
            Ok(Grade::Formula(formula)) => formula.write_witnesses(out.has_colour(), out)?,
            _ => {}
        }
        let says_nothing = self.mark() == Some(Mark::Unfinished)
            && matches!(self.0, Ok(Grade::List(_) | Grade::Count(_)));
        if says_nothing {
            Ok(())
        } else {
            writeln!(out, "{self}")
        }
    }
}

/// The verdict, on one line.
impl fmt::Display for Graded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match &self.0 {
            Ok(grade) => printable(grade),
            Err(error) => printable(format_args!("unreadable: {error:#}")),
        })
    }
}

fn formula_json(formula: &FormulaGrade) -> Object {
    let admitted = |bad: &Admitted| {
        let queens = bad
            .queens
            .iter()
            .map(|queen| [queen.row + 1, queen.column + 1]);
        object! { queens: Array(queens), reason: bad.fault.to_string(), summary: &bad.summary }
    };
    let lost = |lost: &Lost| {
        let clauses = lost
            .clauses
            .iter()
            .map(|(line, literals)| object! { line: line, literals: literals });
        object! { board: vector(&lost.solution), clauses: Array(clauses), twin: lost.twin.as_ref().map(vector) }
    };
    object! {
        reason: formula.to_string(),
        admitted: formula.admitted.as_ref().map(admitted),
        lost: formula.lost.as_ref().map(lost),
        numbering: &formula.numbering,
        untidy: &formula.untidy,
        fragile: &formula.fragile,
    }
}

fn write_findings(list: &ListGrade, problem: &Problem, out: &mut Output) -> io::Result<()> {
    let mut unshown = [list.invalid, list.duplicates];
    for finding in &list.findings {
        unshown[usize::from(matches!(finding.flaw, Flaw::Repeats(_)))] -= 1;
        writeln!(out, "{finding}")?;
        if let Some(picture) = finding.picture(problem).filter(|_| out.has_colour()) {
            picture.write(true, out)?;
        }
    }
    for (count, kind) in unshown
        .into_iter()
        .zip(["more invalid board", "more duplicate"])
        .filter(|&(count, _)| count > 0)
    {
        writeln!(out, "and {}", counted(count, kind))?;
    }
    examples(list).try_for_each(|columns| writeln!(out, "missing: {}", columns.iter().format(" ")))
}

fn examples(list: &ListGrade) -> impl Iterator<Item = Vec<usize>> + Clone {
    let boards = list.missing.iter().flat_map(|missing| &missing.examples);
    boards
        .filter(|board| board.n() <= LARGEST_SHOWN)
        .map(vector)
}

fn list_json(list: &ListGrade) -> Object {
    let finding = |&Finding {
                       board, line, flaw, ..
                   }: &Finding| {
        object! { board: board, line: line }.and(match flaw {
            Flaw::Invalid(fault) => object! { kind: "invalid", reason: fault.to_string() },
            Flaw::Repeats(earlier) => object! { kind: "duplicate", of: earlier },
            _ => object! { kind: "other" },
        })
    };
    let missing = list.missing.as_ref();
    object! {
        boards: list.boards,
        valid: list.boards - list.invalid - list.duplicates,
        invalid: list.invalid,
        duplicates: list.duplicates,
        missing: missing.map(|missing| missing.count),
        missing_is_exact: missing.map(|missing| missing.is_exact),
        missing_examples: Array(examples(list)),
        findings: Array(list.findings.iter().map(finding)),
        prose_lines: list.prose_lines,
    }
    .with_some("error", list.unreadable.as_ref())
}
