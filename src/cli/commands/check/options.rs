//! The arguments of `check`, and the problems and checkers that they ask for.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use queensat::Problem;
use queensat::check::{Checker, Content};
use queensat::internal::{self, FILE_PLACEHOLDER, ProgramSettings};
use queensat::read::{self, InputFormat};

use super::missing_size;
use super::report::Format;
use crate::cli::args::{ProblemOptions, ReportOptions, TimeLimit, duration, one_of};
use crate::cli::io::console::Console;
use crate::cli::io::input;
use crate::cli::io::output::Output;
use crate::cli::io::place::is_standard_stream;
use crate::cli::run::Run;

/// How many wrong boards of each kind are in the JSON for a program of a class. There is a limit so
/// that one program that floods its output cannot use up the memory.
const FINDINGS_IN_A_CLASS: u64 = 1000;

/// Words that mean something to a shell. The command of `--run` is run without one.
const SHELL_OPERATORS: [&str; 4] = ["|", "<", ">", "&&"];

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

The command is run without a shell. PROBLEM can be a range such as 1..10 or a list such as 4,6,8, and \
the program is then run once for each size.

To grade a class, write {} in the command, and name the programs as FILE arguments. The command is then \
run for each file, with that file in place of {}. The programs run with your own rights. There is no \
sandbox.";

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
    /// Each file gets its own verdict. Without a file, standard input is checked. With --run, the files
    /// are programs.
    #[arg(value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,

    /// Treat rotations and reflections of a solution as the same, and expect only one of them.
    ///
    /// Solutions that are rotations or reflections of each other form a symmetry class. With
    /// --count, the expected count is the number of symmetry classes.
    #[arg(long, help_heading = "Problem")]
    unique: bool,

    /// Also check that the list contains every solution
    #[arg(long, help_heading = "Boards and counts")]
    all: bool,

    /// Check a count of the solutions, instead of a list of boards.
    ///
    /// With --all, check both the list and the total that it prints.
    #[arg(long, help_heading = "Boards and counts")]
    count: bool,

    /// Check a count, and take the number after TEXT as that count.
    ///
    /// Use this if --count cannot tell which number is the count.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new(),
        conflicts_with_all = ["formula", "variables"],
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
        help_heading = "Program"
    )]
    run: Option<String>,

    /// Give the program this much time for each board size.
    ///
    /// If the time runs out, the larger sizes are skipped.
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = duration, requires = "run", help_heading = "Program")]
    run_timeout: Duration,

    /// Grade the output even if the exit code of the program is not 0.
    ///
    /// Use this for a C program with `void main`. A program that is ended by a signal has still crashed.
    #[arg(long, requires = "run", help_heading = "Program")]
    ignore_exit_code: bool,

    /// Print a table for a spreadsheet, with one row for each file and size
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    csv: bool,

    #[command(flatten)]
    report_options: ReportOptions,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

impl Check {
    /// Refuses the combinations of options that clap cannot describe.
    pub(super) fn validate(&self) -> Result<()> {
        let checks_only_count = self.wants_count() && !self.all;
        if checks_only_count && self.input_format.is_some() {
            bail!(
                "--input-format is for boards, so it does not work with a count alone. Remove it, or \
                 add --all to check the boards too"
            );
        }

        if let Some(command) = &self.run {
            ensure!(
                self.files.is_empty() || command.contains(FILE_PLACEHOLDER),
                "with --run and files, the command needs {{}} for the file, as in --run 'python3 {{}} \
                 {{n}}'. For a single program, put its entire command in quotation marks, as in --run \
                 'python3 queens.py {{n}}'"
            );
        }
        Ok(())
    }

    /// Warns of words in the command of `--run` that will not do what the user probably expects.
    pub(super) fn warn_of_literal_words(&self, console: &Console) {
        let Some(command) = &self.run else { return };

        for word in shell_words::split(command).unwrap_or_default() {
            if SHELL_OPERATORS.contains(&word.as_str()) {
                console.say(format_args!(
                    "warning: the command is run without a shell, so {word} is passed to the program \
                     as an argument. For a shell, use --run 'sh -c \"...\"'"
                ));
            } else if word == FILE_PLACEHOLDER && !self.is_class() {
                console.note("no files were named, so {} stays in the command as it is");
            }
        }
    }

    /// The files whose contents are checked. With `--run`, there are none.
    pub(super) fn saved_files(&self) -> Vec<PathBuf> {
        match (&self.run, self.files.as_slice()) {
            (Some(_), _) => Vec::new(),
            (None, []) => vec!["-".into()],
            (None, files) => files.to_vec(),
        }
    }

    /// With `--run`, one problem for each size of PROBLEM. Otherwise the only problem.
    pub(super) fn problems(&self, run: &Run) -> Result<Vec<Problem>> {
        let problems = if self.run.is_some() {
            self.problem.resolve_all(run, |largest| {
                let checker = Checker::new(largest).all(self.all).unique(self.unique);
                Ok(checker.admit(self.content(None))?)
            })
        } else {
            self.only_problem(run).map(|problem| vec![problem])
        };
        problems.map_err(|error| missing_size::explain(error, &self.problem.source, run))
    }

    fn only_problem(&self, run: &Run) -> Result<Problem> {
        ensure!(
            self.problem.sizes()?.is_none(),
            "a range or a list of sizes works only with --run. Give one size, or add a program, as \
             in --run 'python3 queens.py {{n}}'"
        );

        let files = self.saved_files();
        let inputs = files.iter().chain(&self.variables);
        let from_stdin: Vec<_> = inputs.filter(|file| is_standard_stream(file)).collect();
        ensure!(
            from_stdin.len() <= 1,
            "standard input (-) can be read only once. Name a file for each of the other inputs"
        );
        match from_stdin.first() {
            Some(file) => self.problem.resolve_beside(file, run),
            None => self.problem.resolve(run),
        }
    }

    pub(super) fn checker<'a>(&self, problem: &'a Problem, run: &Run) -> Result<Checker<'a>> {
        let mut checker = Checker::new(problem)
            .all(self.all)
            .unique(self.unique)
            .control(run.control());
        checker = internal::with_total(checker, self.all && self.wants_count());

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
        if self.format() == Format::Json {
            let findings = if self.is_class() {
                FINDINGS_IN_A_CLASS
            } else {
                u64::MAX
            };
            checker = checker.findings(findings);
        }
        Ok(checker)
    }

    /// The arguments that state the problem. The first of them is PROBLEM.
    pub(super) fn problem_words(&self) -> Vec<String> {
        let mut words = self.problem.to_repeat();
        if self.unique {
            words.push("--unique".into());
        }
        words
    }

    /// Whether the files are programs, which the command of `--run` starts.
    pub(super) fn is_class(&self) -> bool {
        self.run.is_some() && !self.files.is_empty()
    }

    /// How to run the program of `--run`, if there is one. No file has been chosen yet.
    pub(super) fn program(&self) -> Option<ProgramSettings<'_>> {
        Some(ProgramSettings {
            command: self.run.as_deref()?,
            file: None,
            content: self.content(None),
            time_limit: self.run_timeout,
            ignores_exit_code: self.ignore_exit_code,
        })
    }

    /// What a text holds, according to the options or the name of its `file`. If they do not say,
    /// this is `None`, and the library finds out from the text.
    pub(super) fn content(&self, file: Option<&Path>) -> Option<Content> {
        let is_cnf = file
            .and_then(Path::extension)
            .is_some_and(|ending| ending.eq_ignore_ascii_case("cnf"));

        if self.wants_count() && !self.all {
            Some(Content::Count)
        } else if self.wants_count() || self.input_format.is_some() {
            Some(Content::List)
        } else if self.formula || self.variables.is_some() || is_cnf {
            Some(Content::Formula)
        } else {
            None
        }
    }

    fn wants_count(&self) -> bool {
        self.count || self.count_after.is_some()
    }

    pub(super) fn format(&self) -> Format {
        if self.report_options.json {
            Format::Json
        } else if self.csv {
            Format::Csv
        } else {
            Format::Text
        }
    }

    pub(super) fn open_output(&self, run: &Run) -> Result<Output> {
        match self.format() {
            Format::Csv => self.report_options.open_for_csv(run),
            Format::Text | Format::Json => self.report_options.open(run),
        }
    }
}
