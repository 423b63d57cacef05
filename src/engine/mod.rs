//! The methods of search. Each answers for one position on one thread, and knows nothing of
//! symmetry, threads, progress or files.

mod backtrack;
pub mod construction;
pub mod min_conflicts;
mod mrv;
mod permutation;
mod proof;
pub mod race;
mod sat;
mod sieve;
mod solver;
mod stop;

use std::ops::AddAssign;

pub use backtrack::Kernel;
pub use mrv::Heuristics;
pub use proof::{ProofFormat, Reach, Refutation};
pub use sat::{Oracle, refute_by_sat};
pub use sieve::Sieve;
pub use solver::{Solver, SolverConfig};
pub use stop::{Stop, Stopped, stop_before_exit};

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
    /// Every permutation of the columns in turn: slow, and plainly right. Up to n = 12.
    Permutation,
}

named!(Engine { Sat = "sat", Backtrack = "backtrack", Mrv = "mrv", Permutation = "permutation" });

impl Engine {
    /// Refuses a problem that is too large for the engine.
    pub(crate) fn admit(self, problem: &Problem) -> Result<(), Error> {
        match self {
            Engine::Sat | Engine::Mrv => problem.admit_open_rows(limits::SEARCHED_ROWS),
            Engine::Backtrack => limits::BACKTRACK.check(problem.n()),
            Engine::Permutation => limits::PERMUTATION.check(problem.n()),
        }
    }
}

/// The column of each row's queen, as an engine has found them and before they are validated.
pub type Columns = Vec<u32>;

/// The solutions of one position by one engine, in an order that depends on nothing else.
///
/// The caller asks for each, so to have seen enough is no event that an engine could mistake for
/// the end of its search.
trait Enumeration {
    /// The next solution. `None` means that there are no more, and is final.
    fn next(&mut self) -> Result<Option<&[u32]>, Stopped>;

    /// The work done so far.
    fn statistics(&self) -> Statistics;
}

/// How much work a search took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Positions handed to an engine.
    pub cubes: u64,
    /// Variables, over all formulas.
    pub variables: u64,
    /// Clauses, over all formulas, without the blocking clauses.
    pub clauses: u64,
    /// Calls of the SAT solver.
    pub solver_calls: u64,
    /// Queens placed, or permutations tried.
    pub nodes: u64,
}

impl AddAssign for Statistics {
    fn add_assign(&mut self, other: Statistics) {
        self.cubes += other.cubes;
        self.variables += other.variables;
        self.clauses += other.clauses;
        self.solver_calls += other.solver_calls;
        self.nodes += other.nodes;
    }
}
