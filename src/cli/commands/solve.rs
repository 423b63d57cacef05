//! `queensat solve`

use std::io::Write;

use anyhow::Result;
use clap::Args;
use queensat::{Outcome, Search, Shard};

use crate::args::ProblemOptions;
use crate::args::{BoardOptions, ScopeOptions, SearchOptions};
use crate::conclusion::Conclusion;
use crate::run::Run;
use queensat::internal::counted;

const AFTER_HELP: &str = "\
The default engine is sat, or with --sort the fastest. The order is the same on every machine and with \
any number of threads; up to n=9 it is ascending even without --sort.

Examples:
  queensat solve 8
  queensat solve 4 --format json
  queensat solve 20 --sort --limit 1 --format vector
  queensat solve 8 --unique --format svg -o eight.svg";

/// List every solution, as it is found
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Solve {
    #[command(flatten)]
    problem: ProblemOptions,

    #[command(flatten)]
    boards: BoardOptions,

    /// At most K boards
    #[arg(long, value_name = "K", help_heading = "Output")]
    limit: Option<u64>,

    /// In ascending order of columns; with --limit, the first K in that order
    #[arg(long, help_heading = "Output")]
    sort: bool,

    #[command(flatten)]
    pub search: SearchOptions,

    #[command(flatten)]
    scope: ScopeOptions,

    /// Only part I of K of the solutions, counted from 1
    #[arg(
        long,
        value_name = "I/K",
        conflicts_with = "no_split",
        help_heading = "Search"
    )]
    shard: Option<Shard>,
}

impl Solve {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let engine = self.search.chosen_engine()?;
        self.scope.check_against(&self.search)?;
        let problem = self.problem.resolve(run)?;
        let (mut writer, mut output) = self.boards.open(&problem, run)?;
        let search = self
            .scope
            .apply(self.search.search(&problem, engine, run))
            .sorted(self.sort);
        let search = self.shard.into_iter().fold(search, Search::shard);
        let outcome = writer.write_all(
            &self.limit.into_iter().fold(search, Search::limit),
            &mut output,
        )?;
        output.flush()?;
        match (outcome, self.shard) {
            (Outcome::Stopped, _) => {}
            (_, Some(shard)) => run.console.note(format_args!(
                "this is shard {shard}, and not the whole list"
            )),
            (Outcome::Complete, None) if writer.boards() == 0 => {
                run.console.note("there is no solution")
            }
            _ => {}
        }
        if self.search.stats {
            run.console.figure("boards", writer.boards());
        }
        let report = self.search.after_search(queensat::Task::All, run);
        let advice = crate::io::statistics::faster_engine_advice(report.as_ref());
        if outcome != Outcome::Stopped {
            return Ok(Conclusion::complete(output));
        }
        let boards = counted(writer.boards(), "board");
        Ok(Conclusion::partial(
            output,
            format!("the list is partial, with {boards}{advice}"),
        ))
    }
}
