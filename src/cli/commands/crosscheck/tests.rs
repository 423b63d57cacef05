//! The command must fail when an engine is wrong.

use std::fs;
use std::ops::ControlFlow;

use clap::{ColorChoice, Parser};
use queensat::{Count, Error, Outcome, Solution};

use super::*;
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    command: Crosscheck,
}

#[derive(Clone, Copy)]
enum Bug {
    DropsABoard,
    /// The count stays right.
    ListsOneBoardForAnother,
    CountsOneMore,
}

struct Faulty<'a>(EngineSide<'a>, Bug);

impl Side for Faulty<'_> {
    fn name(&self) -> String {
        self.0.name()
    }

    fn list(&self, visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>) -> Result<Outcome, Error> {
        let mut previous = None;
        self.0.list(
            &mut |solution| match (self.1, previous.replace(solution.clone())) {
                (Bug::DropsABoard, None) => ControlFlow::Continue(()),
                (Bug::ListsOneBoardForAnother, Some(previous)) => visit(&previous),
                _ => visit(solution),
            },
        )
    }

    fn count(&self, unique: bool) -> Result<Count, Error> {
        let count = self.0.count(unique)?.complete().unwrap();
        Ok(Count::Complete(
            count + u128::from(matches!(self.1, Bug::CountsOneMore)),
        ))
    }
}

impl Sides for Bug {
    fn side<'a>(&self, engine: EngineSide<'a>) -> impl Side {
        Faulty(engine, *self)
    }
}

fn report_with(bug: Bug) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("report");
    let command = Arguments::parse_from([
        "crosscheck",
        "4",
        "--engines",
        "sat",
        "-o",
        path.to_str().unwrap(),
    ])
    .command;
    let run = Run::start(crate::console::Console::new(true, ColorChoice::Never), None).unwrap();
    let ending = command.run_with(&run, &bug);
    assert_eq!(run.finish(ending).code(), 1);
    fs::read_to_string(path).unwrap()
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
