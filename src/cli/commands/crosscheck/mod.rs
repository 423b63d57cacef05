//! `queensat crosscheck`: compares the engines, the published counts and perhaps an outside solver,
//! on one problem after another. The library's [`CaseChecker`] decides what is run on each.
//!
//! A *case* is a problem together with an encoding. The *sides* are the searches that are compared
//! on it: each engine, and a *reference* that uses neither splitting nor symmetry.

mod bug;
mod json;
mod report;
mod table;

use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use itertools::Itertools;
use queensat::internal::{CaseChecker, CaseTally, REFERENCE, admit_engines, counted};
use queensat::solver::{Case, Tester};
use queensat::{Encoding, Engine, Problem, Search, Task};

use self::bug::FoundBug;
use self::report::Report;
use self::table::Table;
use crate::cli::args::{
    FormulaOptions, ProblemOptions, ReportOptions, Threads, TimeLimit, duration, one_of,
    with_range_help,
};
use crate::cli::conclusion::Conclusion;
use crate::cli::io::hints::with_options;
use crate::cli::io::output::Output;
use crate::cli::run::{Run, none_if_stopped};

const EXAMPLES: &str = "\
Examples:
  queensat crosscheck 1..12
  queensat crosscheck 10 --queen 1,3 --engines sat,mrv --json
  queensat crosscheck 1..10 --random 20 --solver 'cadical {}'";

/// Check that queensat's engines agree with each other and with the published counts.
///
/// `crosscheck` solves each problem with every engine. It compares their solutions with those of
/// `unsplit`, a simple search that does not split the problem and does not use symmetry. It also
/// compares the counts with those published in OEIS A000170 and A002562.
///
/// With --solver, it checks an outside SAT solver too, in the same way as `queensat judge`. The
/// first problem that the solver gets wrong is made smaller, and saved in a new folder.
///
/// The exit code is 1 if anything disagrees or the solver crashes. Otherwise it is 3 if the solver
/// runs out of time, and 0 if all is well.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, mut_arg("source", with_range_help))]
pub struct Crosscheck {
    #[command(flatten)]
    problem: ProblemOptions,

    /// Also check K random problems of the same sizes.
    ///
    /// They are made as by `queensat generate`, with a mix of constraints, answers and encodings.
    #[arg(
        long,
        value_name = "K",
        default_value = "0",
        hide_default_value = true,
        help_heading = "Problem"
    )]
    random: u64,

    /// Set the seed for the random problems
    #[arg(
        long,
        value_name = "SEED",
        default_value = "0",
        requires = "random",
        hide_short_help = true,
        help_heading = "Problem"
    )]
    seed: u64,

    #[command(flatten)]
    report_options: ReportOptions,

    /// Also test this SAT solver, such as 'cadical {}'.
    ///
    /// {} is replaced by the path of the formula. If the command has no {}, the formula is sent to
    /// standard input. The command is run without a shell.
    #[arg(long, value_name = "CMD", help_heading = "Solver")]
    solver: Option<String>,

    /// Say what the solver prints: one model, all models, or a count of the models
    #[arg(
        long,
        default_value = "one", value_parser = one_of(Task::ALL), requires = "solver",
        hide_short_help = true, help_heading = "Solver"
    )]
    task: Task,

    /// Give the solver this much time for each problem
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = duration, requires = "solver", hide_short_help = true, help_heading = "Solver")]
    solver_timeout: Duration,

    /// Shuffle the solver's formulas, as `encode --shuffle` does
    #[arg(
        long,
        value_name = "SEED",
        requires = "solver",
        hide_short_help = true,
        help_heading = "Solver"
    )]
    shuffle: Option<u64>,

    /// Run only these engines, separated by commas.
    ///
    /// By default, `crosscheck` skips the engines that would be too slow for a problem. With
    /// --solver, it runs only `mrv` on the problems from --random.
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
        self.check_formula_is_used()?;
        let problems = self.problems(run)?;
        let checker = self.checker(run)?;
        let mut report = self.begin_report(&problems);
        let mut output = self.report_options.open(run)?;

        let encoding = self.encoding();
        let sizes: Vec<usize> = problems.iter().map(Problem::n).collect();
        let named = problems
            .into_iter()
            .map(|problem| Ok(Case::new(problem, encoding)));
        let generated = Case::generated(&sizes, encoding, self.seed, &checker.control);
        let cases = named.chain(generated.take(self.random as usize));

        let mut tally = CaseTally::new(self.random.saturating_add(sizes.len() as u64));
        let mut first_bug = None;
        for case in cases {
            let result = case
                .map_err(Into::into)
                .and_then(|case| checker.check(case));
            let result = match none_if_stopped(result) {
                Ok(Some(result)) => result,
                Ok(None) => break,
                // A later error must not hide the bug that has been found.
                Err(error) if first_bug.is_some() => {
                    run.console
                        .say(format_args!("warning: {}", with_options(&error)));
                    break;
                }
                Err(error) => return Err(error),
            };

            let formula_options = self.formula.to_repeat(result.case.encoding).join(" ");
            report.add(&result, &formula_options, &mut output)?;
            tally.add(&result);

            if first_bug.is_none()
                && let Some(bug) = checker.shrink_bug(result)?
            {
                let options = self.options_to_repeat(bug.case.encoding);
                first_bug = Some(FoundBug::save(bug, &options, run));
            }
        }

        report.finish(&tally, first_bug.as_ref(), &mut output)?;
        Ok(conclude(&tally, output))
    }

    /// Fails if an option of the formula is given, but nothing that runs makes a formula.
    fn check_formula_is_used(&self) -> Result<()> {
        let may_run_sat = self.engines.is_empty() || self.engines.contains(&Engine::Sat);
        let is_formula_used = may_run_sat || self.solver.is_some();
        if self.formula.are_given() && !is_formula_used {
            bail!(
                "--amo and --no-implied have no effect, because none of these engines uses a \
                 formula. Remove them, or add sat to --engines"
            );
        }
        Ok(())
    }

    /// The problems that PROBLEM states. Fails if the largest is too large for an engine.
    fn problems(&self, run: &Run) -> Result<Vec<Problem>> {
        self.problem.resolve_all(run, |largest| {
            let search = Search::new(largest)
                .control(self.threads.control(run))
                .encoding(self.formula.encoding());
            Ok(admit_engines(&search, &self.engines)?)
        })
    }

    fn checker(&self, run: &Run) -> Result<CaseChecker<'_>> {
        let control = self.threads.control(run);
        let tester = match &self.solver {
            Some(command) => Some(
                Tester::command(command)?
                    .task(self.task)
                    .time_limit(self.solver_timeout)
                    .control(control.clone()),
            ),
            None => None,
        };
        Ok(CaseChecker {
            engines: &self.engines,
            tester,
            control,
        })
    }

    fn encoding(&self) -> Encoding {
        let mut encoding = self.formula.encoding();
        if let Some(seed) = self.shuffle {
            encoding = encoding.shuffle(seed);
        }
        encoding
    }

    fn begin_report(&self, problems: &[Problem]) -> Report {
        let sides = self.sides();
        if self.report_options.json {
            Report::json(sides)
        } else {
            Report::table(Table::new(sides, problems, self.solver.is_some()))
        }
    }

    /// The names of all engines that may run, and then the name of the reference.
    fn sides(&self) -> Vec<String> {
        let engines = if self.engines.is_empty() {
            Engine::ALL
        } else {
            &self.engines
        };
        let mut sides: Vec<String> = engines.iter().unique().map(Engine::to_string).collect();
        sides.push(REFERENCE.into());
        sides
    }

    /// The options to type in order to run the same solver and task on a formula in `encoding`.
    fn options_to_repeat(&self, encoding: Encoding) -> String {
        let solver = shell_words::quote(self.solver.as_deref().unwrap_or_default());
        let mut options = self.formula.to_repeat(encoding);
        options.push(format!("--task {} --solver {solver}", self.task));
        options.join(" ")
    }
}

fn conclude(tally: &CaseTally, output: Output) -> Conclusion {
    if tally.is_complete() {
        return Conclusion::complete(output).no_if(tally.has_mismatch);
    }

    let problems = counted(tally.total, "problem");
    let shortfall = if tally.timeouts > 0 {
        format!(
            "the cross-check is partial, because the solver gave up or timed out on {} of \
             {problems}. You can set its time limit with --solver-timeout",
            tally.timeouts
        )
    } else {
        format!(
            "the cross-check is partial, with {} of {problems} done",
            tally.done
        )
    };
    Conclusion::partial(output, shortfall).no_if(tally.has_mismatch)
}
