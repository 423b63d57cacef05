//! `queensat solve`: lists the solutions of a problem.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use queensat::internal::counted;
use queensat::{Engine, Outcome, Problem, Search, Shard, Task};

use crate::cli::args::{BoardOptions, ProblemOptions, ScopeOptions, SearchOptions};
use crate::cli::conclusion::Conclusion;
use crate::cli::io::console::Console;
use crate::cli::io::statistics::faster_engine_advice;
use crate::cli::run::Run;

const EXAMPLES: &str = "\
Examples:
  queensat solve 8
  queensat solve 4 --format json
  queensat solve 20 --sort --limit 1 --format vector
  queensat solve 8 --unique --format svg -o eight.svg";

/// List every solution.
///
/// Up to n=9, the solutions are sorted before they are printed. For a larger board, they are printed
/// as they are found, unless you give --sort. The order is the same on every machine and with any
/// number of threads.
///
/// The default engine is `sat`. With --sort, queensat chooses the fastest engine instead.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    problem: ProblemOptions,

    #[command(flatten)]
    boards: BoardOptions,

    /// Stop after K solutions
    #[arg(long, value_name = "K", help_heading = "Output")]
    limit: Option<u64>,

    /// Sort the solutions.
    ///
    /// They are sorted by the column of the queen in the first row, then in the second row, and so
    /// on. With --limit K, you get the first K solutions in that order.
    #[arg(long, help_heading = "Output")]
    sort: bool,

    #[command(flatten)]
    pub search_options: SearchOptions,

    #[command(flatten)]
    scope: ScopeOptions,

    /// Divide the solutions into K shards, and list only shard number I.
    ///
    /// I counts from 1. Use this to share the work among K machines.
    #[arg(
        long,
        value_name = "I/K",
        conflicts_with = "no_split",
        hide_short_help = true,
        help_heading = "Search"
    )]
    shard: Option<Shard>,
}

impl Solve {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let engine = self.search_options.chosen_engine()?;
        self.scope.check_against(&self.search_options)?;
        let problem = self.problem.resolve(run)?;
        let (mut writer, mut output) = self.boards.open(&problem, run)?;

        let search = self.search(&problem, engine, run);
        let outcome = writer.write_all(&search, &mut output)?;
        output.flush()?;

        let boards = writer.boards();
        self.print_note(outcome, boards, &run.console);
        if self.search_options.stats {
            run.console.figure("boards", boards);
        }
        let report = self.search_options.after_search(Task::All, run);

        if outcome == Outcome::Stopped {
            let solutions = counted(boards, "solution");
            let advice = faster_engine_advice(report.as_ref());
            let shortfall = format!("the list is partial, with {solutions} so far{advice}");
            return Ok(Conclusion::partial(output, shortfall));
        }
        Ok(Conclusion::complete(output))
    }

    fn search<'a>(&self, problem: &'a Problem, engine: Option<Engine>, run: &Run) -> Search<'a> {
        let search = self.search_options.new_search(problem, engine, run);
        let mut search = self.scope.apply(search).sorted(self.sort);
        if let Some(shard) = self.shard {
            search = search.shard(shard);
        }
        if let Some(limit) = self.limit {
            search = search.limit(limit);
        }
        search
    }

    /// Prints a note if the list could be misunderstood: it is only one shard, or it is empty.
    fn print_note(&self, outcome: Outcome, boards: u64, console: &Console) {
        if outcome == Outcome::Stopped {
            return;
        }
        if let Some(shard) = self.shard {
            console.note(format_args!(
                "this is only shard {shard}, not the complete list"
            ));
        } else if outcome == Outcome::Complete && boards == 0 {
            console.note("there is no solution");
        }
    }
}
