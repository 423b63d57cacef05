//! The public functions that start a cross-check. They choose the engines and set up a search for
//! each.

use itertools::Itertools;

use super::compare::compare;
use super::comparison::Comparison;
use super::quick::quick_engines;
use crate::Error;
use crate::board::Problem;
use crate::engine::Engine;
use crate::search::{Search, Task};

/// Solves `problem` with every engine that is quick enough for it, and compares the results.
///
/// Each engine is compared with the published counts, and with a plain search that shares no code
/// for splitting or symmetry with the engines.
///
/// ```
/// assert!(queensat::crosscheck(&queensat::Problem::new(8)?)?.agrees());
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// # Errors
///
/// If the board is too large to search. A disagreement is not an error: it is part of the result.
pub fn crosscheck(problem: &Problem) -> Result<Comparison, Error> {
    Search::new(problem).crosscheck(&[])
}

impl Search<'_> {
    /// Works like [`crosscheck`], but with this search's encoding and [`Control`](crate::Control).
    ///
    /// It runs each of `engines`. If `engines` is empty, it runs the engines that are quick enough
    /// for the problem.
    ///
    /// A cross-check always compares complete results, so it ignores the other settings of the search:
    /// `engine`, `unique`, `sorted`, `limit`, `seed`, `split` and `shard`.
    ///
    /// # Errors
    ///
    /// If the board is too large for one of the engines, or the call is stopped.
    pub fn crosscheck(&self, engines: &[Engine]) -> Result<Comparison, Error> {
        let search = Search::new(self.problem())
            .encoding(self.settings.encoding)
            .control(self.control.start()?);
        let engines = if engines.is_empty() {
            quick_engines(self.problem())
        } else {
            engines.to_vec()
        };

        let mut sides = Vec::new();
        for engine in engines.into_iter().unique() {
            // The permutation engine is so simple that it is obviously correct. It runs without
            // splitting, so that its result does not depend on that code either.
            let is_split = engine != Engine::Permutation;
            let side = search.clone().engine(engine).split(is_split);
            side.admit(Task::Count)?;
            sides.push(side);
        }
        compare(&search, &sides)
    }
}
