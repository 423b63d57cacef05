//! The results of a cross-check, a row for each problem.

use itertools::Itertools;
use queensat::Problem;
use queensat::internal::crosscheck::{Comparison, Finding, REFERENCE, findings};
use queensat::internal::published;
use serde::{Serialize, Serializer};

/// Room for a time such as ` 12.34s`.
const TIME_WIDTH: usize = 7;

/// The layout, fixed in advance so that each row can be printed as soon as it is known.
pub struct Table {
    sides: Vec<String>,
    count_width: usize,
}

impl Table {
    pub fn new(problems: &[Problem], mut sides: Vec<String>) -> Self {
        sides.push(REFERENCE.into());
        let widths = problems.iter().map(|problem| {
            published::count(problem, false).map_or(6, |count| count.to_string().len())
        });
        Table {
            sides,
            count_width: widths.max().unwrap_or(0),
        }
    }

    pub fn heading(&self) -> String {
        self.line(
            "n",
            "published",
            self.sides.iter().cloned(),
            "unique/publ.",
            "verdict",
        )
    }

    pub fn row(&self, problem: &Problem, comparison: &Comparison) -> String {
        let cell = |(_, finding): (_, Option<&Finding>)| {
            finding.map_or("left out".into(), |found| {
                format!("{} {:5.2}s", found.solutions, found.time.as_secs_f64())
            })
        };
        let or_dash = |count: Option<u128>| count.map_or("-".into(), |count| count.to_string());
        let verdict = match (comparison.mismatches(), comparison.compared_boards()) {
            ([], true) => "boards agree",
            ([], false) => "counts agree (boards not compared)",
            _ => "MISMATCH",
        };
        let classes = or_dash(
            findings(comparison)
                .iter()
                .find_map(|finding| finding.classes),
        );
        let classes = published::count(problem, true).map_or(classes.clone(), |published| {
            format!("{classes}/{published}")
        });
        let cells = self.findings(comparison).map(cell);
        let row = self.line(
            &problem.n().to_string(),
            &or_dash(published::count(problem, false)),
            cells,
            &classes,
            verdict,
        );
        comparison
            .mismatches()
            .iter()
            .fold(row, |text, mismatch| format!("{text}\n    {mismatch}"))
    }

    pub fn row_json(&self, problem: &Problem, comparison: &Comparison) -> RowJson {
        RowJson {
            n: problem.n(),
            published: published::count(problem, false),
            published_unique: published::count(problem, true),
            engines: self
                .findings(comparison)
                .map(|(side, finding)| (side.clone(), finding.map(Into::into)))
                .collect(),
            compared: if comparison.compared_boards() {
                "boards"
            } else {
                "counts"
            },
            mismatches: comparison.mismatches().to_vec(),
        }
    }

    fn findings<'a>(
        &'a self,
        comparison: &'a Comparison,
    ) -> impl Iterator<Item = (&'a String, Option<&'a Finding>)> {
        self.sides.iter().map(|side| {
            (
                side,
                findings(comparison)
                    .iter()
                    .find(|finding| finding.side == *side),
            )
        })
    }

    fn line(
        &self,
        n: &str,
        published: &str,
        cells: impl Iterator<Item = String>,
        classes: &str,
        verdict: &str,
    ) -> String {
        let count = self.count_width.max(9);
        let side = (self.count_width + TIME_WIDTH).max(11);
        let unique = (2 * self.count_width).max(12);
        format!(
            "{n:>2}  {published:>count$}  {}  {classes:>unique$}  {verdict}",
            cells.map(|cell| format!("{cell:>side$}")).join("  ")
        )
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
    compared: &'static str,
    mismatches: Vec<String>,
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
