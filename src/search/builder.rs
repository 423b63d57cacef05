//! The public type [`Search`], and the methods that set it up.
//!
//! The methods that run a search are in `run.rs`, `solutions.rs` and `explain.rs`.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use super::control::Control;
use super::outcome::Progress;
use super::report::Report;
use super::settings::Settings;
use super::shard::Shard;
use crate::Error;
use crate::board::Problem;
use crate::cnf::Encoding;
use crate::engine::{Engine, Stop};

/// A search of one [`Problem`]: set it up, then list, count or find.
///
/// Not every setting applies to every way of running a search. For example, a count has no order, so
/// it ignores [`sorted`](Search::sorted). Each method that runs a search names the settings it ignores.
///
/// ```
/// use queensat::{Outcome, Problem, Search};
/// use std::ops::ControlFlow;
///
/// let problem = Problem::new(12)?;
/// let mut first = Vec::new();
/// let outcome = Search::new(&problem).sorted(true).for_each(|solution| {
///     first = solution.columns().collect();
///     ControlFlow::Break(())
/// })?;
/// assert_eq!(first, [0, 2, 4, 7, 9, 11, 5, 10, 1, 6, 8, 3]);
/// assert_eq!(outcome, Outcome::LimitReached);
/// # Ok::<(), queensat::Error>(())
/// ```
#[must_use = "a search does nothing until it is run"]
#[derive(Clone)]
pub struct Search<'a> {
    problem: &'a Problem,
    pub(crate) settings: Settings,
    pub(crate) control: Control<'a>,
    pub(super) on_report: Option<Arc<dyn Fn(Report) + Send + Sync + 'a>>,
}

impl<'a> Search<'a> {
    /// A search on all cores, with the default engine for each task.
    pub fn new(problem: &'a Problem) -> Self {
        Search {
            problem,
            settings: Settings::default(),
            control: Control::new(),
            on_report: None,
        }
    }

    /// Chooses the engine.
    ///
    /// By default, counting and finding use whatever is fastest, and a list uses [`Engine::Sat`]. A
    /// [`sorted`](Search::sorted) list uses the fastest engine too, unless [`split`](Search::split)
    /// is turned off.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.settings.engine = Some(engine);
        self
    }

    /// Chooses the formula that the SAT engine solves. The other engines ignore it.
    ///
    /// This does not choose the SAT engine. A search uses only [`Encoding::amo`] and
    /// [`Encoding::implied`], and ignores the options that shape an exported formula.
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.settings.encoding = encoding;
        self
    }

    /// Sets the number of threads, up to 1,024. Lists and counts are the same for any number.
    ///
    /// A search that is not divided runs on one thread, whatever this says. Examples are a search with
    /// [`split(false)`](Search::split), and [`find`](Search::find) with a [`seed`](Search::seed).
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.control = self.control.threads(threads);
        self
    }

    /// Lists or counts only the first solution of each class. Two solutions are in the same class if
    /// a rotation or reflection that leaves the problem unchanged turns one into the other.
    pub fn unique(mut self, unique: bool) -> Self {
        self.settings.unique = unique;
        self
    }

    /// Lists in ascending order. The search then cannot use symmetry, and takes several times as long.
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.settings.sorted = sorted;
        self
    }

    /// Lists at most `limit` solutions. Counting and finding ignore it.
    pub fn limit(mut self, limit: u64) -> Self {
        self.settings.limit = Some(limit);
        self
    }

    /// Makes [`Search::find`] return a random solution. The same seed gives the same solution. Not
    /// all solutions are equally likely. Listing and counting ignore it.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = Some(seed);
        self
    }

    /// If `split` is false, one run of the engine takes the whole board. The search is then not
    /// divided into smaller problems, saves no work by symmetry, and uses one thread.
    pub fn split(mut self, split: bool) -> Self {
        self.settings.unsplit = !split;
        self
    }

    /// Lists or counts only this part of the work. [`Search::find`] ignores it.
    ///
    /// With [`unique`](Search::unique), the count of a shard is rounded down, so the counts of all
    /// shards may add up to less than the total. [`journal::merge`](crate::journal::merge) gives the
    /// exact total.
    pub fn shard(mut self, shard: Shard) -> Self {
        self.settings.shard = Some(shard);
        self
    }

    /// Sets the threads, the stop token, the timeout and the progress callback at once.
    ///
    /// This replaces all four. An earlier call of [`threads`](Search::threads),
    /// [`stop_on`](Search::stop_on), [`timeout`](Search::timeout) or
    /// [`on_progress`](Search::on_progress) no longer has any effect.
    pub fn control(mut self, control: Control<'a>) -> Self {
        self.control = control;
        self
    }

    /// Lets `stop` end the search.
    pub fn stop_on(mut self, stop: Stop) -> Self {
        self.control = self.control.stop_on(stop);
        self
    }

    /// Ends each run of the search after `timeout`, as [`Search::stop_on`] would.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.control = self.control.timeout(timeout);
        self
    }

    /// Calls `callback` as work gets done, up to thousands of times a second.
    pub fn on_progress(mut self, callback: impl Fn(Progress) + Send + Sync + 'a) -> Self {
        self.control = self.control.on_progress(callback);
        self
    }

    /// Makes the search use the fastest engine, even if another one was named.
    pub(crate) fn fastest(mut self) -> Self {
        self.settings.engine = None;
        self.settings.prefers_fastest_engine = true;
        self
    }

    pub(crate) fn problem(&self) -> &'a Problem {
        self.problem
    }

    /// The token that ends the search.
    pub(crate) fn stop(&self) -> &Stop {
        &self.control.stop
    }

    /// A copy of this search whose timeout runs from now, for all of its runs together.
    pub(crate) fn started(&self) -> Result<Self, Error> {
        Ok(self.clone().control(self.control.start()?))
    }

    /// A search of another problem with the same settings, for one step of a larger task. It has no
    /// callbacks, because the larger task reports the progress.
    pub(crate) fn for_subproblem<'b>(&self, problem: &'b Problem) -> Search<'b> {
        Search {
            problem,
            settings: self.settings,
            control: self.control.without_progress(),
            on_report: None,
        }
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("problem", self.problem)
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}
