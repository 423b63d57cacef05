//! The choices that the caller has made for a search. A plan turns them into decisions.

use super::shard::Shard;
use super::task::Task;
use crate::cnf::Encoding;
use crate::engine::{Engine, Kernel};

/// The values that the setters of [`Search`](super::Search) have set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// The engine that the caller has named. With `None`, the plan chooses.
    pub engine: Option<Engine>,
    /// Whether a list uses the fastest engine, and not `sat`, if no engine is named.
    pub prefers_fastest_engine: bool,
    /// Whether one run of the engine must take the whole board.
    pub unsplit: bool,
    /// Whether a count is recorded in a journal, and so must be divided into work units.
    pub has_journal: bool,
    /// How the `sat` engine turns a position into a formula.
    pub encoding: Encoding,
    /// The counting kernel. With `None`, it is the fastest that the processor can run.
    pub kernel: Option<Kernel>,
    /// Whether solutions that are rotations or reflections of each other count as one.
    pub unique: bool,
    /// Whether a list must be in ascending order.
    pub sorted: bool,
    /// The most solutions to list.
    pub limit: Option<u64>,
    /// The part of the work to do. `None` means all of it.
    pub shard: Option<Shard>,
    /// The seed for finding a random solution.
    pub seed: Option<u64>,
}

impl Settings {
    /// These settings, with a seed only for finding a solution, and a limit only for a list.
    pub(super) fn for_task(mut self, task: Task) -> Self {
        if task != Task::One {
            self.seed = None;
        }
        if task != Task::All {
            self.limit = None;
        }
        self
    }

    /// Whether a shard leaves out some of the work. The shard 1/1 does not.
    pub(super) fn is_sharded(&self) -> bool {
        self.shard.is_some_and(|shard| shard != Shard::WHOLE)
    }
}
