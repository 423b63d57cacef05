//! The methods that run a [`Search`]. Each makes a plan, and hands it to `list`, `count` or `find`.

use std::ops::ControlFlow;

use super::builder::Search;
use super::control::Control;
use super::list::{self, Delivery, Receive};
use super::outcome::{Answer, Count, Outcome};
use super::plan::Plan;
use super::report::Report;
use super::task::Task;
use super::{count, find};
use crate::Error;
use crate::board::Solution;
use crate::engine::Statistics;

impl<'a> Search<'a> {
    /// Checks that the problem and the settings are acceptable for `task`, without running the
    /// search.
    ///
    /// This method ignores the stop token, the timeout and the progress callback. It is not an
    /// error to have a setting that `task` ignores.
    ///
    /// # Errors
    ///
    /// - [`Error::TooLarge`] if the problem is too large for the task.
    /// - [`Error::Unsupported`] if the settings cannot be used together.
    pub fn admit(&self, task: Task) -> Result<(), Error> {
        self.plan(task)?;
        Ok(())
    }

    /// Lists the solutions by calling `visit` for each solution as it is found.
    ///
    /// `visit` runs on the thread that called this method. It returns `ControlFlow::Continue(())`
    /// to get the next solution, or `ControlFlow::Break(())` to end the search. The returned
    /// [`Outcome`] tells you whether the list is complete. See [`Search`] for an example.
    ///
    /// The order of the solutions is the same on every machine. Up to n = 9, the solutions are
    /// always sorted. For larger boards, a later release may change the order, unless you turn
    /// [`sorted`](Search::sorted) on.
    ///
    /// This method ignores the [`seed`](Search::seed).
    ///
    /// # Errors
    ///
    /// Returns an error if the problem is too large for the engine or the encoding, if it is too
    /// large to list in sorted order, or if the settings cannot be used together.
    ///
    /// A search that is stopped early returns [`Outcome::Stopped`], which is not an error.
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
    /// let problem = Problem::new(8)?;
    /// assert_eq!(Search::new(&problem).count()?, Count::Complete(92));
    ///
    /// // Count solutions that are rotations or reflections of each other only once.
    /// assert_eq!(Search::new(&problem).unique(true).count()?, Count::Complete(12));
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// This method ignores [`sorted`](Search::sorted), [`limit`](Search::limit) and
    /// [`seed`](Search::seed). It also ignores the [`encoding`](Search::encoding), unless you
    /// choose [`Engine::Sat`](crate::Engine::Sat).
    ///
    /// # Errors
    ///
    /// Returns an error if the problem is too large for the engine or the encoding, or if the
    /// settings cannot be used together.
    ///
    /// A count that is stopped early returns [`Count::Stopped`], which is not an error.
    pub fn count(&self) -> Result<Count, Error> {
        self.run(Task::Count, count::count)
    }

    /// Finds one solution, or shows that the problem has none.
    ///
    /// ```
    /// use queensat::{Answer, Problem, Search};
    ///
    /// let large = Problem::new(100_000)?;
    /// assert!(matches!(Search::new(&large).find()?, Answer::Found(_)));
    ///
    /// let small = Problem::new(3)?;
    /// assert_eq!(Search::new(&small).find()?, Answer::Impossible);
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// If the problem has pre-placed queens or blocked squares, and the search uses several
    /// threads, you may get a different solution each time.
    ///
    /// This method ignores [`unique`](Search::unique), [`sorted`](Search::sorted),
    /// [`limit`](Search::limit) and [`shard`](Search::shard). It calls the progress callback only
    /// when it has shown that a part of the search has no solution, so the callback is often not
    /// called at all.
    ///
    /// A [plain](crate::Problem::is_plain) problem is solved without an engine, unless you choose
    /// one. The encoding, the number of threads and [`split`](Search::split) then have no effect.
    /// If you also set no [`seed`](Search::seed), the solution is built from a known pattern
    /// without any search. In that case, the stop token and the timeout have no effect either.
    ///
    /// # Errors
    ///
    /// - [`Error::TooLarge`] if the problem is too large for the engine.
    /// - [`Error::Unsupported`] if the settings cannot be used together. For example,
    ///   [`Engine::Mrv`](crate::Engine::Mrv) is the only engine that you can choose together with a
    ///   seed.
    ///
    /// A search that is stopped early returns [`Answer::Stopped`], which is not an error.
    pub fn find(&self) -> Result<Answer, Error> {
        self.run(Task::One, find::find)
    }

    /// Works like [`Search::find`], for a caller that cannot go on without an answer. A stop is an
    /// error, so `None` always means that there is no solution.
    pub(crate) fn first(&self) -> Result<Option<Solution>, Error> {
        match self.find()? {
            Answer::Found(solution) => Ok(Some(solution)),
            Answer::Impossible => Ok(None),
            Answer::Stopped => Err(Error::Stopped),
        }
    }

    /// Lists all solutions with the fastest engine. Returns `None` if there are `limit` or more.
    pub(crate) fn all_if_fewer_than(self, limit: u64) -> Result<Option<Vec<Solution>>, Error> {
        let search = self.fastest().limit(limit);
        let mut solutions = Vec::new();
        let outcome = search.for_each(|solution| {
            solutions.push(solution.clone());
            ControlFlow::Continue(())
        })?;

        match outcome {
            Outcome::Complete => Ok(Some(solutions)),
            Outcome::LimitReached => Ok(None),
            Outcome::Stopped => Err(Error::Stopped),
        }
    }

    /// Works like [`Search::for_each`], for a caller that buffers its output or can fail.
    pub(crate) fn list(&self, receive: Receive) -> Result<Outcome, Error> {
        self.run(Task::All, |plan, control, statistics| {
            list::list(plan, control, receive, statistics)
        })
    }

    /// Plans `task`, starts the timeout, and has `work` carry the plan out. Every run of a search
    /// goes through this method.
    pub(crate) fn run<T>(
        &self,
        task: Task,
        work: impl FnOnce(&Plan, &Control, &mut Statistics) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let plan = self.plan(task)?;
        let mut statistics = Statistics::default();
        let result = work(&plan, &self.control.start()?, &mut statistics)?;

        if let Some(on_report) = &self.on_report {
            on_report(Report::new(&plan, statistics));
        }
        Ok(result)
    }

    /// Decides how `task` is carried out.
    pub(super) fn plan(&self, task: Task) -> Result<Plan<'a>, Error> {
        Plan::new(self.problem(), self.settings, &self.control, task)
    }
}
