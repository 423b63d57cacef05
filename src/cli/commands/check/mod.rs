//! `queensat check`: grades a user's boards, count, formula or program.
//!
//! Whatever is checked is a *text*: the contents of a file, or with `--run` what a program prints
//! for one size. This file turns the arguments into one [`Subject`] for each text. The library
//! grades each subject, and the result goes into the [`Report`].

mod graded;
mod json;
mod missing_size;
mod report;
mod subject;
mod text;
mod typed_answer;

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

// The help must show `{n}`, but clap replaces that with a line end. So the texts below have the
// escape code for the plain style after the `{`. clap removes the code, or the terminal hides it.
const EXAMPLES: &str = "\
Examples:
  echo 2 4 1 3 | queensat check 4
  queensat solve 8 --format json | queensat check 8 --all --json
  echo Found 92 solutions | queensat check 8 --count
  queensat encode 8 --amo sequential | queensat check 8
  queensat check 1..8 --all --run 'queensat solve {\x1b[0mn}'";

// clap may wrap a line at the escape code, so each `{n}` is kept near the start of a line.
const RUN_HELP: &str = "\
Run your program and check its output, for example:
'python3 queens.py {\x1b[0mn}'";

const RUN_DETAILS: &str = "\
{\x1b[0mn} is replaced by the board size.
Without {\x1b[0mn}, the size is sent to standard input.

The command is run without a shell. PROBLEM can be a range such as 1..10, and the program is then \
run once for each size.";

/// Check your own boards, count, formula or program.
///
/// For a list of boards, `check` makes sure that each board is a solution and that none is
/// repeated. It detects how the boards are written. It reads grids such as .Q.., vectors such as 2
/// 4 1 3, nested lists as on LeetCode, dictionaries, named variables, (row, column) pairs, chess
/// squares, FEN, CSV, and the output of MiniZinc, clingo and Prolog.
///
/// For a DIMACS formula, `check` makes sure that the formula allows every solution and no other
/// board.
///
/// The exit code is 0 if everything is correct. It is 1 if an answer is wrong or your program
/// crashes, 2 if an input cannot be read, and 3 if a check is undecided. If several of these happen,
/// the lowest of the codes 1, 2 and 3 is used.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    #[command(flatten)]
    problem: ProblemOptions,

    /// The files to check, or - for standard input.
    ///
    /// Each file gets its own verdict.
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Treat rotations and reflections of a solution as the same, and expect only one of them.
    ///
    /// Solutions that are rotations or reflections of each other form a symmetry class. With
    /// --count, the expected count is the number of symmetry classes.
    #[arg(long, help_heading = "Problem")]
    unique: bool,

    /// Also check that the list contains every solution
    #[arg(long, help_heading = "Boards and counts")]
    all: bool,

    /// Check a count of the solutions, instead of a list of boards
    #[arg(long, conflicts_with_all = ["all", "input_format"], help_heading = "Boards and counts")]
    count: bool,

    /// Check a count, and take the number after TEXT as that count.
    ///
    /// Use this if --count cannot tell which number is the count.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new(),
        conflicts_with_all = ["all", "input_format", "formula", "variables"],
        help_heading = "Boards and counts"
    )]
    count_after: Option<String>,

    /// Say how the boards are written, instead of letting `check` detect it.
    ///
    /// The 0 or 1 at the end of a name says whether rows and columns count from 0 or from 1.
    #[arg(long, value_name = "FORMAT", value_parser = one_of(InputFormat::ALL), hide_short_help = true, help_heading = "Boards and counts")]
    input_format: Option<InputFormat>,

    /// Read the input as a DIMACS formula.
    ///
    /// You need this only if the input has no `p cnf` line and its name does not end in .cnf.
    #[arg(long, conflicts_with_all = ["count", "input_format"], hide_short_help = true, help_heading = "Formula")]
    formula: bool,

    /// Read the variable of each square from FILE, instead of guessing it.
    ///
    /// FILE is a table of n rows with n variable numbers each. Write . for a square that has no
    /// variable.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "input_format"], help_heading = "Formula")]
    variables: Option<PathBuf>,

    #[arg(long, value_name = "CMD", help = RUN_HELP,
        long_help = format!("{RUN_HELP}\n\n{RUN_DETAILS}"),
        conflicts_with = "files",
        help_heading = "Program"
    )]
    run: Option<String>,

    /// Give the program this much time for each board size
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
        let problems = self
            .problems(run)
            .map_err(|error| missing_size::explain(error, &self.problem.source, run))?;
        // A script that reads JSON expects one object for each file, even if none of them exists.
        if !self.report_options.json {
            typed_answer::refuse(&self.files, problems[0].n())?;
        }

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
