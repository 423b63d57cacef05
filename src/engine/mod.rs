//! The methods of search. Each answers for one position on one thread, and knows nothing of
//! symmetry, threads, progress or files.

mod backtrack;
pub mod construction;
pub mod min_conflicts;
mod mrv;
mod permutation;
pub mod race;
mod sat;
mod stop;

use std::fmt;
use std::ops::AddAssign;

pub use backtrack::{Backtrack, Kernel};
pub use mrv::{Heuristics, Mrv};
pub use permutation::Permutation;
pub use sat::{Sat, refute};
pub use stop::{Halt, Stop, stop_before_exit};

use crate::board::Position;
use crate::limits::{self, Limit};

/// A complete method of search: it finds every solution, or shows that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The varisat SAT solver, with a blocking clause after each model. Up to n = 1,000.
    Sat,
    /// Depth-first search row by row, on bit masks. The fastest on open boards. Up to n = 32.
    Backtrack,
    /// Forward checking, always on the row or column with the fewest open squares. The fastest on
    /// boards with many blocked squares. Up to n = 1,000.
    Mrv,
    /// Every permutation of the columns in turn: slow, and plainly right. Up to n = 12.
    Permutation,
}

impl Engine {
    /// Every engine.
    pub const ALL: &'static [Engine] = &[Engine::Sat, Engine::Backtrack, Engine::Mrv, Engine::Permutation];

    pub(crate) fn limit(self) -> Limit {
        match self {
            Engine::Sat | Engine::Mrv => limits::SEARCHED_BOARD,
            Engine::Backtrack => limits::BACKTRACK,
            Engine::Permutation => limits::PERMUTATION,
        }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Engine::Sat => "sat",
            Engine::Backtrack => "backtrack",
            Engine::Mrv => "mrv",
            Engine::Permutation => "permutation",
        })
    }
}

/// Takes each solution as the column of each row's queen, and may end the search.
pub type Found<'a> = &'a mut dyn FnMut(&[u32]) -> Result<(), Halt>;

/// An engine at work on one thread. It keeps its scratch memory from one position to the next.
pub trait Solver {
    /// Passes every solution of `position` to `found`, in an order that depends on nothing else.
    fn visit(&mut self, position: &Position, stop: &Stop, found: Found) -> Result<(), Halt>;

    /// The number of solutions of `position`.
    fn count(&mut self, position: &Position, stop: &Stop) -> Result<u128, Halt> {
        let mut count = 0;
        self.visit(position, stop, &mut |_| {
            count += 1;
            Ok(())
        })?;
        Ok(count)
    }

    /// The first solution of `position`.
    fn first(&mut self, position: &Position, stop: &Stop) -> Result<Option<Vec<u32>>, Halt> {
        first_of(|found| self.visit(position, stop, found))
    }

    /// Whether the solver is faster on many small cubes than on one large one.
    fn likes_small_cubes(&self) -> bool {
        false
    }

    /// The work done so far.
    fn statistics(&self) -> Statistics;
}

/// The first solution that `search` comes upon.
fn first_of(search: impl FnOnce(Found) -> Result<(), Halt>) -> Result<Option<Vec<u32>>, Halt> {
    let mut first = None;
    let ending = search(&mut |columns| {
        first = Some(columns.to_vec());
        Err(Halt)
    });
    if first.is_some() { Ok(first) } else { ending.map(|()| None) }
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
