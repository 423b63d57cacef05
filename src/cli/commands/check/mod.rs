//! `queensat check`

mod grade;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use itertools::Itertools;
use queensat::check::{Checker, Mark};
use queensat::read::InputFormat;
use queensat::{Error, Problem};

use self::grade::Grade;
use crate::console::printable;
use crate::input;
use crate::options::{ReportOptions, TimeLimit, one_of};
use crate::problem::ProblemOptions;
use crate::run::{Conclusion, Run};

const AFTER_HELP: &str = "\
The notation is detected from the text: grids of Q and . (or 1 and 0, true and false, or X), LeetCode's \
nested lists, vectors from 0 or from 1, dictionaries, named variables, (row, column) pairs, chess \
squares, FEN, CSV, and the output of MiniZinc, clingo and Prolog. Exits with 1 if a board is wrong, \
repeated or, with --all, missing; otherwise with 2 if a file cannot be read.

Examples:
  echo 2 4 1 3 | queensat check 4
  queensat solve 8 --format json | queensat check 8 --all --json
  echo Found 92 solutions | queensat check 8 --count";

/// Check lists of boards, or counts
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Check {
    #[command(flatten)]
    problem: ProblemOptions,

    /// The boards; each of several files gets a verdict of its own
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The list must also hold every solution
    #[arg(long, help_heading = "List")]
    all: bool,

    /// The list must hold exactly one member of each class under the problem's symmetries
    #[arg(long, help_heading = "List")]
    unique: bool,

    /// The text states the number of solutions, or with --unique of classes, and need have no boards
    #[arg(long, conflicts_with_all = ["all", "input_format"], help_heading = "List")]
    count: bool,

    /// Name the notation; a 0 or 1 at the end says what it counts from
    #[arg(long, value_name = "F", value_parser = one_of(InputFormat::ALL), help_heading = "List")]
    input_format: Option<InputFormat>,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

impl Check {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        self.files.iter().for_each(|file| run.protect(file));
        let problem = match self.problem(run) {
            Ok(problem) => problem,
            Err(error) => return self.end_unreadable(error, None, run),
        };
        let mut output = self.report.open(run)?;
        let checker = self.checker(&problem, run);
        let mut marks = Vec::new();
        for file in &self.files {
            let grade = match self.grade(&checker, file, run) {
                Ok(Grade::Unreadable(error)) if self.files.len() == 1 => {
                    return self.end_unreadable(error, Some((file, problem.n())), run);
                }
                Err(error) => return self.end_unreadable(error, None, run),
                Ok(grade) => grade,
            };
            if self.files.len() == 1 {
                grade.write_notes(&run.console);
            }
            if self.report.json {
                output.write_json(&grade.to_json(self.json_name(file), Some(problem.n())))?;
            } else if self.files.len() > 1 {
                writeln!(
                    output,
                    "{}",
                    printable(format_args!("{}: {grade}", input::name(file)))
                )?;
            } else {
                grade.write(&problem, &mut output)?;
            }
            output.flush()?;
            marks.push(grade.mark());
            if run.stop().is_stopped() && grade.mark() != Some(Mark::Right) {
                let shortfall = format!("the check is partial: it ends in {}", input::name(file));
                return Ok(Conclusion::partial(output, shortfall)
                    .no_if(marks.contains(&Some(Mark::Wrong))));
            }
        }
        let [right, wrong, unreadable] = [Some(Mark::Right), Some(Mark::Wrong), None]
            .map(|kind| marks.iter().filter(|&&mark| mark == kind).count());
        if self.files.len() > 1 && !self.report.json {
            writeln!(
                output,
                "{} files: {right} ok, {wrong} failed, {unreadable} unreadable",
                marks.len()
            )?;
        }
        Ok(Conclusion::whole(output)
            .failed_if(unreadable > 0)
            .no_if(wrong > 0))
    }

    fn checker<'a>(&self, problem: &'a Problem, run: &Run) -> Checker<'a> {
        let checker = Checker::new(problem)
            .all(self.all)
            .unique(self.unique)
            .control(run.control());
        let checker = self
            .input_format
            .into_iter()
            .fold(checker, Checker::input_format);
        if self.report.json {
            checker.findings(u64::MAX)
        } else {
            checker
        }
    }

    fn grade(&self, checker: &Checker, file: &Path, run: &Run) -> Result<Grade> {
        let grade = match run.input(file) {
            Err(error) => return Ok(Grade::Unreadable(error)),
            Ok(input) if self.count => checker.count(input).map(Grade::Count),
            Ok(input) => checker.list(input).map(Grade::List),
        };
        match grade {
            Err(Error::Unreadable(_) | Error::Io(_)) => Ok(grade
                .context(input::name(file))
                .unwrap_or_else(Grade::Unreadable)),
            grade => Ok(grade?),
        }
    }

    fn problem(&self, run: &Run) -> Result<Problem> {
        let stdin = self
            .files
            .iter()
            .filter(|file| input::is_stdin(file))
            .collect_vec();
        ensure!(
            stdin.len() <= 1,
            "standard input can be read only once: name files for the others"
        );
        self.problem
            .resolve_beside(stdin.first().unwrap_or(&&self.files[0]), run)
    }

    fn json_name(&self, file: &Path) -> Option<String> {
        (self.files.len() > 1 || !input::is_stdin(file)).then(|| file.display().to_string())
    }

    /// The only input cannot be read. That is an error, and in JSON also the result.
    fn end_unreadable(
        &self,
        error: anyhow::Error,
        file: Option<(&Path, usize)>,
        run: &Run,
    ) -> Result<Conclusion> {
        if !self.report.json || run.stop().is_stopped() {
            return Err(error);
        }
        run.console.fail(&error);
        let mut output = self.report.open(run)?;
        let (name, n) = file.map(|(file, n)| (self.json_name(file), n)).unzip();
        output.write_json(&Grade::Unreadable(error).to_json(name.flatten(), n))?;
        Ok(Conclusion::whole(output).failed_if(true))
    }
}
