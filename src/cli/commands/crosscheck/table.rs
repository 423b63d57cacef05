//! The results of `crosscheck` as a table, with one row for each case.

use std::fmt::Display;
use std::time::Duration;

use queensat::Problem;
use queensat::internal::{CaseResult, CaseVerdict};
use queensat::solver::Status;

use crate::cli::io::console::printable;

const PUBLISHED_HEADING: &str = "published";
const CLASSES_HEADING: &str = "unique/published";

/// The room for a count if no count is published for its problem.
const UNKNOWN_COUNT_WIDTH: usize = 6;

/// The room for a time such as ` 12.34s`.
const TIME_WIDTH: usize = 7;

/// The least width of an engine's column. The longest name of an engine must fit.
const LEAST_SIDE_WIDTH: usize = "permutation".len();

/// The room for `timed out 12.34s`.
const SOLVER_WIDTH: usize = 16;

/// The layout of the table. It is fixed in advance, so that each row can be printed as soon as its
/// result is known.
pub struct Table {
    /// The names of the engines and of the reference. Each has a column.
    sides: Vec<String>,
    /// The number of digits in the longest count that is expected.
    count_width: usize,
    has_solver: bool,
}

/// The text in each column of one line.
struct Cells {
    n: String,
    published: String,
    sides: Vec<String>,
    classes: String,
    solver: String,
    verdict: &'static str,
}

impl Table {
    pub fn new(sides: Vec<String>, problems: &[Problem], has_solver: bool) -> Self {
        let count_width = problems.iter().map(expected_count_width).max();
        Table {
            sides,
            count_width: count_width.unwrap_or(0),
            has_solver,
        }
    }

    pub fn heading(&self) -> String {
        self.line(&Cells {
            n: "n".into(),
            published: PUBLISHED_HEADING.into(),
            sides: self.sides.clone(),
            classes: CLASSES_HEADING.into(),
            solver: "solver".into(),
            verdict: "verdict",
        })
    }

    /// The line for `result`, followed by an indented line for each thing that has gone wrong.
    /// `formula_options` are the options that give the formula of its case.
    pub fn row(&self, result: &CaseResult, formula_options: &str) -> String {
        let problem = &result.case.problem;
        let sides = self.sides.iter().map(|side| side_cell(result, side));
        let mut text = self.line(&Cells {
            n: problem.n().to_string(),
            published: count_or_dash(problem.published_count(false)),
            sides: sides.collect(),
            classes: classes_cell(result),
            solver: solver_cell(result),
            verdict: verdict_cell(result.verdict()),
        });
        if let Some(origin) = &result.case.origin {
            text += &format!("  ({origin}; {formula_options})");
        }

        for mismatch in result.mismatches() {
            text += &remark_line(mismatch);
        }
        if let Some(attempt) = &result.attempt
            && attempt.status != Status::Right
        {
            text += &remark_line(&attempt.reason);
        }
        text
    }

    /// Pads each cell to the width of its column, and joins them.
    fn line(&self, cells: &Cells) -> String {
        let published_width = self.count_width.max(PUBLISHED_HEADING.len());
        let side_width = (self.count_width + TIME_WIDTH).max(LEAST_SIDE_WIDTH);
        let classes_width = (2 * self.count_width).max(CLASSES_HEADING.len());

        let mut columns = vec![
            format!("{:>2}", cells.n),
            format!("{:>published_width$}", cells.published),
        ];
        for side in &cells.sides {
            columns.push(format!("{side:>side_width$}"));
        }
        columns.push(format!("{:>classes_width$}", cells.classes));
        if self.has_solver {
            columns.push(format!("{:>SOLVER_WIDTH$}", cells.solver));
        }
        columns.push(cells.verdict.into());
        columns.join("  ")
    }
}

fn expected_count_width(problem: &Problem) -> usize {
    match problem.published_count(false) {
        Some(count) => count.to_string().len(),
        None => UNKNOWN_COUNT_WIDTH,
    }
}

fn side_cell(result: &CaseResult, side: &str) -> String {
    match result.run_of(side) {
        Some(run) => with_time(run.solutions, run.time),
        None => "skipped".into(),
    }
}

/// The number of classes that was found, and after a slash the published number if there is one.
fn classes_cell(result: &CaseResult) -> String {
    let found = count_or_dash(result.classes());
    match result.case.problem.published_count(true) {
        Some(published) => format!("{found}/{published}"),
        None => found,
    }
}

fn solver_cell(result: &CaseResult) -> String {
    match &result.attempt {
        Some(attempt) if attempt.status == Status::Right => with_time("correct", attempt.time),
        Some(attempt) => with_time(attempt.status, attempt.time),
        None => String::new(),
    }
}

fn verdict_cell(verdict: CaseVerdict) -> &'static str {
    match verdict {
        CaseVerdict::Mismatch => "MISMATCH",
        CaseVerdict::SolverTimedOut => "unfinished",
        CaseVerdict::OnlySolverJudged => "solver is correct (engines skipped)",
        CaseVerdict::BoardsAgree => "boards agree",
        CaseVerdict::CountsAgree => "counts agree (boards not compared)",
    }
}

fn count_or_dash(count: Option<u128>) -> String {
    match count {
        Some(count) => count.to_string(),
        None => "-".into(),
    }
}

fn with_time(value: impl Display, time: Duration) -> String {
    format!("{value} {:5.2}s", time.as_secs_f64())
}

/// A line end, and then `remark` with an indent.
fn remark_line(remark: &str) -> String {
    format!("\n    {}", printable(remark))
}
