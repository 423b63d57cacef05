//! `Tester::fuzz` on a solver with planted bugs.

use std::time::Duration;

use queensat::Task;
use queensat::solver::{Fuzz, Tester};

use crate::planted::{self, Bug, tester};

fn cases(cases: u64) -> Fuzz {
    Fuzz::for_time(Duration::MAX).cases(cases)
}

#[test]
fn a_bug_in_the_parser_or_in_loading_shrinks_to_five_clauses() {
    for (index, bug) in planted::IN_READING.into_iter().enumerate() {
        for seed in 0..3 {
            let failure = tester(Some(bug), Task::One)
                .fuzz(cases(200).seed(seed))
                .unwrap()
                .failure
                .unwrap_or_else(|| panic!("{bug:?}"));
            assert!(failure.formula.clauses().len() <= 5, "{bug:?}: {failure:?}");
            assert_eq!(failure.layout.is_some(), index < 5, "{bug:?}: {failure:?}");
        }
    }
}

#[test]
fn each_bug_in_the_search_or_in_listing_is_found() {
    let searching = planted::IN_SEARCH.map(|bug| (bug, Task::One));
    for (bug, task) in searching
        .into_iter()
        .chain(planted::IN_LISTING.map(|bug| (bug, Task::All)))
    {
        let report = planted::tester_without_shrinking(Some(bug), task)
            .fuzz(cases(1000))
            .unwrap();
        assert!(report.failure.is_some(), "{bug:?}: {report:?}");
    }
}

#[test]
fn a_sound_solver_is_not_blamed() {
    for &task in Task::ALL {
        let report = tester(None, task).fuzz(cases(150).seed(1)).unwrap();
        assert!(
            report.failure.is_none() && report.satisfiable > 30 && report.unsatisfiable > 30,
            "{report:?}"
        );
    }
}

#[test]
fn tidy_formulas_provoke_no_bug_of_untidiness() {
    for bug in [
        Bug::LineEndEndsAClause,
        Bug::RepeatedLiteralIsATautology,
        Bug::EmptyClauseIsSkipped,
    ] {
        assert!(
            tester(Some(bug), Task::One)
                .fuzz(cases(60).tidy(true))
                .unwrap()
                .failure
                .is_none(),
            "{bug:?}"
        );
    }
}

#[test]
fn the_cases_are_the_same_for_a_seed_and_get_easier_for_a_slow_solver() {
    let sizes = |seed| {
        let mut sizes = Vec::new();
        let report = Tester::closure(|cnf| {
            sizes.push(cnf.clauses().len());
            if cnf.clauses().len() > 200 {
                "s UNKNOWN\n".into()
            } else {
                planted::solve(&cnf.to_string(), None, Task::One).0
            }
        })
        .fuzz(cases(600).seed(seed));
        assert!(report.unwrap().dropped > 0);
        sizes
    };
    let first = sizes(1);
    assert!(first == sizes(1) && first != sizes(2));
    assert!(first[400..].iter().all(|&clauses| clauses <= 200));
}
