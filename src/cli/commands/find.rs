//! `queensat find`

use std::io::Write;

use anyhow::{Result, ensure};
use clap::Args;
use itertools::Itertools;
use queensat::write::{Format, Picture};
use queensat::{Answer, Problem, Search};

use crate::args::ProblemOptions;
use crate::args::{BoardOptions, SearchOptions};
use crate::conclusion::Conclusion;
use crate::io::output::Output;
use crate::run::{Run, none_if_stopped};

/// An explanation is drawn up to this size.
const LARGEST_DRAWN: usize = 64;

const UNEXPLAINED: &str =
    "the problem is impossible, but the explanation is only partial and is not shown";

const AFTER_HELP: &str = "\
A plain board is solved by a construction, or with --seed by local search. With givens or blocks, \
the engines take turns; -j 1 makes the result the same every time.

Examples:
  queensat find 8 --queen d5 --queen b4
  queensat find 1000000 --seed 7 --format vector -o million.txt
  queensat find 6 --queen 1,1 --block 3,4 --explain";

/// Find one solution, or print "none" and exit with 1
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Find {
    #[command(flatten)]
    problem: ProblemOptions,

    #[command(flatten)]
    boards: BoardOptions,

    /// If there is no solution, show givens and blocks that rule one out and are all needed for that
    #[arg(long, help_heading = "Output")]
    explain: bool,

    #[command(flatten)]
    pub search: SearchOptions,

    /// Find a random solution: the same one for the same S, and not uniformly
    #[arg(long, value_name = "S", help_heading = "Search")]
    seed: Option<u64>,
}

impl Find {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let is_for_people = !matches!(
            self.boards.format,
            Format::Json | Format::Jsonl | Format::Svg
        );
        ensure!(
            is_for_people || !self.explain,
            "--explain writes text: use it with --format grid, vector or fen"
        );
        let mut engine = self.search.chosen_engine()?;
        let problem = self.problem.resolve(run)?;
        if self.seed.is_some() && self.search.engine.is_none() {
            // The sat engine takes no seed, so the formula is the one for the race.
            engine = None;
            if problem.is_plain() && self.search.formula.are_given() {
                run.console
                    .note("with --seed a plain board needs no formula, so --amo and --no-implied have no effect");
            }
        }
        let (mut writer, mut output) = self.boards.open(&problem, run)?;

        let search = self
            .seed
            .into_iter()
            .fold(self.search.search(&problem, engine, run), Search::seed);
        let answer = search.find()?;
        self.search.after_search(queensat::Task::One, run);
        match &answer {
            Answer::Found(solution) => writer.write(solution, &mut output)?,
            Answer::Impossible => {
                output = output.ignoring_closed_pipe();
                if self.explain {
                    let Some(cause) = none_if_stopped(search.explain())?.flatten() else {
                        return Ok(Conclusion::partial(None, UNEXPLAINED));
                    };
                    write_cause(&cause, &mut output)?;
                } else if is_for_people {
                    writeln!(output, "none")?;
                } else {
                    run.console.note("there is no solution");
                }
            }
            _ => {
                return Ok(Conclusion::partial(
                    None,
                    "the search is partial, so whether there is a solution is unknown",
                ));
            }
        };
        writer.finish(&mut output)?;
        Ok(Conclusion::complete(output).no_if(answer == Answer::Impossible))
    }
}

fn write_cause(cause: &Problem, output: &mut Output) -> Result<()> {
    writeln!(output, "none")?;
    if cause.is_plain() {
        return Ok(writeln!(
            output,
            "A board of size {} has no solution, whatever is given or blocked.",
            cause.n()
        )?);
    }
    writeln!(
        output,
        "These alone are impossible, and without any one of them there is a solution:"
    )?;
    let queens = cause.queens().map(|queen| format!("--queen {queen}"));
    writeln!(
        output,
        "{}",
        queens
            .chain(cause.blocks().map(|block| format!("--block {block}")))
            .format(" ")
    )?;
    if cause.n() <= LARGEST_DRAWN {
        let picture = Picture::of(cause)
            .with_queens(cause.queens())
            .marking(cause.queens().chain(cause.blocks()));
        picture.write(output.has_colour(), output)?;
    }
    Ok(())
}
