//! The library's public way to search.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use std::sync::Arc;
use std::time::Duration;

use super::list::{self, Receive};
use super::plan::{Method, Plan, fastest_engine};
use super::settings::Settings;
use super::{
    Answer, Control, Count, Delivery, Outcome, Progress, Report, Shard, Solutions, Task, count,
    find,
};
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
        self.control = self.control.threads(threads);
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

    /// If false, one run of the engine takes the whole board: no cubes, symmetry or threads.
    pub fn split(mut self, split: bool) -> Self {
        self.settings.unsplit = !split;
        self
    }

    /// Lists or counts only this part of the work.
    pub fn shard(mut self, shard: Shard) -> Self {
        self.settings.shard = Some(shard);
        self
    }

    /// Sets the threads, the stop token, the timeout and the progress callback at once.
    pub fn control(self, control: Control<'a>) -> Self {
        Search { control, ..self }
    }

    /// Lets `stop` end the search.
    pub fn stop_on(mut self, stop: Stop) -> Self {
        self.control.stop = stop;
        self
    }

    /// Ends each run of the search after `timeout`, as [`Search::stop_on`] would.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.control.timeout = Some(timeout);
        self
    }

    /// Calls `callback` as work gets done: up to thousands of times a second.
    pub fn on_progress(mut self, callback: impl Fn(Progress) + Send + Sync + 'a) -> Self {
        self.control = self.control.on_progress(callback);
        self
    }

    /// Refuses what `task` would refuse, without doing any of it.
    ///
    /// # Errors
    ///
    /// If the board is too large for the task, or the settings do not go together.
    pub fn admit(&self, task: Task) -> Result<(), Error> {
        self.plan(task).map(drop)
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
        self.admit(Task::All)?;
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
        self.list(&mut |delivery| match delivery {
            Delivery::Solution(solution) => Ok(visit(solution)),
            Delivery::Pause => Ok(ControlFlow::Continue(())),
        })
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
        self.run(Task::Count, count::count)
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
        self.run(Task::One, find::find)
    }

    /// Like [`Search::find`], for a task that cannot go on without knowing.
    pub(crate) fn first(&self) -> Result<Option<Solution>, Error> {
        match self.find()? {
            Answer::Found(solution) => Ok(Some(solution)),
            Answer::Impossible => Ok(None),
            Answer::Stopped => Err(Error::Stopped),
        }
    }

    /// All solutions, if there are fewer than `limit`.
    pub(crate) fn all_if_fewer_than(self, limit: u64) -> Result<Option<Vec<Solution>>, Error> {
        let mut solutions = Vec::new();
        let outcome = self.fastest().limit(limit).for_each(|solution| {
            solutions.push(solution.clone());
            ControlFlow::Continue(())
        })?;
        match outcome {
            Outcome::Stopped => Err(Error::Stopped),
            outcome => Ok((outcome == Outcome::Complete).then_some(solutions)),
        }
    }

    /// Like [`Search::for_each`], for a caller that buffers or can fail.
    pub(crate) fn list(&self, receive: Receive) -> Result<Outcome, Error> {
        self.run(Task::All, |plan, control, statistics| {
            list::list(plan, control, receive, statistics)
        })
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
        &self.control.stop
    }

    /// The same search, with a timeout that runs from now for all of its runs together.
    pub(crate) fn started(&self) -> Result<Self, Error> {
        Ok(self.clone().control(self.control.start()?))
    }

    /// The same search of another problem, as one step of a larger task that reports the progress.
    pub(crate) fn step_on<'b>(&self, problem: &'b Problem) -> Search<'b> {
        Search {
            settings: self.settings,
            ..Search::new(problem).control(self.control.silent())
        }
    }

    /// Decides how `task` is carried out.
    pub(super) fn plan(&self, task: Task) -> Result<Plan<'a>, Error> {
        Plan::new(self.problem, self.settings, &self.control, task)
    }

    /// The one door: plans `task`, and has `work` carry the plan out.
    pub(crate) fn run<T>(
        &self,
        task: Task,
        work: impl FnOnce(&Plan, &Control, &mut Statistics) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let plan = self.plan(task)?;
        let mut statistics = Statistics::default();
        let result = work(&plan, &self.control.start()?, &mut statistics)?;
        if let Some(on_report) = &self.on_report {
            on_report(Report {
                engine: matches!(plan.method, Method::Engine | Method::HeadStart)
                    .then_some(plan.solver.engine),
                fastest: fastest_engine(self.problem),
                kernel: plan.solver.kernel,
                threads: plan.threads,
                plan: plan.to_string(),
                statistics,
            });
        }
        Ok(result)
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
