//! `queensat check`

mod report;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use itertools::Itertools;
use queensat::check::{Checker, Content, Grade, Mark};
use queensat::internal::{self, DetailedError};
use queensat::read::{self, InputFormat};
use queensat::{Error, Problem};

use self::report::Graded;
use crate::args::ProblemOptions;
use crate::args::{ReportOptions, TimeLimit, duration, one_of};
use crate::conclusion::Conclusion;
use crate::io::console::printable;
use crate::io::input;
use crate::io::output::Output;
use crate::run::Run;

const AFTER_HELP: &str = "\
The notation of boards is detected from the text: grids of Q and . (or 1 and 0, true and false, or X), \
LeetCode's nested lists, vectors from 0 or from 1, dictionaries, named variables, (row, column) pairs, \
chess squares, FEN, CSV, and the output of MiniZinc, clingo and Prolog. A formula is right if its models, \
on the squares, are exactly the solutions. Exits with 1 if anything is wrong or a program crashes; \
otherwise with 2 if a text cannot be read, and with 3 if the check is undecided.

Examples:
  echo 2 4 1 3 | queensat check 4
  queensat solve 8 --format json | queensat check 8 --all --json
  echo Found 92 solutions | queensat check 8 --count
  queensat encode 8 --amo binary | queensat check 8
  queensat check 1..8 --all --run 'queensat solve {\x1b[0mn}'";

// clap prints `{n}` as a line end. It removes this code for the plain style, or the terminal does.
const RUN_HELP: &str = "Check what this prints for each size of PROBLEM, such as 1..10; {\x1b[0mn} is the size, or else that is standard input";

/// Check your own boards, count, CNF encoding or program
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Check {
    #[command(flatten)]
    problem: ProblemOptions,

    /// What to check; each of several files gets a verdict of its own
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,

    /// There must be exactly one member of each class under the problem's symmetries
    #[arg(long, help_heading = "Problem")]
    unique: bool,

    /// The list must also hold every solution
    #[arg(long, help_heading = "List")]
    all: bool,

    /// The text states the number of solutions, or with --unique of classes, and need have no boards
    #[arg(long, conflicts_with_all = ["all", "input_format"], help_heading = "List")]
    count: bool,

    /// Check a count, which is the number that follows TEXT
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new(),
        conflicts_with_all = ["all", "input_format", "formula", "variables"],
        help_heading = "List"
    )]
    count_after: Option<String>,

    /// Name the notation; a 0 or 1 at the end says what it counts from
    #[arg(long, value_name = "F", value_parser = one_of(InputFormat::ALL), help_heading = "List")]
    input_format: Option<InputFormat>,

    /// The text is DIMACS; a `p cnf` line or the ending .cnf says so too
    #[arg(long, conflicts_with_all = ["count", "input_format"], help_heading = "Formula")]
    formula: bool,

    /// An n×n table of each square's variable, with . where it has none [default: detected]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "input_format"], help_heading = "Formula")]
    variables: Option<PathBuf>,

    #[arg(long, value_name = "CMD", help = RUN_HELP,
        conflicts_with = "files",
        help_heading = "Program"
    )]
    run: Option<String>,

    /// The program's time for one size
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = duration, requires = "run", help_heading = "Program")]
    run_timeout: Duration,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

/// One text to grade: a file, or else what the program prints.
type Subject<'a> = (&'a Checker<'a>, &'a Problem, Option<&'a Path>);

impl Check {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        self.files.iter().for_each(|file| run.protect(file));
        let graded = self.problems(run).and_then(|problems| {
            let checkers: Vec<_> = problems
                .iter()
                .map(|problem| self.checker(problem, run))
                .try_collect()?;
            let files = self
                .files
                .iter()
                .map(|file| self.run.is_none().then_some(&**file));
            let subjects = checkers
                .iter()
                .zip(&problems)
                .cartesian_product(files)
                .map(|((checker, problem), file)| (checker, problem, file));
            self.grade_all(&subjects.collect_vec(), run)
        });
        graded.or_else(|error| self.end_unreadable(error, None, run))
    }

    fn grade_all(&self, subjects: &[Subject], run: &Run) -> Result<Conclusion> {
        let mut output = self.report.open(run)?;
        let is_alone = subjects.len() == 1;
        let mut marks = Vec::new();
        let mut smallest_failure = None;
        for &(checker, problem, file) in subjects {
            let name = file.map_or(format!("n={}", problem.n()), input::name);
            let graded = match self.grade(checker, file, run) {
                Ok(Graded(Err(error))) if is_alone => {
                    return self.end_unreadable(error, Some((file, problem.n())), run);
                }
                Err(_) if run.stop().is_stopped() => break,
                graded => graded?,
            };
            if is_alone {
                graded.write_notes(&run.console);
            }
            if self.report.json {
                output.write_json(&graded.to_json(self.json_name(file), Some(problem.n())))?;
            } else if is_alone {
                graded.write(problem, &mut output)?;
            } else {
                writeln!(output, "{}: {graded}", printable(&name))?;
            }
            output.flush()?;
            marks.push(graded.mark());
            if run.stop().is_stopped() && graded.mark() != Some(Mark::Right) {
                let shortfall = format!("the check is partial: it ends in {name}");
                return Ok(Conclusion::partial(output, shortfall)
                    .no_if(marks.contains(&Some(Mark::Wrong))));
            }
            let has_more_to_show = graded.mark() == Some(Mark::Wrong)
                && matches!(graded.0, Ok(Grade::List(_) | Grade::Formula(_)));
            if file.is_none() && !is_alone && has_more_to_show {
                smallest_failure.get_or_insert((problem, graded));
            }
        }
        if let Some((problem, graded)) = smallest_failure.filter(|_| !self.report.json) {
            writeln!(output, "\nn={} in full:", problem.n())?;
            output.flush()?;
            graded.write_notes(&run.console);
            graded.write(problem, &mut output)?;
            writeln!(output)?;
        }
        self.conclude(&marks, subjects.len(), output)
    }

    fn conclude(
        &self,
        marks: &[Option<Mark>],
        total: usize,
        mut output: Output,
    ) -> Result<Conclusion> {
        let count = |kind| marks.iter().filter(|&&mark| mark == kind).count();
        let [right, wrong, unreadable] = [Some(Mark::Right), Some(Mark::Wrong), None].map(count);
        let undecided = total - right - wrong - unreadable;
        if total > 1 && !self.report.json {
            let subjects = if self.run.is_some() { "sizes" } else { "files" };
            let rest = if undecided > 0 {
                format!(", {undecided} undecided")
            } else {
                String::new()
            };
            writeln!(
                output,
                "{total} {subjects}: {right} ok, {wrong} failed, {unreadable} unreadable{rest}"
            )?;
        }
        let conclusion = if undecided == 0 {
            Conclusion::complete(output)
        } else {
            Conclusion::partial(output, "the check is partial")
        };
        Ok(conclusion.failed_if(unreadable > 0).no_if(wrong > 0))
    }

    fn checker<'a>(&self, problem: &'a Problem, run: &Run) -> Result<Checker<'a>> {
        let mut checker = Checker::new(problem)
            .all(self.all)
            .unique(self.unique)
            .control(run.control());
        if let Some(table) = &self.variables {
            checker = checker.variables(
                read::variables(run.input(table)?, problem.n()).context(input::name(table))?,
            );
        }
        if let Some(format) = self.input_format {
            checker = checker.input_format(format);
        }
        if let Some(label) = &self.count_after {
            checker = checker.count_after(label);
        }
        if self.report.json {
            checker = checker.findings(u64::MAX);
        }
        Ok(checker)
    }

    /// What the options or the name of `file` say that a text holds. `None` leaves it to the text.
    fn content(&self, file: Option<&Path>) -> Option<Content> {
        let is_cnf = file
            .and_then(Path::extension)
            .is_some_and(|ending| ending.eq_ignore_ascii_case("cnf"));

        if self.count || self.count_after.is_some() {
            Some(Content::Count)
        } else if self.input_format.is_some() {
            Some(Content::List)
        } else if self.formula || self.variables.is_some() || is_cnf {
            Some(Content::Formula)
        } else {
            None
        }
    }

    fn grade(&self, checker: &Checker, file: Option<&Path>, run: &Run) -> Result<Graded> {
        let content = self.content(file);
        let grade = match file.map(|file| run.input(file)) {
            Some(Err(error)) => return Ok(Graded(Err(error))),
            Some(Ok(input)) => internal::check_text(checker, input, content),
            None => internal::check_run(
                checker,
                self.run.as_deref().unwrap_or_default(),
                content,
                self.run_timeout,
            ),
        };

        let name = file.map_or("its output".into(), input::name);
        let unreadable = match grade {
            Ok(grade) => return Ok(Graded(Ok(grade))),
            Err(error @ DetailedError::Unreadable { .. }) => anyhow::Error::new(error),
            Err(DetailedError::Other(Error::Io(error))) => anyhow::Error::new(error),
            Err(error) => return Err(error.into()),
        };
        Ok(Graded(Err(unreadable.context(name))))
    }

    fn problems(&self, run: &Run) -> Result<Vec<Problem>> {
        if self.run.is_some() {
            return self.problem.resolve_all(run, |largest| {
                let checker = Checker::new(largest).all(self.all).unique(self.unique);
                Ok(checker.admit(self.content(None))?)
            });
        }
        ensure!(
            self.problem.range()?.is_none(),
            "a range of sizes needs a program: add --run 'CMD {{n}}', or give one size"
        );
        let stdin = self
            .files
            .iter()
            .chain(&self.variables)
            .filter(|file| crate::io::place::is_standard_stream(file))
            .collect_vec();
        ensure!(
            stdin.len() <= 1,
            "standard input can be read only once: name files for the others"
        );
        Ok(vec![self.problem.resolve_beside(
            stdin.first().unwrap_or(&&self.files[0]),
            run,
        )?])
    }

    fn json_name(&self, file: Option<&Path>) -> Option<String> {
        file.filter(|file| self.files.len() > 1 || !crate::io::place::is_standard_stream(file))
            .map(|file| file.display().to_string())
    }

    /// The problem or the only text cannot be read. That is an error, and in JSON also the result.
    fn end_unreadable(
        &self,
        error: anyhow::Error,
        subject: Option<(Option<&Path>, usize)>,
        run: &Run,
    ) -> Result<Conclusion> {
        if !self.report.json || run.stop().is_stopped() {
            return Err(error);
        }
        let mut output = self.report.open(run)?;
        run.console.fail(&error);
        let (file, n) = subject.unzip();
        output.write_json(&Graded(Err(error)).to_json(self.json_name(file.flatten()), n))?;
        Ok(Conclusion::complete(output).failed_if(true))
    }
}
