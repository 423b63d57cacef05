//! `queensat crosscheck`

mod table;

use std::io::Write;

use anyhow::{Result, bail};
use clap::Args;
use itertools::Itertools;
use queensat::internal::crosscheck::{self, EngineSide, Side};
use queensat::{Engine, Problem, Search};
use serde::Serialize;

use self::table::{RowJson, Table};
use crate::options::{FormulaOptions, ReportOptions, Threads, TimeLimit, one_of};
use crate::problem::{ProblemOptions, RANGE_HELP};
use crate::run::{Ending, Run};

const AFTER_HELP: &str = "\
Each engine is compared with `unsplit`, a run on the whole board that shares no splitting or symmetry \
code with it, and with the published counts (OEIS A000170 and A002562). Exits with 1 if they differ.

Examples:
  queensat crosscheck 1..12
  queensat crosscheck 10 --queen 1,3 --engines sat,mrv --json";

/// Check that the engines and the published counts agree
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP, mut_arg("source", |source| source.help(RANGE_HELP)))]
pub struct Crosscheck {
    #[command(flatten)]
    problem: ProblemOptions,

    #[command(flatten)]
    report: ReportOptions,

    /// The engines to run, separated by commas [default: all that are quick enough for the size]
    #[arg(long, value_delimiter = ',', value_parser = one_of(Engine::ALL), help_heading = "Search")]
    engines: Vec<Engine>,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    pub time_limit: TimeLimit,

    #[command(flatten)]
    formula: FormulaOptions,
}

impl Crosscheck {
    pub fn run(&self, run: &Run) -> Result<Ending> {
        let problems = self.problems(run)?;
        self.compare(&problems, run, |side| side)
    }

    /// Runs with `side` in the place of each engine.
    fn compare<'a, S: Side>(
        &self,
        problems: &'a [Problem],
        run: &Run,
        side: impl Fn(EngineSide<'a>) -> S,
    ) -> Result<Ending> {
        let columns = if self.engines.is_empty() {
            Engine::ALL.to_vec()
        } else {
            self.engines.iter().copied().unique().collect()
        };
        let table = Table::new(problems, columns.iter().map(Engine::to_string).collect());
        let mut output = self.report.open(run)?;
        if !self.report.json {
            writeln!(output, "{}", table.heading())?;
        }

        let mut rows = Vec::new();
        let mut agree = true;
        for problem in problems {
            output.flush()?;
            let search = self.search(problem, run);
            let sides = crosscheck::sides(&search, &self.engines)?
                .into_iter()
                .map(&side)
                .collect_vec();
            let compared = crosscheck::compare(&search, &sides).map(Some);
            let Some(comparison) = compared.or_else(|abort| abort.into_result(None))? else {
                break;
            };
            agree &= comparison.agrees();
            rows.push(table.row_json(problem, &comparison));
            if !self.report.json {
                writeln!(output, "{}", table.row(problem, &comparison))?;
            }
        }

        let complete = rows.len() == problems.len();
        if self.report.json {
            output.write_json(&CrosscheckJson {
                ok: agree && complete,
                complete,
                results: &rows,
            })?;
        }
        let ending = match problems.get(rows.len()) {
            None => Ending::whole(output),
            Some(next) => Ending::partial(
                output,
                format!("the cross-check is partial: it ends before n={}", next.n()),
            ),
        };
        Ok(ending.no_if(!agree))
    }

    /// The problems, once it is sure that the engines can take the largest.
    fn problems(&self, run: &Run) -> Result<Vec<Problem>> {
        if self.formula.are_given()
            && !self.engines.is_empty()
            && !self.engines.contains(&Engine::Sat)
        {
            bail!(
                "only the sat engine makes a formula: drop --amo and --no-implied, or add sat to --engines"
            );
        }
        self.problem.resolve_all(run, |problem| {
            Ok(crosscheck::sides(&self.search(problem, run), &self.engines).map(drop)?)
        })
    }

    fn search<'a>(&self, problem: &'a Problem, run: &Run) -> Search<'a> {
        self.threads
            .apply(run.search(problem))
            .encoding(self.formula.encoding())
    }
}

#[derive(Serialize)]
struct CrosscheckJson<'a> {
    ok: bool,
    complete: bool,
    results: &'a [RowJson],
}

#[cfg(test)]
mod tests;
