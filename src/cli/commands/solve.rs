//! `queensat solve`

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;
use clap::Args;
use queensat::internal::{Delivery, Shard, Unstable};
use queensat::{Outcome, Search};

use crate::console::{counted, faster_engine};
use crate::options::{BoardOptions, ScopeOptions, SearchOptions};
use crate::problem::ProblemOptions;
use crate::run::{Ending, Run};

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
    pub fn run(&self, run: &Run) -> Result<Ending> {
        let engine = self.search.chosen_engine()?;
        self.scope.check_against(&self.search)?;
        let problem = self.problem.resolve(run)?;
        let (mut writer, mut output) = self.boards.open(&problem, run)?;
        if self.shard.is_none() {
            writer.expect_all(self.scope.unique, self.limit)?;
        }

        let search = self
            .scope
            .apply(self.search.search(&problem, engine, run))
            .sorted(self.sort)
            .shard(self.shard);
        let report = self
            .limit
            .into_iter()
            .fold(search, Search::limit)
            .list_with_report(&mut |delivery| {
                match delivery {
                    Delivery::Solution(solution) => writer.write(solution, &mut output)?,
                    Delivery::Pause => output.flush()?,
                }
                Ok(ControlFlow::Continue(()))
            })?;
        writer.finish(&mut output)?;

        output.flush()?;

        match (report.result, self.shard) {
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
            run.console.figures(&report);
        }
        Ok(match report.result {
            Outcome::Stopped => Ending::partial(
                output,
                format!(
                    "the list is partial, with {}{}",
                    counted(writer.boards(), "board"),
                    faster_engine(&problem, &report)
                ),
            ),
            _ => Ending::whole(output),
        })
    }
}
