//! `queensat check`

mod grade;
mod grader;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use itertools::Itertools;
use queensat::Problem;
use queensat::internal::check::admit_complete_list;
use queensat::internal::read::InputFormat;

use self::grade::{Grade, Mark};
use self::grader::Grader;
use crate::console::{counted, printable};
use crate::input;
use crate::options::{ReportOptions, TimeLimit};
use crate::output::Output;
use crate::problem::ProblemOptions;
use crate::run::{Ending, Run};

const AFTER_HELP: &str = "\
The notation is detected from the text: grids of Q and . (or 1 and 0, true and false, or X), LeetCode's \
nested lists, vectors from 0 or from 1, dictionaries, named variables, (row, column) pairs, chess \
squares, FEN, CSV, and the output of MiniZinc, clingo and Prolog. Exits with 1 if a board is wrong, \
repeated or, with --all, missing; otherwise with 2 if a file cannot be read.

Examples:
  echo 2 4 1 3 | queensat check 4
  queensat solve 8 --format json | queensat check 8 --all --json
  echo Found 92 solutions | queensat check 8 --count";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum InputName {
    #[value(aliases = ["json", "jsonl", "matrix"])]
    Grid,
    Vector,
    Vector0,
    Vector1,
    Pairs,
    Pairs0,
    Pairs1,
    Chess,
    Fen,
}

impl From<InputName> for InputFormat {
    fn from(name: InputName) -> Self {
        match name {
            InputName::Grid => InputFormat::Grid,
            InputName::Vector => InputFormat::Vector(None),
            InputName::Vector0 => InputFormat::Vector(Some(0)),
            InputName::Vector1 => InputFormat::Vector(Some(1)),
            InputName::Pairs => InputFormat::Pairs(None),
            InputName::Pairs0 => InputFormat::Pairs(Some(0)),
            InputName::Pairs1 => InputFormat::Pairs(Some(1)),
            InputName::Chess => InputFormat::Chess,
            InputName::Fen => InputFormat::Fen,
        }
    }
}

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
    #[arg(long, value_name = "F", help_heading = "List")]
    input_format: Option<InputName>,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

impl Check {
    pub fn run(&self, run: &Run) -> Result<Ending> {
        self.files.iter().for_each(|file| run.protect(file));
        let problem = match self.problem(run) {
            Err(error) if self.report.json && !run.stop().is_stopped() => {
                return self.end_unreadable(
                    Grade::Unreadable(error),
                    None,
                    None,
                    self.report.open(run)?,
                    run,
                );
            }
            problem => problem?,
        };
        let mut output = self.report.open(run)?;
        let mut grader = Grader {
            problem: &problem,
            run,
            wants_all: self.all || self.unique,
            unique: self.unique,
            format: self.input_format.map(Into::into),
            keeps_all: self.report.json,
            explains: self.files.len() == 1,
            draws: output.has_colour(),
            total: None,
        };
        let mut marks = Vec::new();
        for file in &self.files {
            let mut shown = Vec::new();
            let grade = if self.count {
                grader.grade_count(file)
            } else {
                grader.grade_list(file, &mut shown)
            }?;
            let is_unreadable = grade.mark() == Mark::Unreadable;
            if is_unreadable && self.files.len() == 1 && !run.stop().is_stopped() {
                return self.end_unreadable(grade, Some(file), Some(problem.n()), output, run);
            }
            self.write(&grade, file, problem.n(), &shown, &mut output)?;
            marks.push(grade.mark());
            if !grade.is_finished() || is_unreadable && run.stop().is_stopped() {
                let shortfall = format!("the check is partial: it ends in {}", input::name(file));
                return Ok(Ending::partial(output, shortfall).no_if(marks.contains(&Mark::Wrong)));
            }
        }
        if self.files.len() > 1 && !self.report.json {
            let [right, wrong, unreadable] = [Mark::Right, Mark::Wrong, Mark::Unreadable]
                .map(|kind| marks.iter().filter(|&&mark| mark == kind).count());
            writeln!(
                output,
                "{}: {right} ok, {wrong} failed, {unreadable} unreadable",
                counted(marks.len() as u64, "file")
            )?;
        }
        Ok(Ending::whole(output)
            .failed_if(marks.contains(&Mark::Unreadable))
            .no_if(marks.contains(&Mark::Wrong)))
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
        let problem = self
            .problem
            .resolve_beside(stdin.first().unwrap_or(&&self.files[0]), run)?;
        if self.all || self.unique {
            admit_complete_list(&problem)?;
        }
        Ok(problem)
    }

    fn write(
        &self,
        grade: &Grade,
        file: &Path,
        n: usize,
        shown: &[u8],
        output: &mut Output,
    ) -> Result<()> {
        if self.report.json {
            output.write_json(&grade.to_json(self.json_name(file).as_deref(), Some(n)))?;
        } else if self.files.len() > 1 {
            writeln!(
                output,
                "{}",
                printable(format_args!("{}: {grade}", input::name(file)))
            )?;
        } else {
            output.write_all(shown)?;
            if let Grade::List(list) = grade {
                list.write_remarks(output)?;
            }
            if grade.mark() != Mark::Unfinished {
                writeln!(output, "{grade}")?;
            }
        }
        Ok(output.flush()?)
    }

    fn json_name(&self, file: &Path) -> Option<String> {
        (self.files.len() > 1 || !input::is_stdin(file)).then(|| file.display().to_string())
    }

    /// The only input cannot be read. That is an error, and in JSON also the result.
    fn end_unreadable(
        &self,
        grade: Grade,
        file: Option<&Path>,
        n: Option<usize>,
        mut output: Output,
        run: &Run,
    ) -> Result<Ending> {
        if self.report.json {
            output.write_json(
                &grade.to_json(file.and_then(|file| self.json_name(file)).as_deref(), n),
            )?;
        }
        if let Grade::Unreadable(error) = &grade {
            run.console.fail(error);
        }
        Ok(Ending::whole(self.report.json.then_some(output)).failed_if(true))
    }
}
