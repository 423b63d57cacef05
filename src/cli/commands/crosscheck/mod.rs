//! `queensat crosscheck`

pub mod fault;
mod table;

use std::io::Write;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use itertools::Itertools;
use queensat::solver::{Case, Status, Tester};
use queensat::{Encoding, Engine, Error, Problem, Search, Task};

use self::table::{CaseResult, Table};
use crate::args::{FormulaOptions, ReportOptions, Threads, TimeLimit, duration, one_of};
use crate::args::{ProblemOptions, RANGE_HELP};
use crate::conclusion::Conclusion;
use crate::io::json::object;
use crate::run::{Run, none_if_stopped};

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
        default_value = "one", value_parser = one_of(Task::ALL), requires = "solver",
        help_heading = "Solver"
    )]
    task: Task,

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

impl Crosscheck {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let problems = self.problems(run)?;
        let control = self.threads.control(run);
        let tester = self.solver.as_deref().map(Tester::command).transpose()?;
        let tester = tester.map(|tester| {
            tester
                .task(self.task)
                .time_limit(self.solver_timeout)
                .control(control.clone())
        });
        let engines = if self.engines.is_empty() {
            Engine::ALL
        } else {
            &self.engines
        };
        let table = Table::new(&problems, engines, tester.is_some());
        let mut output = self.report.open(run)?;

        let encoding = self
            .shuffle
            .into_iter()
            .fold(self.formula.encoding(), Encoding::shuffle);
        let sizes = problems.iter().map(Problem::n).collect_vec();
        let named = problems
            .into_iter()
            .map(|problem| Ok(Case::new(problem, encoding)));
        let generated =
            Case::generated(&sizes, encoding, self.seed, &control).take(self.random as usize);
        let (mut rows, mut fault, mut has_failed, mut timeouts) = (Vec::new(), None, false, 0);
        for case in named.chain(generated) {
            let Some(row) =
                none_if_stopped(case.and_then(|case| self.row(case, tester.as_ref(), run)))?
            else {
                break;
            };
            if !self.report.json {
                let heading = rows.is_empty().then(|| table.heading());
                writeln!(
                    output,
                    "{}",
                    heading.into_iter().chain([table.row(&row)]).format("\n")
                )?;
                output.flush()?;
            }
            has_failed |= row.has_failed();
            timeouts += u64::from(row.status() == Some(Status::TimedOut));
            rows.push(table.row_json(&row));
            if let (Some(tester), Some(attempt), None) = (&tester, row.attempt, &fault)
                && attempt.status.is_fault()
            {
                let (case, attempt) = tester.shrink(row.case, attempt)?;
                fault = Some(fault::save(
                    &case,
                    &attempt,
                    &self.as_words(case.encoding),
                    run,
                )?);
            }
        }

        let (done, total) = (
            rows.len() as u64,
            (sizes.len() as u64).saturating_add(self.random),
        );
        let complete = done == total && timeouts == 0;
        let (fault_text, fault_json) = fault.unzip();
        if self.report.json {
            let results =
                object! { ok: complete && !has_failed, complete: complete, results: rows };
            output.write_json(&results.with_some("fault", fault_json))?;
        } else if let Some(text) = fault_text {
            writeln!(output, "\n{text}")?;
        }
        let shortfall = match timeouts {
            _ if complete => return Ok(Conclusion::complete(output).no_if(has_failed)),
            0 => format!(", with {done} of {total} problems"),
            _ => format!(": the solver timed out on {timeouts} of {total} problems"),
        };
        Ok(
            Conclusion::partial(output, format!("the cross-check is partial{shortfall}"))
                .no_if(has_failed),
        )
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
            let search = self.search(problem, run);
            let admit = |&engine: &Engine| search.clone().engine(engine).admit(Task::Count);
            self.engines.iter().try_for_each(admit)?;
            Ok(search.admit(Task::Count)?)
        })
    }

    fn row(&self, case: Case, tester: Option<&Tester>, run: &Run) -> Result<CaseResult, Error> {
        let search = || self.search(&case.problem, run).encoding(case.encoding);
        let engines = if self.engines.is_empty() && tester.is_some() {
            case.quick_engines()
        } else {
            Some(&self.engines[..])
        };
        Ok(CaseResult {
            comparison: engines
                .map(|engines| search().crosscheck(engines))
                .transpose()?,
            attempt: tester.map(|tester| tester.attempt(&case)).transpose()?,
            formula: self.formula.to_repeat(case.encoding).join(" "),
            case,
        })
    }

    fn search<'a>(&self, problem: &'a Problem, run: &Run) -> Search<'a> {
        Search::new(problem)
            .control(self.threads.control(run))
            .encoding(self.formula.encoding())
    }

    /// The arguments that name `encoding`, the solver and its task again.
    fn as_words(&self, encoding: Encoding) -> String {
        let solver = shell_words::quote(self.solver.as_deref().unwrap_or_default());
        let task = format!("--task {} --solver {solver}", self.task);
        self.formula
            .to_repeat(encoding)
            .into_iter()
            .chain([task])
            .join(" ")
    }
}
