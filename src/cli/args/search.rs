//! The options that control a search: its engine, its threads and its time.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use queensat::internal::Report;
use queensat::{Control, Engine, Problem, Search, Task};

use super::formula::FormulaOptions;
use super::values::{at_least_one, duration, one_of};
use crate::cli::run::Run;

/// The option that limits the time of the whole command.
#[derive(Debug, Args)]
pub struct TimeLimit {
    /// Stop after this much time, such as 90, 1.5s, 10m or 2h.
    ///
    /// A number alone means seconds. If the time runs out, queensat says that the result is partial
    /// and exits with code 3.
    #[arg(long, value_name = "TIME", value_parser = duration, help_heading = "Search")]
    pub timeout: Option<Duration>,
}

/// The option that sets the number of threads.
#[derive(Debug, Args)]
pub struct Threads {
    /// Use this many threads [default: one for each core]
    #[arg(short = 'j', long, value_name = "THREADS", value_parser = at_least_one, help_heading = "Search")]
    pub threads: Option<NonZeroUsize>,
}

impl Threads {
    /// The control of `run`, with the number of threads that the user has asked for.
    pub fn control(&self, run: &Run) -> Control<'static> {
        let mut control = run.control();
        if let Some(threads) = self.threads {
            control = control.threads(threads);
        }
        control
    }

    /// Whether the user has asked for more than one thread.
    fn asks_for_several(&self) -> bool {
        self.threads.is_some_and(|threads| threads.get() > 1)
    }
}

/// The options that `solve`, `count` and `find` share.
#[derive(Debug, Args)]
pub struct SearchOptions {
    /// Choose the search method.
    ///
    /// `sat` uses the varisat SAT solver. `backtrack` fills the board row by row, and is usually
    /// the fastest up to n=32. `mrv` always continues with the row or column that has the fewest
    /// open squares, and is good for large boards or many blocked squares. `permutation` tries
    /// every order of the columns, and is only a slow reference.
    #[arg(long, value_parser = one_of(Engine::ALL), help_heading = "Search")]
    pub engine: Option<Engine>,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    pub time_limit: TimeLimit,

    /// Print statistics about the search to standard error
    #[arg(long, hide_short_help = true, help_heading = "Search")]
    pub stats: bool,

    #[command(flatten)]
    pub formula: FormulaOptions,
}

impl SearchOptions {
    /// The engine that the options ask for, or `None` to let the library choose. An option of the
    /// formula asks for `sat`, because no other engine makes a formula.
    pub fn chosen_engine(&self) -> Result<Option<Engine>> {
        if !self.formula.are_given() {
            return Ok(self.engine);
        }
        match self.engine {
            None | Some(Engine::Sat) => Ok(Some(Engine::Sat)),
            Some(engine) => bail!(
                "--amo and --no-implied do not work with --engine {engine}, which uses no \
                 formula. Remove them, or use --engine sat"
            ),
        }
    }

    /// Sets up a search of `problem` by `engine`, with these options. It does not run the search.
    pub fn new_search<'a>(
        &self,
        problem: &'a Problem,
        engine: Option<Engine>,
        run: &Run,
    ) -> Search<'a> {
        let mut search = Search::new(problem)
            .control(self.threads.control(run))
            .encoding(self.formula.encoding());
        if let Some(engine) = engine {
            search = search.engine(engine);
        }
        run.reports.observe(search)
    }

    /// Returns the report of the search that has just done `task`, and prints its figures if
    /// `--stats` is given.
    pub fn after_search(&self, task: Task, run: &Run) -> Option<Report> {
        let report = run.reports.take_last()?;
        if self.stats {
            run.reports.print(&report, task, &run.console);
        }
        Some(report)
    }
}

/// The options of `solve` and `count` that say which solutions are meant and how they are divided.
#[derive(Debug, Args)]
pub struct ScopeOptions {
    /// Treat a solution and its rotations and reflections as the same solution.
    ///
    /// Such a group of solutions is called a symmetry class. A rotation or reflection is used only
    /// if it leaves the pre-placed queens and blocked squares unchanged.
    #[arg(long, help_heading = "Problem")]
    pub unique: bool,

    /// Search the whole board in one piece, on one thread.
    ///
    /// From n=9 on, queensat normally splits the problem into smaller ones, and uses symmetry to
    /// skip most of them. That is much faster. This option shows how an engine does on its own.
    #[arg(long, hide_short_help = true, help_heading = "Search")]
    no_split: bool,
}

impl ScopeOptions {
    /// Fails if these options contradict the `options` of the search.
    pub fn check_against(&self, options: &SearchOptions) -> Result<()> {
        if self.no_split && options.threads.asks_for_several() {
            bail!(
                "--no-split runs on one thread, so it does not work with --threads. Remove one of \
                 the two"
            );
        }
        Ok(())
    }

    pub fn is_split(&self) -> bool {
        !self.no_split
    }

    pub fn apply<'a>(&self, search: Search<'a>) -> Search<'a> {
        search.unique(self.unique).split(self.is_split())
    }
}
