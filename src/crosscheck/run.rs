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

/// Solves `problem` with several of queensat's engines, and checks that their results agree.
///
/// ```
/// let problem = queensat::Problem::new(8)?;
/// let comparison = queensat::crosscheck(&problem)?;
/// assert!(comparison.agrees());
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// The cross-check runs every [`Engine`] that is fast enough for the problem. It compares each
/// engine with the [published counts](Problem::published_count), and with a *reference search*. The
/// reference search does not split the problem or use symmetry. A bug in the code for splitting or
/// symmetry, which all engines share, therefore cannot affect it.
///
/// To choose the engines or set a timeout, use [`Search::crosscheck`].
///
/// # Errors
///
/// Returns [`Error::TooLarge`] if the problem is too large to search.
///
/// A disagreement is not an error. It is reported in the returned [`Comparison`].
pub fn crosscheck(problem: &Problem) -> Result<Comparison, Error> {
    Search::new(problem).crosscheck(&[])
}

impl Search<'_> {
    /// Solves the problem with each of `engines`, and checks that their results agree.
    ///
    /// This is the same check as the function [`crosscheck`], but it uses the encoding and the
    /// [`Control`](crate::Control) of this search. If `engines` is empty, it runs every engine that
    /// is fast enough for the problem.
    ///
    /// A cross-check always compares complete results. It therefore ignores the other settings of
    /// the search, which are `engine`, `unique`, `sorted`, `limit`, `seed`, `split` and `shard`.
    ///
    /// # Errors
    ///
    /// - [`Error::TooLarge`] if the problem is too large for one of the engines.
    /// - [`Error::Stopped`] if the stop token or the timeout ends the cross-check.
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
