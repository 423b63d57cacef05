//! Making the public grade of a formula, by putting the findings of its check into words.

use super::witnesses::CLAUSES_SHOWN;
use super::{causes, gaps, implication, numbering, untidy};
use crate::Search;
use crate::board::IndexBase;
use crate::check::formula::{Findings, FormulaGrade};
use crate::check::wording::Wording;
use crate::read::Untidiness;

/// The grade of a formula that was checked against the solutions of `search`. `untidy` has what is
/// untidy in its file, with the lines.
pub fn formula_grade(
    findings: Findings,
    untidy: &[(Untidiness, u64)],
    search: &Search,
    wording: Wording,
) -> FormulaGrade {
    let problem = search.problem();
    let n = problem.n();
    let base = wording.base;

    let fragile = gaps::fragile_pairs(&findings.fragile_pairs(), &findings.numbering, n, base);
    let clause_meanings = clause_meanings(&findings, base);
    let hints = hints(&findings, n, base);
    let admitted_undecided = findings.admitted.undecided();
    let lost_undecided = findings.lost.undecided();

    let mut admitted = findings.admitted.into_witness();
    let mut missing_constraints = Vec::new();
    if let Some(board) = &mut admitted {
        missing_constraints = gaps::missing_constraints(
            &findings.unforbidden,
            board.fault,
            &findings.numbering,
            n,
            base,
        );
        if !missing_constraints.is_empty() {
            board.summary = Some(missing_constraints.join(" "));
        }
    }

    FormulaGrade {
        admitted,
        lost: findings.lost.into_witness(),
        numbering: numbering::describe(&findings.numbering, n),
        untidy: untidy
            .iter()
            .map(|&(kind, line)| untidy::describe(kind, line))
            .collect(),
        fragile,
        missing_constraints,
        clause_meanings,
        is_unsatisfiable: findings.is_unsatisfiable,
        hints,
        other_size: findings.other_size,
        admitted_undecided,
        lost_undecided,
        guess: numbering::describe_guess(&findings.numbering, n),
        is_in_doubt: findings.is_in_doubt,
        was_review_stopped: findings.was_review_stopped,
        is_numbering_obvious: findings.numbering.is_usual() && problem.is_plain(),
        problem: problem.clone(),
        unique: search.settings.unique,
        wording,
    }
}

/// What each clause says about the board, for the clauses that are shown in full.
fn clause_meanings(findings: &Findings, base: IndexBase) -> Vec<String> {
    let shown_clauses = findings.blamed.iter().take(CLAUSES_SHOWN);
    shown_clauses
        .map(|clause| implication::describe(clause, base))
        .collect()
}

/// A hint for each common mistake that was found in the formula of an n×n board.
fn hints(findings: &Findings, n: usize, base: IndexBase) -> Vec<String> {
    // Under the wrong size, any formula has traces of mistakes.
    if findings.other_size.is_some() {
        return Vec::new();
    }

    findings
        .causes
        .iter()
        .map(|cause| causes::describe(cause, &findings.numbering, n, base))
        .collect()
}
