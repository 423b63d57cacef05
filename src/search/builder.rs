//! The library's public way to search.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use std::sync::Arc;
use std::time::Duration;

use super::plan::{Method, Plan};
use super::settings::{Settings, Watch};
use super::timer::Timer;
use super::{Answer, Count, Delivery, Outcome, Progress, Report, Solutions, Task, Unstable};
use crate::Error;
use crate::board::{Problem, Solution};
use crate::cnf::Encoding;
use crate::engine::{Engine, Statistics, Stop};

/// A search of one [`Problem`]: set it up, then list, count or find.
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
    pub(super) settings: Settings,
    stop: Stop,
    progress: Arc<dyn Fn(Progress) + Send + Sync + 'a>,
}

impl<'a> Search<'a> {
    /// A search on all cores, with the default engine for each task.
    pub fn new(problem: &'a Problem) -> Self {
        Search {
            problem,
            settings: Settings::default(),
            stop: Stop::new(),
            progress: Arc::new(|_| {}),
        }
    }

    /// Chooses the engine. By default, an unsorted list is by [`Engine::Sat`], and all else by
    /// whatever is fastest.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.settings.engine = Some(engine);
        self
    }

    /// Chooses the formula that the SAT engine solves.
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.settings.encoding = encoding;
        self
    }

    /// Sets the number of threads, up to 1,024. Lists and counts do not depend on it.
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.settings.threads = Some(threads);
        self
    }

    /// Lists or counts only the first solution of each class under the rotations and reflections
    /// that map the problem onto itself.
    pub fn unique(mut self, unique: bool) -> Self {
        self.settings.unique = unique;
        self
    }

    /// Lists in ascending order. That gives up the use of symmetry, and takes several times as long.
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.settings.sorted = sorted;
        self
    }

    /// Lists at most `limit` solutions. It has no effect on counting.
    pub fn limit(mut self, limit: u64) -> Self {
        self.settings.limit = Some(limit);
        self
    }

    /// Makes [`Search::find`] return a random solution: the same one for the same seed. Not all
    /// solutions are equally likely.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = Some(seed);
        self
    }

    /// Lets `stop` end the search.
    pub fn stop_on(mut self, stop: Stop) -> Self {
        self.stop = stop;
        self
    }

    /// Ends each run of the search after `timeout`, as [`Search::stop_on`] would.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.settings.timeout = Some(timeout);
        self
    }

    /// Calls `callback` as work gets done: up to thousands of times a second.
    pub fn on_progress(mut self, callback: impl Fn(Progress) + Send + Sync + 'a) -> Self {
        self.progress = Arc::new(callback);
        self
    }

    /// The solutions, lazily and in bounded memory, in the order of [`Search::for_each`].
    ///
    /// A search that is stopped ends with [`Error::Stopped`], so a collected list is whole, or as
    /// long as its [`limit`](Search::limit), or an error.
    ///
    /// ```
    /// use queensat::{Problem, Search};
    ///
    /// let problem = Problem::new(20)?;
    /// for solution in Search::new(&problem).solutions()?.take(3) {
    ///     println!("{}\n", solution?);
    /// }
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board is too large for the engine or the encoding, or to sort.
    pub fn solutions(&self) -> Result<Solutions<'a>, Error> {
        self.validate(Task::All)?;
        Ok(Solutions::new(self.clone()))
    }

    /// Passes each solution to `visit`, on this thread, as it is found. The order is the same on
    /// every machine, and ascending up to n = 9. Above that, only a sorted one is fixed across releases.
    ///
    /// # Errors
    ///
    /// If the board is too large for the engine or the encoding, or to sort.
    pub fn for_each(
        &self,
        mut visit: impl FnMut(&Solution) -> ControlFlow<()>,
    ) -> Result<Outcome, Error> {
        let report = self.list_with_report(&mut |delivery| match delivery {
            Delivery::Solution(solution) => Ok(visit(solution)),
            Delivery::Pause => Ok(ControlFlow::Continue(())),
        })?;
        Ok(report.result)
    }

    /// Counts the solutions.
    ///
    /// ```
    /// use queensat::{Count, Problem, Search};
    ///
    /// assert_eq!(Search::new(&Problem::new(8)?).unique(true).count()?, Count::Complete(12));
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board is too large for the engine or the encoding.
    pub fn count(&self) -> Result<Count, Error> {
        Ok(self.count_with_report()?.result)
    }

    /// Finds one solution. With givens or blocks and several threads, it may be any of them.
    ///
    /// ```
    /// use queensat::{Answer, Problem, Search};
    ///
    /// let Answer::Found(solution) = Search::new(&Problem::new(100_000)?).find()? else { panic!() };
    /// assert_eq!(solution.n(), 100_000);
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board is too large for the engine, or the engine takes no seed.
    pub fn find(&self) -> Result<Answer, Error> {
        Ok(self.find_with_report()?.result)
    }

    /// The same search by whichever engine is fastest.
    pub(crate) fn fastest(mut self) -> Self {
        self.settings.engine = None;
        self.settings.wants_speed = true;
        self
    }

    pub(crate) fn problem(&self) -> &'a Problem {
        self.problem
    }

    pub(crate) fn stop(&self) -> &Stop {
        &self.stop
    }

    pub(crate) fn report_progress(&self, progress: Progress) {
        (self.progress)(progress);
    }

    /// The same search of another problem, as one step of a larger task that reports the progress.
    pub(crate) fn step_on<'b>(&self, problem: &'b Problem) -> Search<'b> {
        Search {
            settings: self.settings,
            ..Search::new(problem).stop_on(self.stop.clone())
        }
    }

    /// The one door: plans `task`, and has `work` carry the plan out.
    pub(crate) fn run<T, E: From<Error>>(
        &self,
        task: Task,
        work: impl FnOnce(&Plan, &Watch, &mut Statistics) -> Result<T, E>,
    ) -> Result<Report<T>, E> {
        let plan = Plan::new(self.problem, &self.settings, task)?;
        let watch = Watch {
            stop: self.stop.child(),
            progress: &*self.progress,
        };
        let timer = self
            .settings
            .timeout
            .map(|timeout| Timer::start(timeout, watch.stop.clone()));
        let _timer = timer.transpose().map_err(Error::Io)?;
        let mut statistics = Statistics::default();
        let result = work(&plan, &watch, &mut statistics)?;
        let engine =
            matches!(plan.method, Method::Engine | Method::HeadStart).then_some(plan.solver.engine);
        Ok(Report {
            result,
            engine,
            kernel: plan.solver.kernel,
            threads: plan.threads,
            plan: plan.to_string(),
            statistics,
        })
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
