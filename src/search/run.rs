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
    /// Checks that the search can start on `task`, without doing any of the work.
    ///
    /// This ignores the stop token, the timeout and the progress callback. A setting that `task`
    /// ignores is not reported as an error.
    ///
    /// # Errors
    ///
    /// If the board is too large for the task, or the settings do not go together.
    pub fn admit(&self, task: Task) -> Result<(), Error> {
        self.plan(task)?;
        Ok(())
    }

    /// Passes each solution to `visit`, on this thread, as it is found.
    ///
    /// The order is the same on every machine, and it is ascending up to n = 9. For a larger board,
    /// a later release may change the order, unless the list is [`sorted`](Search::sorted).
    ///
    /// A list ignores the [`seed`](Search::seed).
    ///
    /// # Errors
    ///
    /// If the board is too large for the engine or the encoding, or too large to sort.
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
    /// A count ignores [`sorted`](Search::sorted), [`limit`](Search::limit) and [`seed`](Search::seed).
    /// It ignores the [`encoding`](Search::encoding) too, unless the engine is set to
    /// [`Sat`](crate::Engine::Sat).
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

    /// Finds one solution.
    ///
    /// If the problem has pre-placed queens or blocked squares and the search has several threads,
    /// another run may find another solution.
    ///
    /// This ignores [`unique`](Search::unique), [`sorted`](Search::sorted), [`limit`](Search::limit)
    /// and [`shard`](Search::shard). It calls the progress callback only when it has ruled out a part
    /// of the search, and so often not at all.
    ///
    /// A board without pre-placed queens or blocked squares is solved without an engine, unless one is
    /// named. The encoding, the threads and [`split`](Search::split) then have no effect. If there is
    /// no seed either, the solution is written down directly, and the stop token and the timeout are
    /// ignored too.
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
    /// If the board is too large for the engine, or there is a seed and the engine takes none.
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
