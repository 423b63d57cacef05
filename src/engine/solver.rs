//! Runs the chosen engine on one position after another.
//!
//! Each thread of a search has one [`Solver`]. This is where an [`Engine`] that the user has named
//! becomes a running search.

use super::backtrack::{Backtrack, Counter, Quota};
use super::mrv::Mrv;
use super::permutation::Permutation;
use super::sat::Sat;
use super::{Columns, Engine, Enumeration, Heuristics, Kernel, Statistics, Stop, Stopped};
use crate::board::Position;
use crate::cnf::Encoding;

/// The choice of an engine, and the settings of each engine.
#[derive(Clone, Copy, Debug)]
pub struct SolverConfig {
    pub engine: Engine,
    /// How `sat` writes the rules as clauses.
    pub encoding: Encoding,
    /// The instructions that `backtrack` counts with.
    pub kernel: Kernel,
    /// How `mrv` orders its choices.
    pub heuristics: Heuristics,
}

/// Solves one position after another, and adds up the work.
pub struct Solver<'a> {
    config: SolverConfig,
    stop: &'a Stop,
    /// The memory that `backtrack` counts in. It keeps its own number of nodes.
    counter: Counter,
    statistics: Statistics,
}

impl<'a> Solver<'a> {
    pub fn new(config: SolverConfig, stop: &'a Stop) -> Self {
        Solver {
            config,
            stop,
            counter: Counter::default(),
            statistics: Statistics::default(),
        }
    }

    /// Passes every solution of `position` to `visit`, and returns early if `visit` fails.
    pub fn for_each<E: From<Stopped>>(
        &mut self,
        position: &Position,
        mut visit: impl FnMut(&[u32]) -> Result<(), E>,
    ) -> Result<(), E> {
        self.enumerate(self.config.engine, position, |solutions| {
            while let Some(columns) = solutions.next()? {
                visit(columns)?;
            }
            Ok(())
        })
    }

    /// The number of solutions of `position`.
    pub fn count(&mut self, position: &Position) -> Result<u128, Stopped> {
        // Only `backtrack` can count the solutions faster than it can list them.
        if self.config.engine == Engine::Backtrack {
            self.statistics.cubes += 1;
            return self.config.kernel.count_position(
                &mut self.counter,
                position,
                Quota::UNLIMITED,
                self.stop,
            );
        }

        let mut count = 0;
        self.for_each(position, |_| {
            count += 1;
            Ok(())
        })?;
        Ok(count)
    }

    /// The first solution of `position`.
    pub fn first(&mut self, position: &Position) -> Result<Option<Columns>, Stopped> {
        self.first_with_engine(self.config.engine, position)
    }

    /// The first solution of `position` by `engine`, whichever engine the solver was set up with.
    pub fn first_with_engine(
        &mut self,
        engine: Engine,
        position: &Position,
    ) -> Result<Option<Columns>, Stopped> {
        self.enumerate(engine, position, |solutions| solutions.next_owned())
    }

    /// The work done so far.
    pub fn statistics(&self) -> Statistics {
        Statistics {
            nodes: self.statistics.nodes + self.counter.nodes(),
            ..self.statistics
        }
    }

    /// Starts `engine` on `position`, and lets `take` ask for as many solutions as it wants. The
    /// engine's work is added to the statistics even if `take` fails.
    fn enumerate<T, E: From<Stopped>>(
        &mut self,
        engine: Engine,
        position: &Position,
        take: impl FnOnce(&mut dyn Enumeration) -> Result<T, E>,
    ) -> Result<T, E> {
        self.statistics.cubes += 1;
        let solutions: &mut dyn Enumeration = match engine {
            Engine::Sat => &mut Sat::new(position, self.config.encoding, self.stop)?,
            Engine::Backtrack => &mut Backtrack::new(position, self.stop),
            Engine::Mrv => &mut Mrv::new(position, self.config.heuristics, self.stop),
            Engine::Permutation => &mut Permutation::new(position, self.stop),
        };

        let taken = take(solutions);
        self.statistics += solutions.statistics();
        taken
    }
}
