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

/// A search that lists, counts or finds the solutions of one [`Problem`].
///
/// Create a search with [`Search::new`], and change any settings that you need. Then run it with
/// one of these methods:
///
/// | method | what it does |
/// | --- | --- |
/// | [`solutions`](Search::solutions) | lists the solutions as an iterator |
/// | [`for_each`](Search::for_each) | lists the solutions by calling your closure for each one |
/// | [`count`](Search::count) | counts the solutions |
/// | [`find`](Search::find) | finds one solution |
/// | [`explain`](Search::explain) | explains why a problem has no solution |
///
/// This example lists the solutions of the 12×12 board in sorted order, and ends after the first
/// solution:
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
///
/// Not every setting applies to every method. For example, a count has no order, so `count` ignores
/// [`sorted`](Search::sorted). The description of each method names the settings that it ignores.
#[must_use = "a search does nothing until it is run"]
#[derive(Clone)]
pub struct Search<'a> {
    problem: &'a Problem,
    pub(crate) settings: Settings,
    pub(crate) control: Control<'a>,
    pub(super) on_report: Option<Arc<dyn Fn(Report) + Send + Sync + 'a>>,
}

impl<'a> Search<'a> {
    /// Creates a search for `problem` with the default settings.
    ///
    /// By default, a search uses all CPU cores and chooses the [engine](Search::engine) for you.
    pub fn new(problem: &'a Problem) -> Self {
        Search {
            problem,
            settings: Settings::default(),
            control: Control::new(),
            on_report: None,
        }
    }

    /// Chooses the engine, which is the method that the search uses.
    ///
    /// If you do not choose an engine, the default depends on how you run the search:
    ///
    /// - Counting and finding use the fastest method for the problem.
    /// - Listing uses [`Engine::Sat`].
    /// - Listing in [sorted](Search::sorted) order uses the fastest engine. If you also turn
    ///   [`split`](Search::split) off, it uses [`Engine::Sat`].
    pub fn engine(mut self, engine: Engine) -> Self {
        self.settings.engine = Some(engine);
        self
    }

    /// Sets how the SAT engine turns the problem into a formula.
    ///
    /// The other engines ignore the encoding, and this method does not select the SAT engine. To
    /// select it, call [`Search::engine`].
    ///
    /// A search uses only two settings of the encoding, [`Encoding::amo`] and
    /// [`Encoding::implied`]. The other settings are only for exported formulas.
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.settings.encoding = encoding;
        self
    }

    /// Sets the number of threads. The default is one thread for each CPU core, and the limit is
    /// 1,024.
    ///
    /// Lists and counts are the same with any number of threads.
    ///
    /// A search that is not split into smaller problems always runs on one thread. For example,
    /// this happens with [`split(false)`](Search::split), and when you call [`find`](Search::find)
    /// with a [`seed`](Search::seed).
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.control = self.control.threads(threads);
        self
    }

    /// Sets whether to list or count only one solution from each symmetry class. The default is
    /// false.
    ///
    /// A *symmetry* is a rotation or reflection of the board that leaves the problem unchanged. Two
    /// solutions are in the same *symmetry class* if a symmetry turns one into the other. For
    /// example, the 92 solutions of the 8×8 board form 12 symmetry classes.
    ///
    /// From each symmetry class, the search lists the solution that comes first in
    /// [sorted](Search::sorted) order.
    pub fn unique(mut self, unique: bool) -> Self {
        self.settings.unique = unique;
        self
    }

    /// Sets whether to list the solutions in sorted order. The default is false.
    ///
    /// Solutions are sorted by the column of the queen in the top row, then by the column of the
    /// queen in the second row, and so on. A sorted search cannot use symmetry to save work, so it
    /// takes several times as long as an unsorted search with the same engine.
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.settings.sorted = sorted;
        self
    }

    /// Ends a list after `limit` solutions. Counting and finding ignore the limit.
    pub fn limit(mut self, limit: u64) -> Self {
        self.settings.limit = Some(limit);
        self
    }

    /// Makes [`Search::find`] return a random solution.
    ///
    /// The same seed always gives the same solution. Some solutions are more likely than others.
    /// Listing and counting ignore the seed.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = Some(seed);
        self
    }

    /// Sets whether the search splits the problem into smaller problems. The default is true.
    ///
    /// Splitting lets the search use several threads, and skip any part that is a rotation or
    /// reflection of another part. If `split` is false, the engine runs once on the entire board.
    /// The search then uses one thread, and saves no work by symmetry.
    pub fn split(mut self, split: bool) -> Self {
        self.settings.unsplit = !split;
        self
    }

    /// Lists or counts only one [`Shard`], which is a fixed share of the work.
    ///
    /// Use this to spread a search over several machines. [`Search::find`] ignores the shard. You
    /// cannot use a shard together with [`split(false)`](Search::split).
    ///
    /// With [`unique`](Search::unique), the count of each shard is rounded down, so the counts of
    /// all shards may add up to less than the true total. To get the exact total, record the counts
    /// in [journals](crate::journal), and combine them with
    /// [`journal::merge`](crate::journal::merge).
    pub fn shard(mut self, shard: Shard) -> Self {
        self.settings.shard = Some(shard);
        self
    }

    /// Sets the number of threads, the stop token, the timeout and the progress callback in one
    /// call.
    ///
    /// `control` replaces all four settings, even those that it leaves at their defaults. Any
    /// earlier call of [`threads`](Search::threads), [`stop_on`](Search::stop_on),
    /// [`timeout`](Search::timeout) or [`on_progress`](Search::on_progress) no longer has an
    /// effect.
    pub fn control(mut self, control: Control<'a>) -> Self {
        self.control = control;
        self
    }

    /// Makes the search end early when you call [`Stop::stop`] on the token `stop` or on a clone of
    /// it.
    pub fn stop_on(mut self, stop: Stop) -> Self {
        self.control = self.control.stop_on(stop);
        self
    }

    /// Makes the search end early when it has run for the time `timeout`.
    ///
    /// A timeout has the same effect as a [stop token](Search::stop_on). The clock starts again
    /// each time that you run the search.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.control = self.control.timeout(timeout);
        self
    }

    /// Sets a function that the search calls to report its [`Progress`].
    ///
    /// Keep `callback` fast, because it may be called thousands of times a second.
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
