//! A cross-check must fail when an engine is wrong. These tests give it an engine with a bug.

use std::ops::ControlFlow;

use super::compare::compare;
use super::side::Side;
use crate::{Engine, Error, Outcome, Problem, Search, Solution};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bug {
    /// The first board is left out.
    DropsABoard,
    /// Each board after the first is replaced by the one before it, so the count stays correct.
    ListsOneBoardForAnother,
    CountsOneMore,
}

/// A correct search whose results are changed by a bug.
struct Faulty<'a> {
    search: Search<'a>,
    bug: Bug,
}

impl Faulty<'_> {
    fn miscount(&self, count: u128) -> u128 {
        if self.bug == Bug::CountsOneMore {
            count + 1
        } else {
            count
        }
    }
}

impl Side for Faulty<'_> {
    fn name(&self) -> String {
        self.search.name()
    }

    fn list(&self, visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>) -> Result<Outcome, Error> {
        let mut latest = None;
        Side::list(&self.search, &mut |solution| {
            let previous = latest.replace(solution.clone());
            match (self.bug, previous) {
                (Bug::DropsABoard, None) => ControlFlow::Continue(()),
                (Bug::ListsOneBoardForAnother, Some(previous)) => visit(&previous),
                _ => visit(solution),
            }
        })
    }

    fn count_solutions(&self) -> Result<u128, Error> {
        Ok(self.miscount(self.search.count_solutions()?))
    }

    fn count_classes(&self) -> Result<u128, Error> {
        Ok(self.miscount(self.search.count_classes()?))
    }
}

/// The mismatches that a cross-check of the 4×4 board finds if the `sat` engine has `bug`.
fn report_with(bug: Bug) -> String {
    let problem = Problem::new(4).unwrap();
    let search = Search::new(&problem);
    let faulty = Faulty {
        search: search.clone().engine(Engine::Sat),
        bug,
    };

    let comparison = compare(&search, &[faulty]).unwrap();
    assert!(!comparison.agrees());
    comparison.mismatches().join("\n")
}

#[test]
fn a_dropped_board_is_named() {
    assert!(
        report_with(Bug::DropsABoard)
            .contains("the board 2 4 1 3 was found by unsplit but not by sat")
    );
}

#[test]
fn a_wrong_list_of_the_right_length_is_caught() {
    let report = report_with(Bug::ListsOneBoardForAnother);
    assert!(
        report.contains("the board 3 1 4 2 was found by unsplit but not by sat"),
        "{report}"
    );
    assert!(
        report.contains("the board 2 4 1 3 was found twice by sat"),
        "{report}"
    );
}

#[test]
fn a_wrong_count_is_set_against_the_published_one() {
    assert!(
        report_with(Bug::CountsOneMore)
            .contains("classes differ: unsplit 1, sat 2, OEIS A002562 1")
    );
}
