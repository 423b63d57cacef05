//! `queensat fuzz`: gives an outside solver many formulas with known answers, to find a bug in it.

mod files;
mod replay;
mod report;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use queensat::Task;
use queensat::internal::{self, with_verdict_texts};
use queensat::solver::{Fuzz, Tester};

use crate::cli::args::{ReportOptions, duration, one_of};
use crate::cli::conclusion::Conclusion;
use crate::cli::run::Run;

const DEFAULT_TIME: Duration = Duration::from_secs(10);

const SOLVER_OUTPUT: &str = "\
Your solver can probably be tested as it is. It must say SAT or UNSAT, in these or similar words, and \
it should print a model. The standard form for a satisfiable formula is:
  s SATISFIABLE
  v 1 -2 3 0

The standard form for an unsatisfiable formula is:
  s UNSATISFIABLE";

const DETAILS: &str = "\
In the model above, variables 1 and 3 are true, and variable 2 is false. The same model may also look \
like `[1, -2, 3]`, `{1: True, 2: False, 3: True}` or `1 0 1`. If the solver prints no model, only its \
verdicts are checked. The solver may exit with code 0, or with 10 for satisfiable and 20 for \
unsatisfiable.

With --task all, print each model in the standard form, and end the list with a line such as \
`s SOLUTIONS 4`. With --task count, print a line such as `s mc 4`.";

const EXAMPLES: &str = "\
Examples:
  queensat fuzz --solver 'cadical {}' --time 2s
  queensat fuzz --solver 'picosat --all {}' --task all --cases 50 --seed 7";

/// Look for bugs in your SAT solver.
///
/// `fuzz` runs your solver on many formulas whose answers it knows. They start small, and get as hard
/// as the solver allows. At the end come unusual formulas, such as an empty one, and unusual layouts
/// of the file. When the solver fails on a formula, `fuzz` makes that formula as small as it can, and
/// saves it in a new folder.
///
/// The exit code is 0 if no bug was found, and 1 if a bug was found. It is 2 if the solver cannot be
/// started or its output is not understood, and 3 if the solver did not finish any formula.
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

    /// The solver's own words for "satisfiable", such as 'Solution found'
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        help_heading = "Solver"
    )]
    sat_text: Option<String>,

    /// The solver's own words for "unsatisfiable", such as 'No solution'
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        help_heading = "Solver"
    )]
    unsat_text: Option<String>,

    /// Say what the solver prints: one model, all models, or a count of the models
    #[arg(long, default_value = "one", value_parser = one_of(Task::ALL), help_heading = "Solver")]
    task: Task,

    /// Give the solver this much time for a tiny formula, with 16 variables or fewer.
    ///
    /// A timeout on such a formula is reported as a hang. A larger formula is skipped as too hard
    /// after about a second, or after TIME if that is shorter. With --replay, every file gets the whole
    /// of TIME.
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

    /// Keep testing for this long [default: 10s, or no limit with --cases]
    #[arg(long, value_name = "TIME", value_parser = duration, help_heading = "Test formulas")]
    time: Option<Duration>,

    /// Stop after K formulas.
    ///
    /// All K are run, however long they take, unless you also give --time.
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

    /// Run these saved bugs, CNF files or folders of them, instead of random formulas.
    ///
    /// Each file gets one line, with the verdict and the solver's time. The exit code is 0 only if
    /// every answer is confirmed to be correct.
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with_all = ["time", "cases", "seed", "tidy"], help_heading = "Test formulas")]
    replay: Vec<PathBuf>,

    #[command(flatten)]
    report_options: ReportOptions,
}

impl FuzzCommand {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let tester = self.tester(run)?;
        let files = files::formula_files(&self.replay)?;
        let output = self.report_options.open(run)?;
        let is_json = self.report_options.json;

        if !files.is_empty() {
            return replay::replay(&files, &tester, is_json, output, run);
        }
        let report = internal::fuzz(&tester, self.settings())?;
        report::conclude(&report, &tester, is_json, output, run)
    }

    fn tester(&self, run: &Run) -> Result<Tester<'static>> {
        if self.task != Task::One && (self.sat_text.is_some() || self.unsat_text.is_some()) {
            bail!(
                "--sat-text and --unsat-text work only with --task one. A list or a count must be \
                 in the standard form, which `queensat fuzz --help` shows"
            );
        }

        let mut tester = Tester::command(&self.solver)?
            .task(self.task)
            .time_limit(self.solver_timeout)
            .control(run.control());
        if let Some(checker) = &self.checker {
            tester = tester.checker(checker)?;
        }

        let (sat_text, unsat_text) = (self.sat_text.as_deref(), self.unsat_text.as_deref());
        Ok(with_verdict_texts(tester, sat_text, unsat_text)?)
    }

    fn settings(&self) -> Fuzz {
        let time = match (self.time, self.cases) {
            (Some(time), _) => time,
            (None, Some(_)) => Duration::MAX,
            (None, None) => DEFAULT_TIME,
        };

        let mut fuzz = Fuzz::for_time(time).seed(self.seed).tidy(self.tidy);
        if let Some(cases) = self.cases {
            fuzz = fuzz.cases(cases);
        }
        fuzz
    }
}
