//! What a search is told, beside its problem.

use std::num::NonZeroUsize;

use super::{Progress, Shard};
use crate::board::{Position, Problem, Symmetries};
use crate::cnf::{Encoding, Variables};
use crate::engine::{Backtrack, Engine, Heuristics, Kernel, Mrv, Permutation, Sat, Solver, Stop};
use crate::{Error, limits};

/// How to search.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// `None` leaves the choice to the task.
    pub engine: Option<Engine>,
    /// `None` is one for each core.
    pub threads: Option<NonZeroUsize>,
    /// If false, one engine run takes the whole board: no cubes, symmetry or threads.
    pub split: bool,
    /// The formula for the SAT engine.
    pub encoding: Encoding,
    /// The backtracking engine's kernel for counting.
    pub kernel: Kernel,
    /// One solution for each class under the problem's symmetries.
    pub unique: bool,
    /// List in ascending order.
    pub sorted: bool,
    /// List no more than this.
    pub limit: Option<u64>,
    /// Do only this part of the work.
    pub shard: Shard,
    /// Find a random solution.
    pub seed: Option<u64>,
    /// Makes `mrv` the textbook method, for the benchmark that compares it with plain search.
    pub textbook_mrv: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            engine: None,
            threads: None,
            split: true,
            encoding: Encoding::new(),
            kernel: Kernel::fastest(),
            unique: false,
            sorted: false,
            limit: None,
            shard: Shard::WHOLE,
            seed: None,
            textbook_mrv: false,
        }
    }
}

impl Settings {
    /// The default settings with `engine`.
    pub fn using(engine: Engine) -> Self {
        Settings { engine: Some(engine), ..Settings::default() }
    }

    /// The number of threads to run.
    pub fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().ok();
        self.threads.or_else(cores).filter(|_| self.split).map_or(1, NonZeroUsize::get)
    }

    /// Checks that `engine` can take `problem`, and returns where its search starts; `None` if
    /// the givens already rule out every solution.
    pub(crate) fn start(&self, problem: &Problem, engine: Engine) -> Result<Option<Position>, Error> {
        engine.limit().check(problem.n())?;
        limits::THREADS.check(self.threads.map_or(0, NonZeroUsize::get))?;
        if !self.split && self.shard != Shard::WHOLE {
            return Err(Error::Unsupported("a search that is not split has no shards".into()));
        }
        let start = Position::of(problem);
        if let (Engine::Sat, Some(start)) = (engine, &start) {
            self.encoding.size(&Variables::open_squares(start))?;
        }
        Ok(start)
    }

    /// The symmetries by which solutions are told apart.
    pub(super) fn classes(&self, problem: &Problem) -> Symmetries {
        if self.unique { Symmetries::of(problem) } else { Symmetries::IDENTITY }
    }

    pub(super) fn solver(&self, engine: Engine, heuristics: Heuristics) -> Box<dyn Solver> {
        match engine {
            Engine::Sat => Box::new(Sat::new(self.encoding)),
            Engine::Backtrack => Box::new(Backtrack::new(self.kernel)),
            Engine::Mrv if self.textbook_mrv => {
                Box::new(Mrv::new(Heuristics { textbook: true, ..Heuristics::default() }))
            }
            Engine::Mrv => Box::new(Mrv::new(heuristics)),
            Engine::Permutation => Box::new(Permutation::default()),
        }
    }
}

/// How a search is followed and ended from outside.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    /// Ends the search.
    pub stop: &'a Stop,
    /// Called, from any thread, whenever a piece of work has been finished or delivered.
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Watch<'a> {
    /// A watch that ignores progress.
    pub fn silent(stop: &'a Stop) -> Self {
        Watch { stop, progress: &|_| {} }
    }
}
