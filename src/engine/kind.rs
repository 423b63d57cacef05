//! The engines that a user can choose among, and the largest problem that each of them takes.

use crate::board::Problem;
use crate::{Error, limits};

/// A complete method of search: it finds every solution, or shows that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The varisat SAT solver, with a blocking clause after each model. Up to 1,000 open rows.
    Sat,
    /// Depth-first search row by row, on bit masks. The fastest on open boards. Up to n = 32.
    Backtrack,
    /// Forward checking, always on the row or column with the fewest open squares. The fastest on
    /// boards with many blocked squares. Up to 1,000 open rows.
    Mrv,
    /// Every permutation of the columns in turn. It is slow, but it is easy to see that it is
    /// correct. Up to n = 12.
    Permutation,
}

named!(Engine { Sat = "sat", Backtrack = "backtrack", Mrv = "mrv", Permutation = "permutation" });

impl Engine {
    /// Refuses a problem that is too large for the engine.
    pub(crate) fn check_size(self, problem: &Problem) -> Result<(), Error> {
        match self {
            Engine::Sat | Engine::Mrv => problem.check_open_rows(limits::SEARCHED_ROWS),
            Engine::Backtrack => limits::BACKTRACK.check(problem.n()),
            Engine::Permutation => limits::PERMUTATION.check(problem.n()),
        }
    }
}
