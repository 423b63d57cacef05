//! The PROBLEM argument and the options that add to it.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use itertools::Itertools;
use queensat::{Error, Problem, read};

use crate::input;
use crate::interrupt::wait_for;
use crate::run::Run;

/// All problems of a range are held at once.
const MOST_SIZES: usize = 10_000;

/// The help of PROBLEM, for a command that also takes a range.
pub const RANGE_HELP: &str = "A board size, a range of sizes such as 1..14, or a problem file";

#[derive(Debug, Args)]
pub struct ProblemOptions {
    /// A board size, or a file with a drawn grid, FEN or a CSPLib .param (`-` is standard input)
    #[arg(value_name = "PROBLEM", allow_negative_numbers = true)]
    pub source: PathBuf,

    /// Give a queen, as ROW,COL from 1 at the top left or as a chess square (b4); repeatable
    #[arg(long, value_name = "SQ", help_heading = "Problem")]
    queen: Vec<String>,

    /// Forbid a square; repeatable
    #[arg(long, value_name = "SQ", help_heading = "Problem")]
    block: Vec<String>,

    /// Use the first D entries of an excluded-diagonals file
    #[arg(long, value_name = "D", help_heading = "Problem")]
    diagonals: Option<usize>,
}

impl ProblemOptions {
    pub fn resolve(&self, run: &Run) -> Result<Problem> {
        match self.source.to_str().and_then(size) {
            Some(n) => self.of_size(n?, run),
            None => self.extend(self.read(run)?, run),
        }
    }

    /// For a command that also reads `file`.
    pub fn resolve_beside(&self, file: &Path, run: &Run) -> Result<Problem> {
        ensure!(
            !(input::is_stdin(&self.source) && input::is_stdin(file)),
            "PROBLEM and FILE cannot both be standard input: name a file for one of them"
        );
        self.resolve(run)
    }

    /// The sizes, if PROBLEM is a range such as `1..14`.
    pub fn range(&self) -> Result<Option<RangeInclusive<usize>>> {
        let ends = self.source.to_str().and_then(|text| text.split_once(".."));
        let Some((Some(first), last)) = ends.map(|(first, last)| (size(first), last)) else {
            return Ok(None);
        };
        let last = size(last.trim_start_matches('='))
            .context("a range needs both of its ends, as in 1..14")??;
        let first = first?;
        ensure!(
            first <= last,
            "the range {first}..{last} is empty: put the smaller size first"
        );
        Ok(Some(first..=last))
    }

    /// The problem, or one for each size of a range. `admit` sees the largest before the others are made.
    pub fn resolve_all(
        &self,
        run: &Run,
        admit: impl Fn(&Problem) -> Result<()>,
    ) -> Result<Vec<Problem>> {
        let (smaller, largest) = match self.range()? {
            Some(sizes) => (
                *sizes.start()..*sizes.end(),
                self.of_size(*sizes.end(), run)?,
            ),
            None => (0..0, self.resolve(run)?),
        };
        admit(&largest)?;
        ensure!(
            smaller.len() < MOST_SIZES,
            "a range has at most {MOST_SIZES} sizes: choose a shorter one"
        );
        smaller
            .map(|n| self.of_size(n, run))
            .chain([Ok(largest)])
            .collect()
    }

    /// The problem of size `n` with these options' givens and blocks.
    fn of_size(&self, n: usize, run: &Run) -> Result<Problem> {
        ensure!(
            self.diagonals.is_none(),
            "--diagonals needs an excluded-diagonals file as PROBLEM"
        );
        self.extend(Problem::new(n)?, run)
    }

    /// The arguments that name this problem again.
    pub fn as_words(&self) -> Vec<String> {
        let option = |name: &str, value: &dyn ToString| [name.to_owned(), value.to_string()];
        let queens = self.queen.iter().map(|square| option("--queen", square));
        let blocks = self.block.iter().map(|square| option("--block", square));
        let options = queens.chain(blocks).chain(
            self.diagonals
                .map(|diagonals| option("--diagonals", &diagonals)),
        );
        [self.source.to_string_lossy().into_owned()]
            .into_iter()
            .chain(options.flatten())
            .collect()
    }

    fn read(&self, run: &Run) -> Result<Problem> {
        let name = input::name(&self.source);
        ensure!(
            input::is_stdin(&self.source) || self.source.try_exists().unwrap_or(true),
            "`{name}` is neither a board size nor a file: give a whole number such as 8, or a problem file"
        );
        let input = run.input(&self.source)?;
        let diagonals = self.diagonals;
        let file = wait_for(run.stop(), move || read::problem(input, diagonals))?.context(name)?;
        if let (None, Some(listed)) = (diagonals, file.diagonals) {
            run.console.note(format_args!(
                "all {listed} diagonals are excluded; --diagonals D uses the first D"
            ));
        }
        for title in &file.titles {
            run.console.note(format_args!(
                "\"{title}\" was taken as a title, and constrains nothing"
            ));
        }
        Ok(file.problem)
    }

    fn extend(&self, problem: Problem, run: &Run) -> Result<Problem> {
        let n = problem.n();
        let squares = |names: &[String]| -> Result<Vec<_>, Error> {
            names.iter().map(|name| read::square(name, n)).try_collect()
        };
        let problem = problem
            .with_queens(squares(&self.queen)?)?
            .with_blocks(squares(&self.block)?)?;
        if let Some(fault) = problem.fault_among_givens() {
            run.console
                .note(format_args!("the givens allow no solution: {fault}"));
        }
        Ok(problem)
    }
}

/// The size that `text` gives; `None` if it is not a whole number, and so names a file.
fn size(text: &str) -> Option<Result<usize>> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| {
        ensure!(
            !text.starts_with('-'),
            "{text} is no board size: give a size of 1 or more"
        );
        digits
            .parse()
            .ok()
            .with_context(|| format!("{text} is far too large for a board: the limit is 100000000"))
    })
}
