//! `queensat crosscheck`

mod cases;
mod fault;
mod solver;
mod table;

use std::io::Write;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use itertools::Itertools;
use oorandom::Rand32;
use queensat::internal::crosscheck::{self, EngineSide, Side};
use queensat::{Comparison, Engine, Problem, Search};
use serde::Serialize;

use self::cases::Case;
use self::fault::SavedFault;
use self::solver::{OutsideSolver, Status};
use self::table::{Row, RowJson, Table};
use crate::options::{
    ExportOptions, FormulaOptions, ReportOptions, TaskName, Threads, TimeLimit, duration, one_of,
};
use crate::output::Output;
use crate::problem::{ProblemOptions, RANGE_HELP};
use crate::run::{Ending, Run, unless_stopped};

const AFTER_HELP: &str = "\
Each engine is compared with `unsplit`, a run on the whole board that shares no splitting or symmetry \
code with it, and with the published counts (OEIS A000170 and A002562). An outside solver is judged as \
by `queensat judge`; its first fault is shrunk and saved in a new folder. Exits with 1 if anything \
disagrees or the solver crashes, and otherwise with 3 if the solver runs out of time.

Examples:
  queensat crosscheck 1..12
  queensat crosscheck 10 --queen 1,3 --engines sat,mrv --json
  queensat crosscheck 1..10 --random 20 --solver 'cadical {}'";

/// Check that the engines, the published counts and an outside solver agree
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP, mut_arg("source", |source| source.help(RANGE_HELP)))]
pub struct Crosscheck {
    #[command(flatten)]
    problem: ProblemOptions,

    /// Also K generated problems of those sizes, in a mix of families, answers and formulas
    #[arg(
        long,
        value_name = "K",
        default_value = "0",
        hide_default_value = true,
        help_heading = "Problem"
    )]
    random: u64,

    /// Another S gives other generated problems
    #[arg(
        long,
        value_name = "S",
        default_value = "0",
        requires = "random",
        help_heading = "Problem"
    )]
    seed: u64,

    #[command(flatten)]
    report: ReportOptions,

    /// Also run this solver, without a shell; {} is the formula's file, or else it is standard input
    #[arg(long, value_name = "CMD", help_heading = "Solver")]
    solver: Option<String>,

    /// What the solver's command asks for
    #[arg(
        long,
        default_value = "one",
        requires = "solver",
        help_heading = "Solver"
    )]
    task: TaskName,

    /// The solver's time for one problem
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = duration, requires = "solver", help_heading = "Solver")]
    solver_timeout: Duration,

    /// Shuffle the solver's formulas, as `encode` does
    #[arg(
        long,
        value_name = "SEED",
        requires = "solver",
        help_heading = "Solver"
    )]
    shuffle: Option<u64>,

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

/// What the rows so far come to.
#[derive(Default, Serialize)]
struct Results {
    ok: bool,
    complete: bool,
    results: Vec<RowJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<SavedFault>,
    #[serde(skip)]
    has_failed: bool,
    #[serde(skip)]
    timeouts: u64,
}

impl Crosscheck {
    pub fn run(&self, run: &Run) -> Result<Ending> {
        self.run_with(run, &Honest)
    }

    fn run_with(&self, run: &Run, sides: &impl Sides) -> Result<Ending> {
        let problems = self.problems(run)?;
        let solver = self
            .solver
            .as_ref()
            .map(|command| OutsideSolver::new(command, self.task.into()))
            .transpose()?;
        let columns = if self.engines.is_empty() {
            Engine::ALL
        } else {
            &self.engines
        };
        let table = Table::new(
            &problems,
            columns.iter().unique().map(Engine::to_string).collect(),
            solver.is_some(),
        );
        let mut output = self.report.open(run)?;
        let mut results = Results::default();
        let total = (problems.len() as u64).saturating_add(self.random);

        for case in self.cases(&problems, run) {
            let Some(case) = case?.filter(|_| !run.stop().is_stopped()) else {
                break;
            };
            let Some(row) = self.row(&case, solver.as_ref(), sides, run)? else {
                break;
            };
            if !self.report.json {
                if results.results.is_empty() {
                    writeln!(output, "{}", table.heading())?;
                }
                writeln!(output, "{}", table.row(&row))?;
                output.flush()?;
            }
            results.has_failed |= row.has_failed();
            results.timeouts += u64::from(row.status() == Some(Status::TimedOut));
            if let (Some(solver), Some(attempt), None) = (&solver, &row.attempt, &results.fault)
                && attempt.verdict.is_fault()
            {
                results.fault = Some(fault::shrink_and_save(
                    &case,
                    attempt,
                    solver,
                    &self.solver_words(),
                    run,
                )?);
            }
            results.results.push(table.row_json(row));
        }
        self.conclude(results, total, output)
    }

    fn conclude(&self, mut results: Results, total: u64, mut output: Output) -> Result<Ending> {
        let done = results.results.len() as u64;
        results.complete = done == total && results.timeouts == 0;
        results.ok = results.complete && !results.has_failed;
        if self.report.json {
            output.write_json(&results)?;
        } else if let Some(SavedFault {
            folder,
            n,
            constraints,
            reason,
            command,
        }) = &results.fault
        {
            writeln!(
                output,
                "\nThe first fault stays at n={n} (givens and blocks: {constraints}): {reason}"
            )?;
            writeln!(
                output,
                "Its formula is {folder}/formula.cnf. To repeat it:\n{command}"
            )?;
        }
        let ending = match results.timeouts {
            _ if results.complete => Ending::whole(output),
            0 => Ending::partial(
                output,
                format!("the cross-check is partial, with {done} of {total} problems"),
            ),
            timeouts => Ending::partial(
                output,
                format!(
                    "the cross-check is partial: the solver timed out on {timeouts} of {total} problems"
                ),
            ),
        };
        Ok(ending.no_if(results.has_failed))
    }

    /// The problems, once it is sure that the engines can take the largest.
    fn problems(&self, run: &Run) -> Result<Vec<Problem>> {
        if self.formula.are_given()
            && self.solver.is_none()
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

    /// `None` for one that was stopped while it was generated.
    fn cases(&self, problems: &[Problem], run: &Run) -> impl Iterator<Item = Result<Option<Case>>> {
        let formula = ExportOptions {
            formula: self.formula,
            unique: false,
            shuffle: self.shuffle,
        };
        let named = problems.iter().map(move |problem| {
            Ok(Some(Case {
                problem: problem.clone(),
                formula,
                origin: None,
            }))
        });
        let sizes = problems.iter().map(Problem::n).collect_vec();
        let search = self.search(&problems[0], run);
        let mut random = Rand32::new(self.seed);
        named.chain(
            (0..self.random).map(move |_| cases::draw(&sizes, formula, &search, &mut random)),
        )
    }

    /// `None` if it is stopped.
    fn row<'a>(
        &self,
        case: &'a Case,
        solver: Option<&OutsideSolver>,
        sides: &impl Sides,
        run: &Run,
    ) -> Result<Option<Row<'a>>> {
        let search = self
            .search(&case.problem, run)
            .encoding(case.formula.formula.encoding());
        // Beside a solver, the engines do not hold the table up.
        let is_aside = self.engines.is_empty() && solver.is_some();
        let mut comparison = None;
        if !is_aside || crosscheck::is_quick_to_count(&case.problem) {
            let only_mrv = is_aside && case.origin.is_some();
            comparison = sides.compare(
                &search,
                if only_mrv {
                    &[Engine::Mrv]
                } else {
                    &self.engines
                },
            )?;
            if comparison.is_none() {
                return Ok(None);
            }
        }
        let encoding = case.formula.encoding();
        let attempt = solver.map(|solver| {
            solver.attempt(
                &case.problem,
                encoding,
                &search,
                self.solver_timeout,
                run.stop(),
            )
        });
        let attempt = match attempt.transpose()? {
            Some(None) => return Ok(None),
            attempt => attempt.flatten(),
        };
        Ok(Some(Row {
            case,
            comparison,
            attempt,
        }))
    }

    fn search<'a>(&self, problem: &'a Problem, run: &Run) -> Search<'a> {
        self.threads
            .apply(run.search(problem))
            .encoding(self.formula.encoding())
    }

    fn solver_words(&self) -> String {
        let task = self
            .task
            .to_possible_value()
            .map(|task| task.get_name().to_owned())
            .unwrap_or_default();
        format!(
            "--task {task} --solver {}",
            shell_words::quote(self.solver.as_deref().unwrap_or_default())
        )
    }
}

/// What stands in each engine's column. A test puts faulty ones there.
trait Sides {
    fn side<'a>(&self, engine: EngineSide<'a>) -> impl Side;

    /// `None` if it is stopped.
    fn compare(&self, search: &Search, engines: &[Engine]) -> Result<Option<Comparison>> {
        let sides = crosscheck::sides(search, engines)?
            .into_iter()
            .map(|engine| self.side(engine))
            .collect_vec();
        unless_stopped(crosscheck::compare(search, &sides))
    }
}

struct Honest;

impl Sides for Honest {
    fn side<'a>(&self, engine: EngineSide<'a>) -> impl Side {
        engine
    }
}

#[cfg(test)]
mod tests;
