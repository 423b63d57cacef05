//! The PROBLEM argument, and the options that add queens and blocks to it.
//!
//! PROBLEM is a size such as `8`, or the name of a file. Some commands also take several sizes: a
//! range such as `1..14`, or a list such as `4,6,8`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, Args};
use queensat::{Error, Problem, Square, read};

use super::sizes::{Sizes, is_integer, parse_size};
use crate::cli::io::input;
use crate::cli::io::place::is_standard_stream;
use crate::cli::io::waiting::wait_for;
use crate::cli::run::Run;

const WHERE_RANGES_WORK: &str =
    "Ranges work with `count`, `crosscheck` and `check --run`, and so do lists";

/// The second paragraph in the long help of PROBLEM.
const PROBLEM_FILE_HELP: &str = "A problem file is a grid of Q (a pre-placed queen), x (a blocked \
    square) and . (an empty square). It can also be a FEN position \
    or a CSPLib .param file. Write - to read the file from standard \
    input.";

const SIZE_HELP: &str = "A board size such as 8, or a problem file";

/// The help of PROBLEM, for a command that also takes a range.
const RANGE_HELP: &str =
    "A board size such as 8, a range such as 1..14, a list such as 4,6,8, or a problem file";

/// Changes the help of the `problem` argument, for a command that also takes a range of sizes.
pub fn with_range_help(problem: Arg) -> Arg {
    problem
        .help(RANGE_HELP)
        .long_help(long_problem_help(RANGE_HELP))
}

fn long_problem_help(short_help: &str) -> String {
    format!("{short_help}.\n\n{PROBLEM_FILE_HELP}")
}

/// The arguments that state a problem.
#[derive(Debug, Args)]
pub struct ProblemOptions {
    #[arg(value_name = "PROBLEM", allow_negative_numbers = true)]
    #[arg(help = SIZE_HELP, long_help = long_problem_help(SIZE_HELP))]
    pub source: PathBuf,

    /// Pre-place a queen on a square, such as 5,2 for row 5 and column 2.
    ///
    /// Rows and columns count from 1 at the top left. You can also use chess notation, such as b4.
    /// In that notation, a1 is the bottom left square. Repeat the option to place more queens.
    #[arg(long, value_name = "SQUARE", help_heading = "Problem")]
    queen: Vec<String>,

    /// Block a square, so that no queen may stand on it.
    ///
    /// Write the square as you would for --queen. Repeat the option to block more squares.
    #[arg(long, value_name = "SQUARE", help_heading = "Problem")]
    block: Vec<String>,

    /// Use only the first D diagonals in the problem file.
    ///
    /// This is for a CSPLib file of "excluded diagonals", which lists diagonals on which no queen
    /// may stand.
    #[arg(
        long,
        value_name = "D",
        hide_short_help = true,
        help_heading = "Problem"
    )]
    diagonals: Option<usize>,
}

impl ProblemOptions {
    /// The problem that the arguments state. PROBLEM is a size or a file here, and not a range.
    pub fn resolve(&self, run: &Run) -> Result<Problem> {
        if let Some(text) = self.source.to_str()
            && is_integer(text)
        {
            return self.of_size(parse_size(text)?, run);
        }
        let problem = self.read_file(run)?;
        self.add_squares(problem, run)
    }

    /// The problem that the arguments state, for a command that also reads `file`. Fails if both
    /// would come from standard input.
    pub fn resolve_beside(&self, file: &Path, run: &Run) -> Result<Problem> {
        if is_standard_stream(&self.source) && is_standard_stream(file) {
            bail!(
                "PROBLEM and FILE cannot both be read from standard input. Name a file for one of \
                 them"
            );
        }
        self.resolve(run)
    }

    /// One problem for each size if PROBLEM has several sizes, and otherwise the only problem.
    ///
    /// `admit` must fail if a problem is too large for the command. It is called with the largest
    /// problem before the others are made, so a range that goes too far is refused at once.
    pub fn resolve_all(
        &self,
        run: &Run,
        admit: impl Fn(&Problem) -> Result<()>,
    ) -> Result<Vec<Problem>> {
        let Some(sizes) = self.sizes()? else {
            let problem = self.resolve(run)?;
            admit(&problem)?;
            return Ok(vec![problem]);
        };

        let largest = self.of_size(sizes.largest(), run)?;
        admit(&largest)?;

        let mut problems = Vec::new();
        for n in sizes.below_largest()? {
            problems.push(self.of_size(n, run)?);
        }
        problems.push(largest);
        Ok(problems)
    }

    /// The sizes, if PROBLEM is a range or a list.
    pub fn sizes(&self) -> Result<Option<Sizes>> {
        let Some(text) = self.source.to_str() else {
            return Ok(None);
        };
        // A problem file may have a name such as `4,6`.
        if text.contains(',') && self.source.is_file() {
            return Ok(None);
        }
        Sizes::parse(text)
    }

    /// The arguments to type in order to get this problem again. They are not quoted for a shell.
    pub fn to_repeat(&self) -> Vec<String> {
        let mut words = vec![self.source.to_string_lossy().into_owned()];
        for square in &self.queen {
            words.extend(["--queen".into(), square.clone()]);
        }
        for square in &self.block {
            words.extend(["--block".into(), square.clone()]);
        }
        if let Some(diagonals) = self.diagonals {
            words.extend(["--diagonals".into(), diagonals.to_string()]);
        }
        words
    }

    /// The problem of size `n`, with the squares of `--queen` and `--block`.
    fn of_size(&self, n: usize, run: &Run) -> Result<Problem> {
        ensure!(
            self.diagonals.is_none(),
            "--diagonals does not work with a board size. Give a file of excluded diagonals as \
             the problem, or remove --diagonals"
        );
        self.add_squares(Problem::new(n)?, run)
    }

    /// Reads the file that PROBLEM names, and prints notes on how it was understood.
    fn read_file(&self, run: &Run) -> Result<Problem> {
        let name = input::name(&self.source);
        if !input::may_exist(&self.source) {
            bail!(self.advice_on_missing_file(&name));
        }

        // The library's reader takes no stop token, so it runs on another thread.
        let input = run.input(&self.source)?;
        let diagonals = self.diagonals;
        let file = wait_for(run.stop(), move || read::problem(input, diagonals))?;

        let is_formula = self.source.extension() == Some("cnf".as_ref());
        if file.is_err() && is_formula {
            bail!(
                "the first argument must be a board size or a problem file, but {name} is a \
                 formula. Write the board size first"
            );
        }
        let file = file.context(name)?;

        if self.diagonals.is_none()
            && let Some(listed) = file.diagonals
        {
            run.console.note(format_args!(
                "using every excluded diagonal in the file ({listed} in all). To use only the \
                 first D, add --diagonals D"
            ));
        }
        for title in &file.titles {
            run.console.note(format_args!(
                "\"{title}\" looks like a title, so it was ignored"
            ));
        }
        Ok(file.problem)
    }

    /// The message for a PROBLEM that is neither a size nor a file. It may be meant as a range.
    fn advice_on_missing_file(&self, name: &str) -> String {
        if let Ok(Some(_)) = self.sizes() {
            return format!(
                "this command takes one board size, not a range or a list. {WHERE_RANGES_WORK}"
            );
        }

        if let Some((first, last)) = name.split_once('-')
            && let Ok(first) = first.parse::<u64>()
            && let Ok(last) = last.parse::<u64>()
        {
            return format!(
                "`{name}` is not a board size. Write a range with dots, as in {first}..{last}. \
                 {WHERE_RANGES_WORK}"
            );
        }

        format!(
            "`{name}` is neither a board size nor a file. Give a whole number such as 8, or the \
             name of a problem file"
        )
    }

    /// Adds the squares of `--queen` and `--block` to `problem`. Prints a note if the pre-placed
    /// queens already break a rule.
    fn add_squares(&self, problem: Problem, run: &Run) -> Result<Problem> {
        let n = problem.n();
        let problem = problem.with_queens(parse_squares(&self.queen, n)?)?;
        let problem = problem.with_blocks(parse_squares(&self.block, n)?)?;

        if let Some(fault) = problem.fault_among_givens() {
            run.console.note(format_args!(
                "the pre-placed queens make a solution impossible: {fault}"
            ));
        }
        Ok(problem)
    }
}

fn parse_squares(names: &[String], n: usize) -> Result<Vec<Square>, Error> {
    names.iter().map(|name| read::square(name, n)).collect()
}
