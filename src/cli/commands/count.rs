//! `queensat count`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use itertools::Itertools;
use queensat::internal::{self, Kernel, Report, Settings, Shard, journal};
use queensat::{Count as Counted, Engine, Problem};
use serde_json::{Value, json};

use crate::options::{ReportOptions, ScopeOptions, SearchOptions};
use crate::problem::ProblemOptions;
use crate::run::{Ending, Run};

const AFTER_HELP: &str = "\
The default engine is the fastest that fits: backtrack up to n=32, and mrv above that and on boards \
with few open squares. Only a whole count is ever printed as a bare number.

Examples:
  queensat count 14
  queensat count 8 --unique --json
  queensat count 14 --journal 14.journal
  queensat count 14 --shard 3/16 --journal 14-3.journal";

const NO_LOCKS: &str = "is on a file system without locks: make sure that no other process writes it";

/// Count the solutions
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Count {
    #[command(flatten)]
    problem: ProblemOptions,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    pub search: SearchOptions,

    #[command(flatten)]
    scope: ScopeOptions,

    /// The instructions that the backtrack engine counts with
    #[arg(long, default_value = "auto", value_parser = ["auto", "avx512", "avx2", "portable"], help_heading = "Search")]
    kernel: String,

    /// Record finished work in FILE; the same command resumes from it
    #[arg(long, value_name = "FILE", conflicts_with = "no_split", help_heading = "Long runs")]
    journal: Option<PathBuf>,

    /// Do part I of K, counted from 1; `queensat merge` adds the journals up
    #[arg(long, value_name = "I/K", requires = "journal", conflicts_with = "no_split", help_heading = "Long runs")]
    shard: Option<Shard>,
}

impl Count {
    pub fn run(&self, run: &Run) -> Result<Ending> {
        let settings = self.settings()?;
        let problem = self.problem.resolve(run)?;
        self.journal.iter().for_each(|journal| run.protect(journal));
        let mut output = self.report.open(run)?;
        let report = match &self.journal {
            None => internal::count(&problem, &settings, run.watch())?,
            Some(path) => {
                let Report { result, engine, statistics } =
                    journal::count(&problem, &settings, path, run.watch(), &|| {
                        run.console.say(format_args!("warning: {} {NO_LOCKS}", path.display()))
                    })?;
                if result.units_reused > 0 {
                    run.console
                        .note(format_args!("{} of {} units came from the journal", result.units_reused, result.units));
                }
                Report { result: result.count, engine, statistics }
            }
        };

        match (report.result.complete(), self.shard) {
            _ if self.report.json => writeln!(output, "{}", self.to_json(&problem, &settings, report.result))?,
            (Some(count), None) => writeln!(output, "{count}")?,
            (Some(_), Some(shard)) => {
                writeln!(output, "shard {shard} is done; `queensat merge` gives the total of all shards")?
            }
            (None, _) => {}
        }
        output.flush()?;
        if self.search.stats {
            run.console.figures(&report, &settings);
            if report.engine == Some(Engine::Backtrack) {
                run.console.figure("kernel", settings.kernel.name());
            }
        }
        let Counted::Stopped { at_least, .. } = report.result else { return Ok(Ending::whole(output)) };
        let way_on = match self.journal {
            Some(_) => "the same command resumes it",
            None => "--journal FILE would keep the work",
        };
        let shortfall = format!("the count is partial, with {at_least} found so far; {way_on}");
        Ok(Ending::partial(self.report.json.then_some(output), shortfall))
    }

    fn settings(&self) -> Result<Settings> {
        let mut settings =
            Settings { shard: self.shard.unwrap_or(Shard::WHOLE), ..self.scope.apply(self.search.settings()?)? };
        if self.kernel != "auto" {
            let engine = *settings.engine.get_or_insert(Engine::Backtrack);
            if engine != Engine::Backtrack {
                bail!("the {engine} engine has no kernels: drop --kernel, or use --engine backtrack");
            }
            settings.kernel = Kernel::available().find(|kernel| kernel.name() == self.kernel).with_context(|| {
                format!(
                    "this CPU cannot run the {} kernel: use auto, {}",
                    self.kernel,
                    Kernel::available().map(Kernel::name).join(" or ")
                )
            })?;
        }
        Ok(settings)
    }

    /// `count` is null unless it is the whole problem's.
    fn to_json(&self, problem: &Problem, settings: &Settings, count: Counted) -> Value {
        let total = count.complete().filter(|_| self.shard.is_none());
        let mut object =
            json!({ "n": problem.n(), "count": total, "complete": total.is_some(), "unique": settings.unique });
        if let Counted::Stopped { at_least, .. } = count {
            object["at_least"] = json!(at_least);
        }
        if let Some(shard) = self.shard {
            object["shard"] =
                json!({ "part": shard.to_string(), "done": count.complete().is_some(), "subtotal": count.complete() });
        }
        object
    }
}
