//! `queensat fuzz`: gives an outside solver many formulas with known answers, to find a bug in it.

mod bug;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use queensat::Task;
use queensat::internal::{FuzzSummary, FuzzVerdict, counted};
use queensat::solver::{Fuzz, FuzzReport, Tester};

use self::bug::SavedBug;
use crate::args::{ReportOptions, duration, one_of};
use crate::conclusion::Conclusion;
use crate::io::json::{Object, object};
use crate::io::output::Output;
use crate::run::Run;

const SOLVER_OUTPUT: &str = "\
If the formula is satisfiable, your solver must print a model, like this:
  s SATISFIABLE
  v 1 -2 3 0

If the formula is unsatisfiable, it must print:
  s UNSATISFIABLE";

const DETAILS: &str = "\
In the model above, variables 1 and 3 are true, and variable 2 is false. A model ends with 0, and may \
take several `v` lines. Lines that start with `c` are comments. The solver may exit with code 0, or \
with 10 for satisfiable and 20 for unsatisfiable.

With --task all, print each model after its own `s SATISFIABLE`, and end the list with a line such as \
`s SOLUTIONS 4`. With --task count, print a line such as `s mc 4`.";

const EXAMPLES: &str = "\
Examples:
  queensat fuzz --solver 'cadical {}' --time 2s
  queensat fuzz --solver 'picosat --all {}' --task all --cases 50 --seed 7";

/// Look for bugs in your SAT solver.
///
/// `fuzz` runs your solver on many formulas whose answers it knows. Some are tiny, some are hard or
/// large, and some have an unusual layout. When the solver fails on a formula, `fuzz` makes that
/// formula as small as it can, and saves it in a new folder.
///
/// The exit code is 0 if no bug was found, 1 if a bug was found, and 3 if the solver did not finish
/// any formula.
#[derive(Debug, Args)]
#[command(after_help = format!("{SOLVER_OUTPUT}\n\n{EXAMPLES}"))]
#[command(after_long_help = format!("{SOLVER_OUTPUT}\n\n{DETAILS}\n\n{EXAMPLES}"))]
pub struct FuzzCommand {
    /// The command that runs your solver, such as 'python3 solver.py {}'.
    ///
    /// {} is replaced by the path of the formula. If the command has no {}, the formula is sent to
    /// standard input. The command is run without a shell.
    #[arg(long, value_name = "CMD", help_heading = "Solver")]
    solver: String,

    /// Say what the solver prints: one model, all models, or a count of the models
    #[arg(long, default_value = "one", value_parser = one_of(Task::ALL), help_heading = "Solver")]
    task: Task,

    /// Give the solver this much time for a tiny formula, with 16 variables or fewer.
    ///
    /// A timeout on such a formula is reported as a hang. A larger formula is skipped as too hard
    /// after about a second, or after TIME if that is shorter.
    #[arg(long, value_name = "TIME", default_value = "3s", value_parser = duration, hide_short_help = true, help_heading = "Solver")]
    solver_timeout: Duration,

    /// Check each "unsatisfiable" answer with a proof checker, such as 'drat-trim {} {proof}'.
    ///
    /// The solver's command must also contain {proof}. In both commands, {proof} is replaced by the
    /// path of the proof file.
    #[arg(
        long,
        value_name = "CMD",
        hide_short_help = true,
        help_heading = "Solver"
    )]
    checker: Option<String>,

    /// Keep testing for this long
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = duration, help_heading = "Test formulas")]
    time: Duration,

    /// Stop after K formulas.
    ///
    /// --time can stop the run earlier.
    #[arg(long, value_name = "K", help_heading = "Test formulas")]
    cases: Option<u64>,

    /// Set the seed for the random formulas
    #[arg(
        long,
        value_name = "SEED",
        default_value = "0",
        help_heading = "Test formulas"
    )]
    seed: u64,

    /// Use only ordinary formulas, in the usual layout.
    ///
    /// The formulas then have no empty clauses, no repeated clauses, no repeated literals and no
    /// unused variables. No clause is always true, and no two unit clauses contradict each other.
    /// Each clause is on its own line.
    #[arg(long, help_heading = "Test formulas")]
    tidy: bool,

    #[command(flatten)]
    report_options: ReportOptions,
}

impl FuzzCommand {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let tester = self.tester(run)?;
        let mut output = self.report_options.open(run)?;

        let report = tester.fuzz(self.settings())?;
        if !report.refused.is_empty() {
            let layouts = report.refused.join(", ");
            run.console.say(format_args!(
                "warning: the solver rejects valid DIMACS files that have: {layouts}. Later \
                 formulas were written without that"
            ));
        }
        let mut bug = None;
        if let Some(failure) = &report.failure {
            bug = Some(SavedBug::save(failure, &tester, self.solver_timeout, run)?);
        }

        let summary = FuzzSummary::of(&report, run.is_stopped());
        if self.report_options.json {
            let bug = bug.as_ref().map(SavedBug::to_json);
            output.write_json(&to_json(&report, summary).with_some("fault", bug))?;
        } else {
            write_verdict(&report, summary, &mut output)?;
            match &bug {
                Some(bug) => bug.write(&mut output)?,
                None => write_statistics(&report, &mut output)?,
            }
        }

        Ok(match summary.verdict {
            FuzzVerdict::NoBug => Conclusion::complete(output),
            FuzzVerdict::Bug => Conclusion::complete(output).no_if(true),
            FuzzVerdict::NoCaseFinished => Conclusion::partial(
                output,
                "the solver did not finish any formula, so nothing was tested",
            ),
            FuzzVerdict::Stopped => Conclusion::partial(output, "the test is partial"),
        })
    }

    fn tester(&self, run: &Run) -> Result<Tester<'static>> {
        let mut tester = Tester::command(&self.solver)?
            .task(self.task)
            .time_limit(self.solver_timeout)
            .control(run.control());
        if let Some(checker) = &self.checker {
            tester = tester.checker(checker)?;
        }
        Ok(tester)
    }

    fn settings(&self) -> Fuzz {
        let mut fuzz = Fuzz::for_time(self.time).seed(self.seed).tidy(self.tidy);
        if let Some(cases) = self.cases {
            fuzz = fuzz.cases(cases);
        }
        fuzz
    }
}

/// Writes the first line of the report, which says whether a bug was found.
fn write_verdict(report: &FuzzReport, summary: FuzzSummary, output: &mut Output) -> io::Result<()> {
    let formulas = counted(summary.cases, "formula");
    let is_first_formula = summary.cases == 0 && report.dropped == 0 && report.refused.is_empty();

    match summary.verdict {
        FuzzVerdict::Bug if is_first_formula => {
            writeln!(output, "Found a bug in the first formula.")
        }
        FuzzVerdict::Bug if summary.cases == 0 => writeln!(output, "Found a bug."),
        FuzzVerdict::Bug => {
            let answers = counted(summary.cases, "correct answer");
            writeln!(output, "Found a bug after {answers}.")
        }
        FuzzVerdict::NoBug => writeln!(output, "Found no bug in {formulas}."),
        FuzzVerdict::NoCaseFinished => writeln!(output, "No formula was finished."),
        FuzzVerdict::Stopped => writeln!(output, "Stopped early, after {formulas}."),
    }
}

/// Writes how much was tested in a run that has found no bug.
fn write_statistics(report: &FuzzReport, output: &mut Output) -> io::Result<()> {
    if report.satisfiable + report.unsatisfiable > 0 {
        writeln!(
            output,
            "Correct answers: {} satisfiable and {} unsatisfiable, in {:.1} s.",
            report.satisfiable,
            report.unsatisfiable,
            report.time.as_secs_f64(),
        )?;
    }
    if report.dropped > 0 {
        let formulas = counted(report.dropped, "formula");
        writeln!(output, "Skipped {formulas} as too hard.")?;
    }
    Ok(())
}

fn to_json(report: &FuzzReport, summary: FuzzSummary) -> Object {
    object! {
        ok: summary.verdict == FuzzVerdict::NoBug,
        complete: summary.is_complete(),
        cases: summary.cases,
        satisfiable: report.satisfiable,
        unsatisfiable: report.unsatisfiable,
        dropped: report.dropped,
        refused: &report.refused,
        seconds: report.time.as_secs_f64(),
        solver_seconds: report.solver_time.as_secs_f64(),
    }
}
