//! `queensat count`: counts the solutions of a problem, or of each size in a range.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use itertools::Itertools;
use queensat::internal::{Kernel, Unstable, counted, solution_noun};
use queensat::{Count, Engine, Problem, Search, Shard, Task, journal};

use crate::cli::args::{
    ProblemOptions, ReportOptions, ScopeOptions, SearchOptions, with_range_help,
};
use crate::cli::conclusion::Conclusion;
use crate::cli::io::json::{Object, object};
use crate::cli::io::output::Output;
use crate::cli::io::statistics::faster_engine_advice;
use crate::cli::run::Run;

const EXAMPLES: &str = "\
Examples:
  queensat count 14
  queensat count 8 --unique --json
  queensat count 1..12
  queensat count 14 --journal 14.journal";

/// Count the solutions.
///
/// If the count is stopped early, queensat says so and exits with code 3. A line that contains only
/// a number is always a complete count.
///
/// The default engine is `backtrack` up to n=32. For larger boards, and for problems with few open
/// squares, it is `mrv`. The options --amo and --no-implied select the `sat` engine.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, mut_arg("source", with_range_help))]
pub struct CountCommand {
    #[command(flatten)]
    problem: ProblemOptions,

    #[command(flatten)]
    report_options: ReportOptions,

    #[command(flatten)]
    pub search_options: SearchOptions,

    #[command(flatten)]
    scope: ScopeOptions,

    /// Choose the CPU instructions that the `backtrack` engine uses.
    ///
    /// `auto` chooses the fastest ones that this CPU has.
    #[arg(long, default_value = "auto", value_parser = ["auto", "avx512", "avx2", "portable"], hide_short_help = true, help_heading = "Search")]
    kernel: String,

    /// Save the progress in FILE, so that a stopped count can continue.
    ///
    /// To continue, run the same command again.
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with = "no_split",
        help_heading = "Long runs"
    )]
    journal: Option<PathBuf>,

    /// Divide the count into K shards, and do only shard number I.
    ///
    /// I counts from 1. Use this to share a count among K machines. Give each shard its own
    /// --journal, and add the journals up with `queensat merge`.
    #[arg(
        long,
        value_name = "I/K",
        requires = "journal",
        conflicts_with = "no_split",
        hide_short_help = true,
        help_heading = "Long runs"
    )]
    shard: Option<Shard>,
}

/// What does the counting. `None` leaves a choice to the library.
#[derive(Clone, Copy)]
struct Method {
    engine: Option<Engine>,
    kernel: Option<Kernel>,
}

/// How a count is written as text.
#[derive(Clone, Copy)]
enum Layout {
    /// The count stands alone on its line.
    Bare,
    /// Each line has a size, padded to `width`, and its count.
    Table { width: usize },
}

impl CountCommand {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let method = self.method()?;
        self.scope.check_against(&self.search_options)?;
        let layout = self.layout()?;
        let problems = self.problem.resolve_all(run, |largest| {
            Ok(self.search(largest, method, run).admit(Task::Count)?)
        })?;
        if let Some(journal) = &self.journal {
            run.protect(journal);
        }
        let mut output = self.report_options.open(run)?;

        for (index, problem) in problems.iter().enumerate() {
            let count = self.count(&self.search(problem, method, run), run)?;
            self.write(problem.n(), count, layout, &mut output)?;
            output.flush()?;
            let search_report = self.search_options.after_search(Task::Count, run);

            if let Count::Stopped { at_least, .. } = count {
                let advice = faster_engine_advice(search_report.as_ref());
                let shortfall = self.shortfall(problem.n(), at_least, layout) + &advice;
                // The counts of the earlier sizes are worth keeping.
                if index > 0 {
                    return Ok(Conclusion::partial(output, shortfall));
                }
                return Ok(self
                    .report_options
                    .conclude_without_result(output, shortfall));
            }
        }
        Ok(Conclusion::complete(output))
    }

    /// The engine and the kernel that the options ask for. A kernel asks for the backtrack engine,
    /// because no other engine has kernels.
    fn method(&self) -> Result<Method> {
        let engine = self.search_options.chosen_engine()?;
        if self.kernel == "auto" {
            let kernel = None;
            return Ok(Method { engine, kernel });
        }

        if let Some(engine) = engine
            && engine != Engine::Backtrack
        {
            bail!(
                "--kernel does not work with --engine {engine}. Remove --kernel, or use --engine \
                 backtrack"
            );
        }
        Ok(Method {
            engine: Some(Engine::Backtrack),
            kernel: Some(available_kernel(&self.kernel)?),
        })
    }

    /// A table for a range of sizes, and otherwise a bare number. Refuses a range with a journal.
    fn layout(&self) -> Result<Layout> {
        let Some(sizes) = self.problem.sizes()? else {
            return Ok(Layout::Bare);
        };
        if self.journal.is_some() {
            bail!(
                "--journal does not work with a range of sizes. Give one size, or remove \
                 --journal"
            );
        }
        let width = sizes.largest().to_string().len();
        Ok(Layout::Table { width })
    }

    fn search<'a>(&self, problem: &'a Problem, method: Method, run: &Run) -> Search<'a> {
        let search = self.search_options.new_search(problem, method.engine, run);
        let mut search = self.scope.apply(search);
        if let Some(shard) = self.shard {
            search = search.shard(shard);
        }
        search.kernel(method.kernel)
    }

    /// Runs `search`, with the journal if there is one.
    fn count(&self, search: &Search, run: &Run) -> Result<Count> {
        let Some(path) = &self.journal else {
            return Ok(search.count()?);
        };

        let resumed = journal::count(search, path, || {
            run.console.say(format_args!(
                "warning: cannot lock {}, because its file system has no locks. Make sure that no \
                 other process writes to it",
                path.display()
            ));
        })?;
        if resumed.units_reused > 0 {
            run.console.note(format_args!(
                "the journal already had {} of {}",
                resumed.units_reused,
                counted(resumed.units, "work unit")
            ));
        }
        Ok(resumed.count)
    }

    /// Writes the `count` for size `n`. As text, a number is written only if it is the complete
    /// count of the whole problem, so that no script can take a part for the answer.
    fn write(&self, n: usize, count: Count, layout: Layout, output: &mut Output) -> io::Result<()> {
        if self.report_options.json {
            return output.write_json(&self.to_json(n, count));
        }
        let Some(count) = count.complete() else {
            return Ok(());
        };
        if let Some(shard) = self.shard {
            return writeln!(
                output,
                "shard {shard} is done. When all shards are done, run `queensat merge` on their \
                 journals to get the total"
            );
        }

        match layout {
            Layout::Bare => writeln!(output, "{count}"),
            Layout::Table { width } => writeln!(output, "{n:<width$} {count}"),
        }
    }

    /// The JSON object for the `count` of size `n`.
    ///
    /// The field `count` is null unless it is the complete count of the whole problem.
    fn to_json(&self, n: usize, count: Count) -> Object {
        let total = match self.shard {
            Some(_) => None,
            None => count.complete(),
        };
        let mut json = object! {
            n: n,
            count: total,
            complete: total.is_some(),
            unique: self.scope.unique,
        };

        if let Count::Stopped { at_least, .. } = count {
            json = json.with("at_least", at_least);
        }
        if let Some(shard) = self.shard {
            let subtotal = count.complete();
            let shard = object! {
                part: shard.to_string(),
                done: subtotal.is_some(),
                subtotal: subtotal,
            };
            json = json.with("shard", shard);
        }
        json
    }

    /// The message for a count that was stopped after it had found `at_least` solutions.
    fn shortfall(&self, n: usize, at_least: u128, layout: Layout) -> String {
        let advice = if self.journal.is_some() {
            ". Run the same command again to continue"
        } else if self.scope.is_split() && matches!(layout, Layout::Bare) {
            ". Add --journal FILE to make a count that you can stop and continue"
        } else {
            ""
        };
        let found = counted(at_least, solution_noun(self.scope.unique));
        format!("the count for n={n} is partial, with {found} so far{advice}")
    }
}

/// The kernel that is called `name`, if this CPU can run it.
fn available_kernel(name: &str) -> Result<Kernel> {
    if let Some(kernel) = Kernel::available().find(|kernel| kernel.name() == name) {
        return Ok(kernel);
    }
    let others = Kernel::available().map(Kernel::name).join(" or ");
    bail!("this CPU cannot run the {name} kernel. Remove --kernel, or choose {others}")
}
