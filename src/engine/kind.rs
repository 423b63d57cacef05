//! The engines that a user can choose among, and the largest problem that each of them takes.

use crate::board::Problem;
use crate::{Error, limits};

/// A search method that queensat can use to solve a problem.
///
/// Every engine finds all solutions, or shows that there are none. The engines differ in their
/// speed, and in the largest problem that they accept. queensat chooses an engine for you, unless
/// you call [`Search::engine`](crate::Search::engine):
///
/// ```
/// use queensat::{Count, Engine, Problem, Search};
///
/// let problem = Problem::new(6)?;
/// assert_eq!(Search::new(&problem).engine(Engine::Sat).count()?, Count::Complete(4));
/// # Ok::<(), queensat::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Turns the problem into a formula, and solves it with the SAT solver varisat.
    ///
    /// After each solution, the engine adds a *blocking clause*, which excludes that solution, and
    /// runs the solver again. It accepts problems in which up to 1,000 rows have no pre-placed
    /// queen.
    Sat,
    /// Places queens row by row, and goes back when a row has no square left.
    ///
    /// This is a depth-first search that stores the attacked squares in bit masks. It is the
    /// fastest engine when few squares are blocked. It accepts boards up to n = 32.
    Backtrack,
    /// Always places the next queen in the row or column that has the fewest squares left.
    ///
    /// The name stands for "minimum remaining values". After each queen, the engine rules out the
    /// squares that the queen attacks, which is called *forward checking*. It is the fastest engine
    /// when many squares are blocked. It accepts problems in which up to 1,000 rows have no
    /// pre-placed queen.
    Mrv,
    /// Tries every way to give each row's queen a different column.
    ///
    /// This engine is slow, but it is so simple that you can easily see that it is correct. It
    /// accepts boards up to n = 12.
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
