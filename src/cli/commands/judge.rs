//! `queensat judge`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use queensat::Solution;
use queensat::internal::judge::{Verdict, Witness, judge};
use serde::Serialize;

use crate::options::{ExportOptions, ReportOptions, TaskName, Threads, TimeLimit};
use crate::problem::ProblemOptions;
use crate::run::{Ending, Run};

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

    /// What the solver was asked for
    #[arg(long, default_value = "one", help_heading = "Solver")]
    task: TaskName,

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
    pub fn run(&self, run: &Run) -> Result<Ending> {
        let problem = self.problem.resolve_beside(&self.file, run)?;
        let input = run.input(&self.file)?;
        let mut output = self.report.open(run)?;
        let search = self.threads.apply(run.search(&problem));
        let verdict = judge(
            &search,
            self.formula.encoding(),
            self.task.into(),
            input,
            None,
        )
        .or_else(|error| {
            error.unless_stopped(Verdict::NoAnswer {
                why: "it has not been judged to its end".into(),
                gave_up: false,
            })
        })?;

        let (word, reason) = match &verdict {
            Verdict::Right(confirmed) => ("right", confirmed.clone()),
            Verdict::Wrong(witness) => ("wrong", witness.to_string()),
            Verdict::NoAnswer { why, .. } => ("unknown", why.clone()),
        };
        let is_whole = !matches!(verdict, Verdict::NoAnswer { .. });
        if self.report.json {
            output.write_json(&JudgeJson {
                n: problem.n(),
                task: self.task,
                ok: matches!(verdict, Verdict::Right(_)),
                complete: is_whole,
                verdict: word,
                reason: &reason,
                witness: if let Verdict::Wrong(witness) = &verdict {
                    Some(witness.into())
                } else {
                    None
                },
            })?;
        } else if is_whole {
            writeln!(output, "{word}: {reason}")?;
        }
        if !is_whole {
            return Ok(Ending::partial(
                self.report.json.then_some(output),
                format!("the output gives no whole answer: {reason}"),
            ));
        }
        Ok(Ending::whole(output).no_if(matches!(verdict, Verdict::Wrong(_))))
    }
}

#[derive(Serialize)]
struct JudgeJson<'a> {
    n: usize,
    task: TaskName,
    ok: bool,
    complete: bool,
    verdict: &'static str,
    reason: &'a str,
    witness: Option<WitnessJson<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum WitnessJson<'a> {
    Falsified {
        model: u64,
        clause_number: usize,
        clause: &'a [i32],
    },
    Repeated {
        model: u64,
        of: u64,
    },
    Satisfiable {
        board: Vec<usize>,
    },
    Missing {
        board: Vec<usize>,
    },
    Count {
        stated: u128,
        count: u128,
    },
    Unsatisfiable,
    ExitCode {
        code: i32,
    },
}

impl<'a> From<&'a Witness> for WitnessJson<'a> {
    fn from(witness: &'a Witness) -> Self {
        let vector = |board: &Solution| board.columns().map(|column| column + 1).collect();
        match *witness {
            Witness::Falsified { model, ref clause } => WitnessJson::Falsified {
                model,
                clause_number: clause.number,
                clause: &clause.literals,
            },
            Witness::Repeated { model, earlier } => WitnessJson::Repeated { model, of: earlier },
            Witness::Satisfiable(ref board) => WitnessJson::Satisfiable {
                board: vector(board),
            },
            Witness::Missing(ref board) => WitnessJson::Missing {
                board: vector(board),
            },
            Witness::Count { stated, count } => WitnessJson::Count { stated, count },
            Witness::Unsatisfiable => WitnessJson::Unsatisfiable,
            Witness::ExitCode(code) => WitnessJson::ExitCode { code },
        }
    }
}
