//! `queensat fuzz`

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use queensat::Task;
use queensat::solver::{Failure, Fuzz, FuzzReport, Status, Tester};

use super::crosscheck::fault::new_folder;
use crate::args::{ReportOptions, duration, one_of};
use crate::conclusion::Conclusion;
use crate::io::console::printable;
use crate::io::json::Object;
use crate::io::json::object;
use crate::run::Run;
use queensat::internal::counted;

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
    report: ReportOptions,
}

impl FuzzCommand {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let tester = Tester::command(&self.solver)?
            .task(self.task)
            .time_limit(self.solver_timeout)
            .control(run.control());
        let tester = self
            .checker
            .as_deref()
            .into_iter()
            .try_fold(tester, Tester::checker)?;
        let mut output = self.report.open(run)?;
        let fuzz = Fuzz::for_time(self.time).seed(self.seed).tidy(self.tidy);
        let report = tester.fuzz(self.cases.into_iter().fold(fuzz, Fuzz::cases))?;

        if !report.refused.is_empty() {
            let layouts = report.refused.join(", ");
            run.console.say(format_args!("warning: the solver refuses what DIMACS allows, so later cases were without it: {layouts}"));
        }
        let FuzzReport {
            satisfiable,
            unsatisfiable,
            dropped,
            ..
        } = report;
        let (cases, seconds) = (satisfiable + unsatisfiable, report.time.as_secs_f64());
        let (fault_text, fault_json) = report
            .failure
            .as_ref()
            .map(|failure| self.save(failure, &tester, run))
            .transpose()?
            .unzip();
        let has_failed = fault_text.is_some();
        let complete = has_failed || cases > 0 && !run.stop().is_stopped();
        if self.report.json {
            output.write_json(&object! {
                ok: complete && !has_failed, complete: complete,
                cases: cases, satisfiable: satisfiable, unsatisfiable: unsatisfiable, dropped: dropped,
                refused: &report.refused, seconds: seconds, solver_seconds: report.solver_time.as_secs_f64(),
            }.with_some("fault", fault_json))?;
        } else {
            let verdict = if has_failed {
                "a fault after"
            } else if complete {
                "no fault in"
            } else {
                "unfinished after"
            };
            let cases = counted(cases, "case");
            write!(output, "{}", fault_text.unwrap_or_default())?;
            writeln!(
                output,
                "{verdict} {cases}: {satisfiable} satisfiable, {unsatisfiable} not, {dropped} more dropped as too hard; {seconds:.1} s"
            )?;
        }
        let shortfall = if cases == 0 {
            "the solver has finished no case"
        } else {
            "the run is partial"
        };
        let conclusion = if complete {
            Conclusion::complete(output)
        } else {
            Conclusion::partial(output, shortfall)
        };
        Ok(conclusion.no_if(has_failed))
    }

    /// Saves the formula in a new folder, and returns the report as text and as JSON.
    fn save(
        &self,
        Failure {
            formula,
            attempt,
            layout,
            ..
        }: &Failure,
        tester: &Tester,
        run: &Run,
    ) -> Result<(String, Object)> {
        const LINES_SHOWN: usize = 20;
        let folder = new_folder()?;
        let (path, dimacs) = (folder.join("formula.cnf"), formula.to_string());
        let mut file = run.output(Some(&path))?;
        file.write_all(dimacs.as_bytes())?;
        file.finish()?;

        let command = tester
            .command_line(&path, &folder.join("proof"))
            .unwrap_or_default();
        let (verdict, reason) = match attempt.status {
            Status::TimedOut => (
                "hangs".into(),
                format!(
                    "no answer in {}",
                    humantime::format_duration(self.solver_timeout)
                ),
            ),
            status => (status.to_string(), attempt.reason.clone()),
        };
        let (variables, clauses) = (formula.variables(), formula.clauses().len());
        let mut text = format!("{verdict}: {}\n", printable(&reason));
        text.extend(layout.iter().map(|quirks| {
            format!("The fault is one of layout alone: {quirks}. --tidy leaves that out.\n")
        }));
        text += &format!(
            "{} has {} and {}",
            path.display(),
            counted(variables as u64, "variable"),
            counted(clauses as u64, "clause")
        );
        let is_short = dimacs.lines().count() <= LINES_SHOWN && dimacs.len() <= 80 * LINES_SHOWN;
        text += &if is_short {
            format!(":\n{}\n", dimacs.trim_end())
        } else {
            ".\n".into()
        };
        text += &format!("To repeat it:\n{}\n", printable(&command));
        let json = object! {
            verdict: verdict, reason: reason, layout: layout, folder: folder.display().to_string(),
            variables: variables, clauses: clauses, command: command,
        };
        Ok((text, json))
    }
}
