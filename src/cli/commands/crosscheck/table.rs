//! The results of a cross-check, a row for each problem.

use itertools::Itertools;
use queensat::internal::crosscheck::{Finding, REFERENCE, findings};
use queensat::internal::published;
use queensat::{Comparison, Problem};
use serde::{Serialize, Serializer};

use super::cases::Case;
use super::solver::{Attempt, Status};
use crate::console::printable;

/// Room for a time such as ` 12.34s`.
const TIME_WIDTH: usize = 7;

/// Room for `timed out 12.34s`.
const SOLVER_WIDTH: usize = 16;

/// All that was found for one problem.
pub struct Row<'a> {
    pub case: &'a Case,
    /// `None` if the engines were left out.
    pub comparison: Option<Comparison>,
    pub attempt: Option<Attempt>,
}

impl Row<'_> {
    pub fn status(&self) -> Option<Status> {
        self.attempt.as_ref().map(|attempt| attempt.verdict)
    }

    pub fn has_failed(&self) -> bool {
        !self.mismatches().is_empty() || self.status().is_some_and(Status::is_fault)
    }

    fn mismatches(&self) -> &[String] {
        self.comparison.as_ref().map_or(&[], Comparison::mismatches)
    }

    fn finding(&self, side: &str) -> Option<&Finding> {
        self.comparison
            .iter()
            .flat_map(findings)
            .find(|finding| finding.side == side)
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
    pub fn new(problems: &[Problem], mut sides: Vec<String>, has_solver: bool) -> Self {
        sides.push(REFERENCE.into());
        let widths = problems.iter().map(|problem| {
            published::count(problem, false).map_or(6, |count| count.to_string().len())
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

    pub fn row(&self, row: &Row) -> String {
        let problem = &row.case.problem;
        let cell = |side: &String| {
            row.finding(side).map_or("left out".into(), |found| {
                format!("{} {:5.2}s", found.solutions, found.time.as_secs_f64())
            })
        };
        let or_dash = |count: Option<u128>| count.map_or("-".into(), |count| count.to_string());
        let classes = or_dash(
            row.comparison
                .iter()
                .flat_map(findings)
                .find_map(|finding| finding.classes),
        );
        let classes = published::count(problem, true).map_or(classes.clone(), |published| {
            format!("{classes}/{published}")
        });
        let solver = row
            .attempt
            .as_ref()
            .map(|attempt| format!("{} {:5.2}s", attempt.verdict.words(), attempt.seconds));
        let published = or_dash(published::count(problem, false));
        let fields = [
            &*problem.n().to_string(),
            &published,
            &classes,
            &solver.unwrap_or_default(),
            row.verdict(),
        ];
        let mut text = self.line(fields, self.sides.iter().map(cell));
        if let Some(origin) = &row.case.origin {
            text += &format!("  ({origin}; {})", row.case.formula.as_words().join(" "));
        }
        let reason = row
            .attempt
            .as_ref()
            .filter(|attempt| attempt.verdict != Status::Right)
            .map(|attempt| &attempt.reason);
        row.mismatches()
            .iter()
            .chain(reason)
            .fold(text, |text, remark| {
                format!("{text}\n    {}", printable(remark))
            })
    }

    pub fn row_json(&self, row: Row) -> RowJson {
        let problem = &row.case.problem;
        RowJson {
            n: problem.n(),
            published: published::count(problem, false),
            published_unique: published::count(problem, true),
            engines: self
                .sides
                .iter()
                .map(|side| (side.clone(), row.finding(side).map(Into::into)))
                .collect(),
            compared: row.comparison.as_ref().map(|comparison| {
                if comparison.compared_boards() {
                    "boards"
                } else {
                    "counts"
                }
            }),
            mismatches: row.mismatches().to_vec(),
            generated: row.case.origin.clone(),
            formula: row
                .attempt
                .as_ref()
                .map(|_| row.case.formula.as_words().join(" ")),
            solver: row.attempt,
        }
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

#[derive(Serialize)]
pub struct RowJson {
    n: usize,
    published: Option<u128>,
    published_unique: Option<u128>,
    /// A side that was left out is null.
    #[serde(serialize_with = "as_object")]
    engines: Vec<(String, Option<FindingJson>)>,
    compared: Option<&'static str>,
    mismatches: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    generated: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    formula: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solver: Option<Attempt>,
}

#[derive(Serialize)]
struct FindingJson {
    count: u128,
    unique: Option<u128>,
    seconds: f64,
}

impl From<&Finding> for FindingJson {
    fn from(finding: &Finding) -> Self {
        FindingJson {
            count: finding.solutions,
            unique: finding.classes,
            seconds: finding.time.as_secs_f64(),
        }
    }
}

fn as_object<S: Serializer>(
    entries: &[(String, Option<FindingJson>)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(side, finding)| (side, finding)))
}
