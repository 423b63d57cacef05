//! A cross-check must fail when an engine is wrong.

use super::*;

#[derive(Clone, Copy)]
enum Bug {
    DropsABoard,
    /// The count stays right.
    ListsOneBoardForAnother,
    CountsOneMore,
}

struct Faulty<'a>(Search<'a>, Bug);

impl Side for Faulty<'_> {
    fn name(&self) -> String {
        self.0.name()
    }

    fn list(&self, visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>) -> Result<Outcome, Error> {
        let mut previous = None;
        Side::list(
            &self.0,
            &mut |solution| match (self.1, previous.replace(solution.clone())) {
                (Bug::DropsABoard, None) => ControlFlow::Continue(()),
                (Bug::ListsOneBoardForAnother, Some(previous)) => visit(&previous),
                _ => visit(solution),
            },
        )
    }

    fn count(&self, unique: bool) -> Result<Count, Error> {
        let count = Side::count(&self.0, unique)?.complete().unwrap();
        Ok(Count::Complete(
            count + u128::from(matches!(self.1, Bug::CountsOneMore)),
        ))
    }
}

fn report_with(bug: Bug) -> String {
    let problem = Problem::new(4).unwrap();
    let search = Search::new(&problem);
    let comparison = compare(&search, &[Faulty(search.clone().engine(Engine::Sat), bug)]).unwrap();
    assert!(!comparison.agrees());
    comparison.mismatches().join("\n")
}

#[test]
fn a_dropped_board_is_named() {
    assert!(
        report_with(Bug::DropsABoard)
            .contains("the board 2 4 1 3 was found by unsplit and not by sat")
    );
}

#[test]
fn a_wrong_list_of_the_right_length_is_caught() {
    let report = report_with(Bug::ListsOneBoardForAnother);
    assert!(
        report.contains("the board 3 1 4 2 was found by unsplit and not by sat"),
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
