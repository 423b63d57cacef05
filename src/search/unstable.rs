//! What a [`Search`] can do that is not promised yet: shards, kernels, journals and statistics.

use std::path::Path;

use super::list::{self, Receive};
use super::plan::Plan;
use super::{Answer, Count, Outcome, Report, Search, Shard, Task, count, find};
use crate::Error;
use crate::engine::Kernel;
use crate::journal::{self, JournalError, Resumed};

/// More methods of [`Search`]. They may change in any release.
pub trait Unstable: Sized {
    /// If false, one engine run takes the whole board: no cubes, symmetry or threads.
    fn split(self, split: bool) -> Self;

    /// Does only this part of the work.
    fn shard(self, shard: Option<Shard>) -> Self;

    /// Chooses the backtracking engine's kernel for counting.
    fn kernel(self, kernel: Option<Kernel>) -> Self;

    /// Refuses what `task` would refuse, without doing any of it.
    fn validate(&self, task: Task) -> Result<(), Error>;

    /// Like [`Search::for_each`], for a caller that buffers or can fail.
    fn list_with_report(&self, receive: Receive) -> Result<Report<Outcome>, Error>;

    /// Like [`Search::count`].
    fn count_with_report(&self) -> Result<Report<Count>, Error>;

    /// Like [`Search::find`].
    fn find_with_report(&self) -> Result<Report<Answer>, Error>;

    /// Counts with the journal at `path`, which is made if it is not there. If its file system has
    /// no locks, that calls `warn_unlocked`.
    fn count_with_journal(
        &self,
        path: &Path,
        warn_unlocked: &dyn Fn(),
    ) -> Result<Report<Resumed>, JournalError>;
}

impl Unstable for Search<'_> {
    fn split(mut self, split: bool) -> Self {
        self.settings.unsplit = !split;
        self
    }

    fn shard(mut self, shard: Option<Shard>) -> Self {
        self.settings.shard = shard;
        self
    }

    fn kernel(mut self, kernel: Option<Kernel>) -> Self {
        self.settings.kernel = kernel;
        self
    }

    fn validate(&self, task: Task) -> Result<(), Error> {
        Plan::new(self.problem(), &self.settings, task).map(drop)
    }

    fn list_with_report(&self, receive: Receive) -> Result<Report<Outcome>, Error> {
        self.run(Task::All, |plan, watch, statistics| {
            list::list(plan, watch, receive, statistics)
        })
    }

    fn count_with_report(&self) -> Result<Report<Count>, Error> {
        self.run(Task::Count, count::count)
    }

    fn find_with_report(&self) -> Result<Report<Answer>, Error> {
        self.run(Task::One, find::find)
    }

    fn count_with_journal(
        &self,
        path: &Path,
        warn_unlocked: &dyn Fn(),
    ) -> Result<Report<Resumed>, JournalError> {
        self.run(Task::Count, |plan, watch, statistics| {
            journal::count(plan, path, warn_unlocked, watch, statistics)
        })
    }
}
