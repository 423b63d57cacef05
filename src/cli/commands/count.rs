//! `queensat count`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use itertools::Itertools;
use queensat::internal::{Kernel, Unstable};
use queensat::{Count, Engine, Problem, Search, Shard, Task, journal};

use crate::args::{ProblemOptions, RANGE_HELP};
use crate::args::{ReportOptions, ScopeOptions, SearchOptions};
use crate::conclusion::Conclusion;
use crate::io::json::Object;
use crate::io::json::object;
use crate::run::Run;

const AFTER_HELP: &str = "\
The default engine is the fastest that fits: backtrack up to n=32, and mrv above that and on boards \
with few open squares. Only a whole count is ever printed as a bare number.

Examples:
  queensat count 14
  queensat count 8 --unique --json
  queensat count 1..12
  queensat count 14 --journal 14.journal
  queensat count 14 --shard 3/16 --journal 14-3.journal";

const NO_LOCKS: &str =
    "is on a file system without locks: make sure that no other process writes it";

/// Count the solutions
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP, mut_arg("source", |source| source.help(RANGE_HELP)))]
pub struct CountCommand {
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
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with = "no_split",
        help_heading = "Long runs"
    )]
    journal: Option<PathBuf>,

    /// Do part I of K, counted from 1; `queensat merge` adds the journals up
    #[arg(
        long,
        value_name = "I/K",
        requires = "journal",
        conflicts_with = "no_split",
        help_heading = "Long runs"
    )]
    shard: Option<Shard>,
}

impl CountCommand {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let method = self.engine_and_kernel()?;
        self.scope.check_against(&self.search)?;
        let is_range = self.problem.range()?.is_some();
        ensure!(
            !is_range || self.journal.is_none(),
            "a journal is for one count: give one size, or drop --journal"
        );
        let problems = self.problem.resolve_all(run, |problem| {
            Ok(self.search(problem, method, run).admit(Task::Count)?)
        })?;
        self.journal.iter().for_each(|journal| run.protect(journal));
        let mut output = self.report.open(run)?;
        let width = problems
            .last()
            .map_or(0, |problem| problem.n().to_string().len());

        for (index, problem) in problems.iter().enumerate() {
            let n = problem.n();
            let count = self.count(&self.search(problem, method, run), run)?;
            match (count.complete(), self.shard) {
                _ if self.report.json => output.write_json(&self.to_json(n, count))?,
                (Some(count), None) if is_range => writeln!(output, "{n:<width$} {count}")?,
                (Some(count), None) => writeln!(output, "{count}")?,
                (Some(_), Some(shard)) => writeln!(
                    output,
                    "shard {shard} is done; `queensat merge` gives the total of all shards"
                )?,
                (None, _) => {}
            }
            output.flush()?;
            let report = self.search.after_search(Task::Count, run);
            let advice = crate::io::statistics::faster_engine_advice(report.as_ref());
            if let Count::Stopped { at_least, .. } = count {
                return Ok(Conclusion::partial(
                    (self.report.json || index > 0).then_some(output),
                    self.shortfall(n, at_least) + &advice,
                ));
            }
        }
        Ok(Conclusion::complete(output))
    }

    fn search<'a>(
        &self,
        problem: &'a Problem,
        (engine, kernel): (Option<Engine>, Option<Kernel>),
        run: &Run,
    ) -> Search<'a> {
        let search = self.scope.apply(self.search.search(problem, engine, run));
        self.shard
            .into_iter()
            .fold(search, Search::shard)
            .kernel(kernel)
    }

    fn shortfall(&self, n: usize, at_least: u128) -> String {
        let way_on = match self.journal {
            Some(_) => "the same command resumes it",
            None => "--journal FILE would keep the work",
        };
        format!("the count is partial, with {at_least} found so far for n={n}; {way_on}")
    }

    fn count(&self, search: &Search, run: &Run) -> Result<Count> {
        let Some(path) = &self.journal else {
            return Ok(search.count()?);
        };
        let warn = || {
            run.console
                .say(format_args!("warning: {} {NO_LOCKS}", path.display()))
        };
        let resumed = journal::count(search, path, warn)?;
        if resumed.units_reused > 0 {
            run.console.note(format_args!(
                "{} of {} units came from the journal",
                resumed.units_reused, resumed.units
            ));
        }
        Ok(resumed.count)
    }

    fn engine_and_kernel(&self) -> Result<(Option<Engine>, Option<Kernel>)> {
        let engine = match self.search.chosen_engine()? {
            engine if self.kernel == "auto" => return Ok((engine, None)),
            None | Some(Engine::Backtrack) => Engine::Backtrack,
            Some(engine) => bail!(
                "the {engine} engine has no kernels: drop --kernel, or use --engine backtrack"
            ),
        };
        let kernel = Kernel::available()
            .find(|kernel| kernel.name() == self.kernel)
            .with_context(|| {
                let others = Kernel::available().map(Kernel::name).join(" or ");
                format!(
                    "this CPU cannot run the {} kernel: use auto, {others}",
                    self.kernel
                )
            })?;
        Ok((Some(engine), Some(kernel)))
    }

    /// `count` is null unless it is the whole problem's.
    fn to_json(&self, n: usize, count: Count) -> Object {
        let subtotal = count.complete();
        let total = subtotal.filter(|_| self.shard.is_none());
        let at_least = if let Count::Stopped { at_least, .. } = count {
            Some(at_least)
        } else {
            None
        };
        let shard = |shard: Shard| object! { part: shard.to_string(), done: subtotal.is_some(), subtotal: subtotal };
        object! { n: n, count: total, complete: total.is_some(), unique: self.scope.unique }
            .with_some("at_least", at_least)
            .with_some("shard", self.shard.map(shard))
    }
}
