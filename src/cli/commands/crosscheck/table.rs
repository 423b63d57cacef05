//! The results of a cross-check, a row for each problem.

use itertools::Itertools;
use queensat::solver::{Attempt, Case, Status};
use queensat::{Comparison, Engine, EngineRun, Problem};

use crate::io::console::printable;
use crate::io::json::Object;
use crate::io::json::object;

/// Room for a time such as ` 12.34s`.
const TIME_WIDTH: usize = 7;

/// Room for `timed out 12.34s`.
const SOLVER_WIDTH: usize = 16;

/// All that was found for one problem.
pub struct CaseResult {
    pub case: Case,
    /// The options that give its formula.
    pub formula: String,
    /// `None` if the engines were left out.
    pub comparison: Option<Comparison>,
    pub attempt: Option<Attempt>,
}

impl CaseResult {
    pub fn status(&self) -> Option<Status> {
        self.attempt.as_ref().map(|attempt| attempt.status)
    }

    pub fn has_failed(&self) -> bool {
        !self.mismatches().is_empty() || self.status().is_some_and(Status::is_fault)
    }

    fn mismatches(&self) -> &[String] {
        self.comparison.as_ref().map_or(&[], Comparison::mismatches)
    }

    fn run(&self, side: &str) -> Option<&EngineRun> {
        self.comparison
            .iter()
            .flat_map(Comparison::runs)
            .find(|run| run.side == side)
    }

    fn verdict(&self) -> &'static str {
        match &self.comparison {
            _ if self.has_failed() => "MISMATCH",
            _ if self.status() == Some(Status::TimedOut) => "unfinished",
            None => "solver judged (engines left out)",
            Some(comparison) if comparison.compared_boards() => "boards agree",
            Some(_) => "counts agree (boards not compared)",
        }
    }
}

/// The layout, fixed in advance so that each row can be printed as soon as it is known.
pub struct Table {
    sides: Vec<String>,
    count_width: usize,
    has_solver: bool,
}

impl Table {
    pub fn new(problems: &[Problem], engines: &[Engine], has_solver: bool) -> Self {
        let sides = engines
            .iter()
            .unique()
            .map(Engine::to_string)
            .chain(["unsplit".into()])
            .collect();
        let widths = problems.iter().map(|problem| {
            problem
                .published_count(false)
                .map_or(6, |count| count.to_string().len())
        });
        Table {
            sides,
            count_width: widths.max().unwrap_or(0),
            has_solver,
        }
    }

    pub fn heading(&self) -> String {
        self.line(
            ["n", "published", "unique/publ.", "solver", "verdict"],
            self.sides.iter().cloned(),
        )
    }

    pub fn row(&self, row: &CaseResult) -> String {
        let problem = &row.case.problem;
        let cell = |side: &String| {
            row.run(side).map_or("left out".into(), |found| {
                format!("{} {:5.2}s", found.solutions, found.time.as_secs_f64())
            })
        };
        let or_dash = |count: Option<u128>| count.map_or("-".into(), |count| count.to_string());
        let classes = or_dash(
            row.comparison
                .iter()
                .flat_map(Comparison::runs)
                .find_map(|run| run.classes),
        );
        let classes = problem
            .published_count(true)
            .map_or(classes.clone(), |published| {
                format!("{classes}/{published}")
            });
        let solver = row
            .attempt
            .as_ref()
            .map(|attempt| format!("{} {:5.2}s", attempt.status, attempt.time.as_secs_f64()));
        let published = or_dash(problem.published_count(false));
        let fields = [
            &*problem.n().to_string(),
            &published,
            &classes,
            &solver.unwrap_or_default(),
            row.verdict(),
        ];
        let mut text = self.line(fields, self.sides.iter().map(cell));
        if let Some(origin) = &row.case.origin {
            text += &format!("  ({origin}; {})", row.formula);
        }
        let reason = row
            .attempt
            .as_ref()
            .filter(|attempt| attempt.status != Status::Right)
            .map(|attempt| &attempt.reason);
        row.mismatches()
            .iter()
            .chain(reason)
            .fold(text, |text, remark| {
                format!("{text}\n    {}", printable(remark))
            })
    }

    /// A side that was left out is null.
    pub fn row_json(&self, row: &CaseResult) -> Object {
        let problem = &row.case.problem;
        let found = |run: &EngineRun| object! { count: run.solutions, unique: run.classes, seconds: run.time.as_secs_f64() };
        let solver = |attempt: &Attempt| {
            let verdict = attempt.status.to_string().replace(' ', "_");
            object! { verdict: verdict, seconds: attempt.time.as_secs_f64(), reason: &attempt.reason }
        };
        let compared = |comparison: &Comparison| {
            if comparison.compared_boards() {
                "boards"
            } else {
                "counts"
            }
        };
        object! {
    n: problem.n(),
    published: problem.published_count(false),
    published_unique: problem.published_count(true),
    engines: self.sides.iter().fold(object! {}, |sides, side| sides.with(side, row.run(side).map(found))),
    compared: row.comparison.as_ref().map(compared),
    mismatches: row.mismatches(),
}
.with_some("generated", row.case.origin.as_ref())
.with_some("formula", row.attempt.as_ref().map(|_| &row.formula))
.with_some("solver", row.attempt.as_ref().map(solver))
    }

    fn line(
        &self,
        [n, published, classes, solver, verdict]: [&str; 5],
        cells: impl Iterator<Item = String>,
    ) -> String {
        let count = self.count_width.max(9);
        let side = (self.count_width + TIME_WIDTH).max(11);
        let unique = (2 * self.count_width).max(12);
        let cells = cells.map(|cell| format!("{cell:>side$}")).join("  ");
        let solver = if self.has_solver {
            format!("{solver:>SOLVER_WIDTH$}  ")
        } else {
            String::new()
        };
        format!("{n:>2}  {published:>count$}  {cells}  {classes:>unique$}  {solver}{verdict}")
    }
}
