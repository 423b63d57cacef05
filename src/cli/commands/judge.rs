//! `queensat judge`: says whether what an outside solver has printed is correct.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use queensat::Task;
use queensat::solver::{Verdict, Witness, judge};

use crate::cli::args::{ExportOptions, ProblemOptions, ReportOptions, Threads, TimeLimit, one_of};
use crate::cli::conclusion::Conclusion;
use crate::cli::io::json::{Object, object, vector};
use crate::cli::run::{Run, none_if_stopped};

const EXAMPLES: &str = "\
Examples:
  echo s UNSATISFIABLE | queensat judge 6 --queen 1,1
  queensat encode 8 | cadical | queensat judge 8
  queensat encode 8 --unique | picosat --all | queensat judge 8 --unique --task all";

/// Check a SAT solver's answer for a formula from `encode`.
///
/// Give `judge` the same problem and the same formula options that you gave `encode`. It checks
/// each model against every clause. If the solver says "unsatisfiable", lists all models or prints
/// a count, `judge` checks that with its own search.
///
/// The exit code is 0 if the answer is correct, 1 if it is wrong, and 3 if the output contains no
/// complete answer.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, mut_arg("amo", |amo| amo.hide_short_help(false)))]
pub struct Judge {
    #[command(flatten)]
    problem: ProblemOptions,

    /// A file with the solver's output, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Say what the solver was asked for: one model, all models, or a count of the models
    #[arg(long, default_value = "one", value_parser = one_of(Task::ALL), help_heading = "Solver")]
    task: Task,

    #[command(flatten)]
    formula: ExportOptions,

    #[command(flatten)]
    report_options: ReportOptions,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

impl Judge {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let problem = self.problem.resolve_beside(&self.file, run)?;
        let input = run.input(&self.file)?;
        let mut output = self.report_options.open(run)?;

        let control = self.threads.control(run);
        let verdict = judge(
            &problem,
            self.formula.encoding(),
            self.task,
            input,
            &control,
        );
        let judgement = Judgement::of(none_if_stopped(verdict)?);

        if self.report_options.json {
            output.write_json(&judgement.to_json(problem.n(), self.task))?;
        } else if judgement.is_complete() {
            writeln!(output, "{}: {}", judgement.word(), judgement.reason())?;
        }

        Ok(match judgement {
            Judgement::Correct(_) => Conclusion::complete(output),
            Judgement::Wrong(_) => Conclusion::complete(output).no_if(true),
            Judgement::Unknown(reason) => {
                let shortfall = format!("unknown: {reason}");
                self.report_options
                    .conclude_without_result(output, shortfall)
            }
        })
    }
}

/// The three results that the command can report.
enum Judgement {
    /// The text says what was confirmed.
    Correct(String),
    Wrong(Witness),
    /// The solver has given no complete answer, or judging was stopped. The text says which.
    Unknown(String),
}

impl Judgement {
    /// The judgement for the library's `verdict`, which is `None` if judging was stopped.
    fn of(verdict: Option<Verdict>) -> Self {
        match verdict {
            Some(Verdict::Right(confirmed)) => Judgement::Correct(confirmed),
            Some(Verdict::Wrong(witness)) => Judgement::Wrong(witness),
            Some(Verdict::NoAnswer { why, .. }) => Judgement::Unknown(why),
            _ => Judgement::Unknown("the check was stopped before it finished".into()),
        }
    }

    fn is_complete(&self) -> bool {
        !matches!(self, Judgement::Unknown(_))
    }

    /// The word that starts the verdict.
    fn word(&self) -> &'static str {
        match self {
            Judgement::Correct(_) => "correct",
            Judgement::Wrong(_) => "wrong",
            Judgement::Unknown(_) => "unknown",
        }
    }

    fn reason(&self) -> String {
        match self {
            Judgement::Correct(reason) | Judgement::Unknown(reason) => reason.clone(),
            Judgement::Wrong(witness) => witness.to_string(),
        }
    }

    fn to_json(&self, n: usize, task: Task) -> Object {
        let witness = match self {
            Judgement::Wrong(witness) => Some(witness_json(witness)),
            _ => None,
        };
        let verdict = match self {
            // This value of the JSON field has been released, so it cannot follow the text.
            Judgement::Correct(_) => "right",
            _ => self.word(),
        };
        object! {
            n: n,
            task: task.to_string(),
            ok: matches!(self, Judgement::Correct(_)),
            complete: self.is_complete(),
            verdict: verdict,
            reason: self.reason(),
            witness: witness,
        }
    }
}

fn witness_json(witness: &Witness) -> Object {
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
