//! `queensat judge`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use queensat::Task;
use queensat::solver::{Verdict, Witness, judge};

use crate::args::ProblemOptions;
use crate::args::{ExportOptions, ReportOptions, Threads, TimeLimit, one_of};
use crate::conclusion::Conclusion;
use crate::io::json::object;
use crate::io::json::{Object, vector};
use crate::run::{Run, none_if_stopped};

const AFTER_HELP: &str = "\
Give it the same problem and formula options as `encode`. Every model is checked against every \
clause; \"unsatisfiable\", the end of a list and a count are checked by queensat's own engines. Exits \
with 0 if the output is right, with 1 if it is wrong, and with 3 if it holds no whole answer.

Examples:
  echo s UNSATISFIABLE | queensat judge 6 --queen 1,1
  queensat encode 8 --shuffle 1 | cadical | queensat judge 8 --shuffle 1
  queensat encode 8 --unique | picosat --all | queensat judge 8 --unique --task all";

/// Say whether an outside solver's output is right
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Judge {
    #[command(flatten)]
    problem: ProblemOptions,

    /// What the solver printed
    #[arg(default_value = "-")]
    file: PathBuf,

    /// What the solver was asked for: one model, every model, or their number
    #[arg(long, default_value = "one", value_parser = one_of(Task::ALL), help_heading = "Solver")]
    task: Task,

    #[command(flatten)]
    formula: ExportOptions,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

impl Judge {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let problem = self.problem.resolve_beside(&self.file, run)?;
        let input = run.input(&self.file)?;
        let mut output = self.report.open(run)?;
        let verdict = judge(
            &problem,
            self.formula.encoding(),
            self.task,
            input,
            &self.threads.control(run),
        );
        let (word, reason, witness) = match none_if_stopped(verdict)? {
            Some(Verdict::Right(confirmed)) => ("right", confirmed, None),
            Some(Verdict::Wrong(witness)) => {
                ("wrong", witness.to_string(), Some(to_json(&witness)))
            }
            Some(Verdict::NoAnswer { why, .. }) => ("unknown", why, None),
            _ => ("unknown", "it has not been judged to its end".into(), None),
        };
        let is_whole = word != "unknown";
        if self.report.json {
            output.write_json(&object! {
    n: problem.n(), task: self.task.to_string(), ok: word == "right", complete: is_whole,
    verdict: word, reason: &reason, witness: &witness,
})?;
        } else if is_whole {
            writeln!(output, "{word}: {reason}")?;
        }
        if !is_whole {
            return Ok(Conclusion::partial(
                self.report.json.then_some(output),
                format!("the output gives no whole answer: {reason}"),
            ));
        }
        Ok(Conclusion::complete(output).no_if(witness.is_some()))
    }
}

fn to_json(witness: &Witness) -> Object {
    match witness {
        Witness::Falsified {
            model,
            number,
            clause,
            ..
        } => object! { kind: "falsified", model: model, clause_number: number, clause: clause },
        Witness::Repeated { model, earlier, .. } => {
            object! { kind: "repeated", model: model, of: earlier }
        }
        Witness::Satisfiable(board) => object! { kind: "satisfiable", board: vector(board) },
        Witness::Missing(board) => object! { kind: "missing", board: vector(board) },
        Witness::Count { stated, count, .. } => {
            object! { kind: "count", stated: stated, count: count }
        }
        Witness::Unsatisfiable => object! { kind: "unsatisfiable" },
        _ => object! { kind: "other" },
    }
}
