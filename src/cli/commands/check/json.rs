//! What `check` has found in one text, as JSON. Rows and columns count from 1.

use queensat::check::{Admitted, CountGrade, Finding, Flaw, FormulaGrade, Grade, ListGrade, Lost};
use queensat::internal::{formula_hints, total_of};

use super::graded::{Graded, Outcome, missing_examples};
use super::status::Status;
use super::subject::Subject;
use crate::cli::io::json::{Array, Object, object, vector};

/// The object for one text. `subject` is `None` for an error that is not about one text, such as
/// an unreadable problem.
pub fn of_graded(graded: &Graded, subject: Option<&Subject>) -> Object {
    let verdict = object! {
        n: subject.map(|subject| subject.problem.n()),
        ok: graded.status() == Status::Ok,
        complete: graded.grade().is_some_and(is_complete),
    };
    let details = match &graded.outcome {
        Outcome::Read(grade) => of_grade(grade),
        Outcome::Unreadable(error) => object! { error: format!("{error:#}") },
        Outcome::Skipped { .. } => object! { error: graded.verdict(), skipped: true },
        Outcome::WrongExitCode(_) | Outcome::Unconfirmed => object! { error: graded.verdict() },
    };
    let summary = object! { status: graded.status().name(), seconds: graded.seconds() };

    Object::default()
        .with_some(
            "file",
            subject.and_then(|subject| subject.file_field.as_ref()),
        )
        .and(verdict)
        .and(details)
        .and(summary)
}

/// Whether the check has come to its end, whatever it has found.
fn is_complete(grade: &Grade) -> bool {
    match grade {
        Grade::List(list) => list.is_finished,
        Grade::Count(count) => count.expected.is_some(),
        Grade::Formula(formula) => formula.is_finished(),
        _ => false,
    }
}

fn of_grade(grade: &Grade) -> Object {
    match grade {
        Grade::List(list) => of_list(list),
        Grade::Count(count) => of_count(count),
        Grade::Formula(formula) => of_formula(formula),
        // The program has crashed, or has run out of time.
        failure => object! { error: failure.to_string() },
    }
}

fn of_list(list: &ListGrade) -> Object {
    let missing = list.missing.as_ref();
    let json = object! {
        boards: list.boards,
        valid: list.boards - list.invalid - list.duplicates,
        invalid: list.invalid,
        duplicates: list.duplicates,
        missing: missing.map(|missing| missing.count),
        missing_is_exact: missing.map(|missing| missing.is_exact),
        missing_examples: Array(missing_examples(list)),
        findings: Array(list.findings.iter().map(of_finding)),
        prose_lines: list.prose_lines,
    };
    let total = total_of(list).map(of_count).unwrap_or_default();
    json.and(total).with_some("error", list.unreadable.as_ref())
}

fn of_finding(finding: &Finding) -> Object {
    let place = object! { board: finding.board, line: finding.line };
    let flaw = match finding.flaw {
        Flaw::Invalid(fault) => object! { kind: "invalid", reason: fault.to_string() },
        Flaw::Repeats(earlier) => object! { kind: "duplicate", of: earlier },
    };
    place.and(flaw)
}

fn of_count(count: &CountGrade) -> Object {
    object! {
        stated: count.stated,
        expected: count.expected,
        line: count.line(),
        quote: count.quote(),
    }
}

fn of_formula(formula: &FormulaGrade) -> Object {
    object! {
        reason: formula.to_string(),
        admitted: formula.admitted.as_ref().map(of_admitted),
        lost: formula.lost.as_ref().map(of_lost),
        numbering: &formula.numbering,
        untidy: &formula.untidy,
        fragile: &formula.fragile,
        hints: formula_hints(formula),
    }
}

/// A board that the formula allows, although it is not a solution.
fn of_admitted(admitted: &Admitted) -> Object {
    let queens = admitted
        .queens
        .iter()
        .map(|queen| [queen.row + 1, queen.column + 1]);
    object! {
        queens: Array(queens),
        reason: admitted.fault.to_string(),
        summary: &admitted.summary,
    }
}

/// A solution that the formula excludes.
fn of_lost(lost: &Lost) -> Object {
    let clauses = lost
        .clauses
        .iter()
        .map(|(line, literals)| object! { line: line, literals: literals });
    object! {
        board: vector(&lost.solution),
        clauses: Array(clauses),
        twin: lost.twin.as_ref().map(vector),
    }
}
