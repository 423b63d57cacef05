//! `queensat check`: grades a user's boards, count, formula or program.
//!
//! Whatever is checked is a *text*: the contents of a file, or with `--run` what a program prints
//! for one size. This file turns the arguments into one [`Subject`] for each text. The library
//! grades each subject, and the result goes into the [`Report`].

mod graded;
mod json;
mod report;
mod subject;
mod text;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use queensat::Problem;
use queensat::check::{Checker, Content, Mark};
use queensat::read::{self, InputFormat};

use self::graded::Graded;
use self::report::Report;
use self::subject::{Source, Subject};
use crate::args::{ProblemOptions, ReportOptions, TimeLimit, duration, one_of};
use crate::conclusion::Conclusion;
use crate::io::input;
use crate::io::place::is_standard_stream;
use crate::run::Run;

// The help must show `{n}`, but clap replaces that with a line end. So the two texts below have the
// escape code for the plain style after the `{`. clap removes the code, or the terminal hides it.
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
    report_options: ReportOptions,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

impl Check {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        for file in &self.files {
            run.protect(file);
        }
        match self.check(run) {
            Ok(conclusion) => Ok(conclusion),
            Err(error) => self.end_with_error(error, None, run),
        }
    }

    /// Makes a subject of each text, and grades them all.
    fn check(&self, run: &Run) -> Result<Conclusion> {
        let problems = self.problems(run)?;
        let mut checkers = Vec::new();
        for problem in &problems {
            checkers.push(self.checker(problem, run)?);
        }

        let mut subjects = Vec::new();
        for (problem, checker) in problems.iter().zip(&checkers) {
            for source in self.sources() {
                subjects.push(Subject {
                    problem,
                    checker,
                    source,
                    content: self.content(source.file()),
                    json_name: self.json_name(source),
                });
            }
        }
        self.grade_all(&subjects, run)
    }

    /// Grades the `subjects` in order, and reports on each as soon as it is graded.
    fn grade_all(&self, subjects: &[Subject], run: &Run) -> Result<Conclusion> {
        let mut report = Report::open(&self.report_options, subjects.len(), run)?;

        for subject in subjects {
            let graded = match subject.grade(run) {
                Ok(Graded::Unreadable(error)) if subjects.len() == 1 => {
                    return self.end_with_error(error, Some(subject), run);
                }
                Ok(graded) => graded,
                Err(_) if run.is_stopped() => break,
                Err(error) => return Err(error),
            };
            let is_correct = graded.mark() == Some(Mark::Right);
            report.add(subject, graded)?;

            // A stop may have cut this grade short, unless it has been shown to be correct.
            if run.is_stopped() && !is_correct {
                return Ok(report.stop_in(subject));
            }
        }

        let plural_noun = if self.has_program() { "sizes" } else { "files" };
        report.finish(plural_noun)
    }

    /// Ends the command with `error`, which is about the only `subject` if one is given. With
    /// `--json`, the error is also written as the result, so that a script always gets an object.
    fn end_with_error(
        &self,
        error: anyhow::Error,
        subject: Option<&Subject>,
        run: &Run,
    ) -> Result<Conclusion> {
        if !self.report_options.json || run.is_stopped() {
            return Err(error);
        }
        let mut output = self.report_options.open(run)?;
        run.console.fail(&error);
        output.write_json(&json::of_graded(&Graded::Unreadable(error), subject))?;
        Ok(Conclusion::complete(output).failed_if(true))
    }

    /// Whether `--run` is given, so that the texts come from a program and not from files.
    fn has_program(&self) -> bool {
        self.run.is_some()
    }

    /// With `--run`, one problem for each size of PROBLEM. Otherwise the only problem.
    fn problems(&self, run: &Run) -> Result<Vec<Problem>> {
        if self.has_program() {
            return self.problem.resolve_all(run, |largest| {
                let checker = Checker::new(largest).all(self.all).unique(self.unique);
                Ok(checker.admit(self.content(None))?)
            });
        }
        ensure!(
            self.problem.range()?.is_none(),
            "a range of sizes works only with --run. Give one size, or add a program, as in --run \
             'python3 queens.py {{n}}'"
        );

        let inputs = self.files.iter().chain(&self.variables);
        let from_stdin: Vec<_> = inputs.filter(|file| is_standard_stream(file)).collect();
        ensure!(
            from_stdin.len() <= 1,
            "standard input (-) can be read only once. Name a file for each of the other inputs"
        );
        let problem = match from_stdin.first() {
            Some(file) => self.problem.resolve_beside(file, run)?,
            None => self.problem.resolve(run)?,
        };
        Ok(vec![problem])
    }

    fn checker<'a>(&self, problem: &'a Problem, run: &Run) -> Result<Checker<'a>> {
        let mut checker = Checker::new(problem)
            .all(self.all)
            .unique(self.unique)
            .control(run.control());

        if let Some(path) = &self.variables {
            let table = read::variables(run.input(path)?, problem.n());
            checker = checker.variables(table.context(input::name(path))?);
        }
        if let Some(format) = self.input_format {
            checker = checker.input_format(format);
        }
        if let Some(label) = &self.count_after {
            checker = checker.count_after(label);
        }
        // A report for people names only the first few wrong boards, but JSON has all of them.
        if self.report_options.json {
            checker = checker.findings(u64::MAX);
        }
        Ok(checker)
    }

    /// Where the texts for each problem come from: the program, or else each file.
    fn sources(&self) -> Vec<Source<'_>> {
        match &self.run {
            Some(command) => vec![Source::Program {
                command,
                time_limit: self.run_timeout,
            }],
            None => self.files.iter().map(|file| Source::File(file)).collect(),
        }
    }

    /// What a text holds, according to the options or the name of its `file`. If they do not say,
    /// this is `None`, and the library finds out from the text.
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

    /// The JSON field `file`. It is left out for a program, and if standard input is the only file.
    fn json_name(&self, source: Source) -> Option<String> {
        let file = source.file()?;
        if self.files.len() == 1 && is_standard_stream(file) {
            return None;
        }
        Some(file.display().to_string())
    }
}
