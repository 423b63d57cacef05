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

const AFTER_HELP: &str = "\
Gives the solver formulas whose answers are known: tiny, untidy, hard and large ones. The first fault \
is shrunk and saved in a new folder. A formula that is too hard is dropped, unless it is tiny. Exits \
with 0 if nothing was found, with 1 for a fault, and with 3 if no case was finished.

Examples:
  queensat fuzz --solver 'cadical {}' --time 2s
  queensat fuzz --solver 'picosat --all {}' --task all --cases 50 --seed 7";

/// Look for a bug in your SAT solver
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct FuzzCommand {
    /// The solver, run without a shell; {} is the formula's file, or else it is standard input
    #[arg(long, value_name = "CMD", help_heading = "Solver")]
    solver: String,

    /// What the solver's command asks for: one model, every model, or their number
    #[arg(long, default_value = "one", value_parser = one_of(Task::ALL), help_heading = "Solver")]
    task: Task,

    /// The solver's time for one formula; to pass it on a tiny one is to hang
    #[arg(long, value_name = "TIME", default_value = "3s", value_parser = duration, help_heading = "Solver")]
    solver_timeout: Duration,

    /// Have this check each refutation, as in 'drat-trim {} {proof}'; the solver writes it to its own {proof}
    #[arg(long, value_name = "CMD", help_heading = "Solver")]
    checker: Option<String>,

    /// How long to try
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = duration, help_heading = "Cases")]
    time: Duration,

    /// End after K cases, if the time has not run out
    #[arg(long, value_name = "K", help_heading = "Cases")]
    cases: Option<u64>,

    /// Another S gives other cases
    #[arg(long, value_name = "S", default_value = "0", help_heading = "Cases")]
    seed: u64,

    /// Only tidy formulas, laid out as `encode` writes them
    #[arg(long, help_heading = "Cases")]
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
                "warning: the solver rejects some valid DIMACS files, so the later formulas \
                 avoided this: {layouts}"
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
        writeln!(output, "Skipped {formulas} that took too long.")?;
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
