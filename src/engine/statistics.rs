//! The work that the engines have done, as `--stats` shows it.

use std::ops::AddAssign;

/// How much work a search took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The number of positions that were handed to an engine.
    pub cubes: u64,
    /// The number of variables in all formulas together.
    pub variables: u64,
    /// The number of clauses in all formulas together, without the blocking clauses.
    pub clauses: u64,
    /// The number of calls of the SAT solver.
    pub solver_calls: u64,
    /// The number of queens placed, or of permutations tried.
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
