//! `queensat find`: finds one solution, or shows why there is none.

use std::io::Write;

use anyhow::{Result, bail};
use clap::Args;
use itertools::Itertools;
use queensat::write::{BoardWriter, Format, Picture};
use queensat::{Answer, Engine, Problem, Search, Task};

use crate::cli::args::{BoardOptions, ProblemOptions, SearchOptions};
use crate::cli::conclusion::Conclusion;
use crate::cli::io::output::Output;
use crate::cli::run::{Run, none_if_stopped};

/// The largest board on which an explanation is also drawn.
const LARGEST_DRAWN_EXPLANATION: usize = 64;

const SEARCH_STOPPED: &str =
    "the search is partial, so it is not known whether there is a solution";

const EXPLANATION_STOPPED: &str = "there is no solution, but the explanation is only partial, so \
    it is not shown";

const EXAMPLES: &str = "\
Examples:
  queensat find 8 --queen d5 --queen b4
  queensat find 1000000 --seed 7 --format vector -o million.txt
  queensat find 6 --queen 1,1 --block 3,4 --explain";

/// Find one solution.
///
/// If there is no solution, `find` prints "none" and exits with code 1.
///
/// With no pre-placed queens and no blocked squares, `find` builds a solution directly, so even a
/// million queens take less than a second. Otherwise several engines search at once, and the
/// solution may differ from run to run. Use -j 1 or --seed to get the same solution every time.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Find {
    #[command(flatten)]
    problem: ProblemOptions,

    #[command(flatten)]
    boards: BoardOptions,

    /// If there is no solution, show which pre-placed queens and blocked squares are the cause
    #[arg(long, help_heading = "Output")]
    explain: bool,

    #[command(flatten)]
    pub search_options: SearchOptions,

    /// Find a random solution.
    ///
    /// The same SEED always gives the same solution. Some solutions are much more likely than
    /// others.
    #[arg(long, value_name = "SEED", help_heading = "Search")]
    seed: Option<u64>,
}

impl Find {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        if self.explain && !self.format_allows_text() {
            let format = self.boards.format;
            bail!(
                "--explain writes plain text, so it does not work with --format {format}. Remove \
                 --format"
            );
        }
        let mut engine = self.search_options.chosen_engine()?;
        self.check_engine_takes_seed()?;
        let problem = self.problem.resolve(run)?;

        // The options of the formula normally choose the sat engine, but that engine takes no seed.
        // With a seed, they only set the formula that is used when the engines take turns.
        if self.seed.is_some() && self.search_options.engine.is_none() {
            engine = None;
            if problem.is_plain() && self.search_options.formula.are_given() {
                run.console.note(
                    "--amo and --no-implied have no effect here, because --seed solves a plain \
                     problem without a formula",
                );
            }
        }
        let (mut writer, mut output) = self.boards.open(&problem, run)?;

        let mut search = self.search_options.new_search(&problem, engine, run);
        if let Some(seed) = self.seed {
            search = search.seed(seed);
        }
        let answer = search.find()?;
        self.search_options.after_search(Task::One, run);

        match answer {
            Answer::Found(solution) => {
                writer.write(&solution, &mut output)?;
                writer.finish(&mut output)?;
                Ok(Conclusion::complete(output))
            }
            Answer::Impossible => self.report_impossible(&search, writer, output, run),
            // The search was stopped before it had an answer.
            _ => Ok(Conclusion::partial(None, SEARCH_STOPPED)),
        }
    }

    /// Fails if `--seed` is given with an engine that cannot use it. The library would refuse that
    /// too, but its message cannot name the options.
    fn check_engine_takes_seed(&self) -> Result<()> {
        if self.seed.is_some()
            && let Some(engine) = self.search_options.engine
            && engine != Engine::Mrv
        {
            bail!(
                "--seed does not work with --engine {engine}. Remove --engine, or use --engine \
                 mrv"
            );
        }
        Ok(())
    }

    /// Whether the output may contain text that is not a board, such as `none`. Such text would
    /// make JSON or SVG invalid.
    fn format_allows_text(&self) -> bool {
        !matches!(
            self.boards.format,
            Format::Json | Format::Jsonl | Format::Svg
        )
    }

    /// Says that there is no solution, and with `--explain` also why.
    fn report_impossible(
        &self,
        search: &Search,
        writer: BoardWriter,
        output: Output,
        run: &Run,
    ) -> Result<Conclusion> {
        let mut output = output.ignoring_closed_pipe();
        if self.explain {
            // `explain` returns `None` only if there is a solution, so here `None` means a stop.
            let Some(cause) = none_if_stopped(search.explain())?.flatten() else {
                return Ok(Conclusion::partial(None, EXPLANATION_STOPPED));
            };
            writeln!(output, "none")?;
            write_explanation(&cause, &mut output)?;
        } else if self.format_allows_text() {
            writeln!(output, "none")?;
        } else {
            run.console.note("there is no solution");
        }

        writer.finish(&mut output)?;
        Ok(Conclusion::complete(output).no_if(true))
    }
}

/// Writes the queens and blocks of `cause`, which together rule out every solution.
fn write_explanation(cause: &Problem, output: &mut Output) -> Result<()> {
    if cause.is_plain() {
        writeln!(
            output,
            "A board of size {} has no solution, even without pre-placed queens and blocked \
             squares.",
            cause.n()
        )?;
        return Ok(());
    }

    let heading = if cause.queens().len() + cause.blocks().len() == 1 {
        "This constraint alone makes a solution impossible:"
    } else {
        "These constraints alone make a solution impossible, and each of them is needed for that:"
    };
    writeln!(output, "{heading}")?;
    let queens = cause.queens().map(|queen| format!("--queen {queen}"));
    let blocks = cause.blocks().map(|block| format!("--block {block}"));
    writeln!(output, "{}", queens.chain(blocks).format(" "))?;

    if cause.n() <= LARGEST_DRAWN_EXPLANATION {
        let picture = Picture::of(cause)
            .with_queens(cause.queens())
            .marking(cause.queens().chain(cause.blocks()));
        picture.write(output.has_colour(), output)?;
    }
    Ok(())
}
