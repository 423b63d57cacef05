//! `Tester::fuzz` on simple solvers: what it finds first, how it shrinks, and what it reports.

use std::time::Duration;

use queensat::solver::{Cnf, Fuzz, FuzzReport, SolverAnswer, Status, Tester};

use crate::dpll::{self, Mistake};

fn answer(cnf: &Cnf, mistake: Option<Mistake>) -> SolverAnswer {
    if cnf.variables() > dpll::MOST_VARIABLES {
        return SolverAnswer::Unknown;
    }
    dpll::solve(cnf, mistake).map_or(SolverAnswer::Unsatisfiable, SolverAnswer::Model)
}

fn fuzz(solve: impl FnMut(&Cnf) -> SolverAnswer, seed: u64) -> FuzzReport {
    let settings = Fuzz::for_time(Duration::MAX).cases(200).seed(seed);
    Tester::function(solve).fuzz(settings).unwrap()
}

#[track_caller]
fn assert_has_small_ordinary_bug(report: &FuzzReport, mistake: Mistake) {
    let failure = report
        .failure
        .as_ref()
        .unwrap_or_else(|| panic!("{mistake:?}"));
    assert_eq!(failure.attempt.status, Status::Wrong, "{mistake:?}");
    assert_eq!(failure.feature, None, "{mistake:?}");
    assert!(
        failure.formula.clauses().len() <= 10,
        "{mistake:?}\n{report}"
    );
}

#[test]
fn typical_bugs_are_found_and_shrunk() {
    for mistake in [&dpll::IN_VERDICTS[..], &dpll::IN_MODELS].concat() {
        for seed in 0..3 {
            let report = fuzz(|cnf| answer(cnf, Some(mistake)), seed);
            assert_has_small_ordinary_bug(&report, mistake);
        }
    }
}

#[test]
fn wrong_verdicts_are_found_and_shrunk_without_models() {
    for mistake in dpll::IN_VERDICTS {
        let verdict = |cnf: &Cnf| match answer(cnf, Some(mistake)) {
            SolverAnswer::Model(_) => SolverAnswer::Satisfiable,
            other => other,
        };
        for seed in 0..3 {
            assert_has_small_ordinary_bug(&fuzz(verdict, seed), mistake);
        }
    }
}

#[test]
fn half_of_the_first_formulas_are_unsatisfiable_and_all_are_small_and_ordinary() {
    let mut formulas = Vec::new();
    let solve = |cnf: &Cnf| {
        formulas.push(cnf.clone());
        answer(cnf, None)
    };
    let settings = Fuzz::for_time(Duration::MAX).cases(24).tidy(true);
    let report = Tester::function(solve).fuzz(settings).unwrap();

    assert_eq!((report.satisfiable, report.unsatisfiable), (12, 12));
    for formula in formulas {
        assert!((1..=30).contains(&formula.variables()), "{formula}");
        assert!(formula.clauses().all(|clause| !clause.is_empty()));
        assert_eq!(
            formula.to_string().lines().count(),
            1 + formula.clauses().len()
        );
    }
}

#[test]
fn each_unusual_feature_that_fails_is_listed_once_and_the_test_goes_on() {
    let solve = |cnf: &Cnf| {
        let text = cnf.to_string();
        let after_header = text
            .lines()
            .skip_while(|line| !line.starts_with('p'))
            .nth(1);
        let has_late_comment = after_header.is_some_and(|line| line.starts_with('c'));

        assert!(cnf.clauses().len() > 0, "no clause");
        assert!(
            !has_late_comment && text.matches("p cnf").count() == 1,
            "bad comment"
        );
        answer(cnf, None)
    };
    let report = fuzz(solve, 0);

    let failures = report.unusual_failures.iter();
    let features: Vec<&str> = failures
        .filter_map(|failure| failure.feature.as_deref())
        .collect();
    assert_eq!(
        features,
        [
            "no clauses",
            "a comment after the header",
            "`p cnf` inside a comment"
        ]
    );
    assert_eq!(
        report.failure.unwrap().feature.as_deref(),
        Some("no clauses")
    );
    assert_eq!(
        report.satisfiable + report.unsatisfiable + report.dropped,
        200 - 3
    );
}

#[test]
fn a_bug_in_the_logic_comes_before_one_with_an_empty_formula() {
    let solve = |cnf: &Cnf| {
        assert!(cnf.clauses().len() > 0, "no clause");
        answer(cnf, Some(Mistake::OneBranchOnly))
    };
    assert_has_small_ordinary_bug(&fuzz(solve, 0), Mistake::OneBranchOnly);
}

#[test]
fn shrinking_does_not_turn_one_kind_of_wrong_answer_into_another() {
    let solve = |cnf: &Cnf| match cnf.clauses().len() {
        ..4 => SolverAnswer::Model(vec![1, -1]),
        _ => SolverAnswer::Unsatisfiable,
    };

    let failure = fuzz(solve, 0).failure.unwrap();
    assert_eq!(failure.formula.clauses().len(), 4);
    assert!(
        failure
            .attempt
            .reason
            .contains("says that the formula is unsatisfiable")
    );
}

#[test]
fn a_fresh_formula_is_tried_when_no_part_of_the_first_can_be_dropped() {
    // The solver fails on its first large formula, but on no other formula with many clauses.
    let mut first_large = None;
    let solve = |cnf: &Cnf| {
        if first_large.is_none() && cnf.clauses().len() > 60 {
            first_large = Some(cnf.clone());
        }
        let is_small_trigger = cnf.variables() == 3 && cnf.clauses().len() == 8;
        if let Some(large) = &first_large {
            assert!(cnf != large && !is_small_trigger, "the bug");
        }
        answer(cnf, None)
    };

    let failure = fuzz(solve, 0).failure.unwrap();
    assert_eq!(failure.formula.clauses().len(), 8);
}

#[test]
fn a_weak_test_comes_with_a_warning() {
    let gives_up_without_model = |cnf: &Cnf| match answer(cnf, None) {
        SolverAnswer::Unsatisfiable => SolverAnswer::Unknown,
        other => other,
    };
    let settings = Fuzz::for_time(Duration::MAX).cases(10).tidy(true);
    let report = Tester::function(gives_up_without_model)
        .fuzz(settings)
        .unwrap();

    let text = report.to_string();
    assert!(text.contains("finished no unsatisfiable formula"), "{text}");
    assert!(text.contains("finished only 5 ordinary formulas"), "{text}");
}
