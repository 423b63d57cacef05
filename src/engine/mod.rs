//! The methods of search.
//!
//! Each method works on one [`Position`](crate::board::Position) on one thread, and knows nothing
//! of symmetry, threads, progress or files. The module `search` takes care of those. It splits a
//! problem into cubes, which are positions with a few more queens, and hands them to a [`Solver`].
//!
//! Work is measured in *nodes*. A node is one queen that a search has placed.
//!
//! The four engines list every solution. Start reading at `sat`.
//!
//! | engine | method |
//! | --- | --- |
//! | `sat` | a SAT solver, with a blocking clause after each solution |
//! | `backtrack` | depth-first search row by row, on bit masks |
//! | `mrv` | depth-first search on the row or column with the fewest open squares |
//! | `permutation` | every permutation of the columns, as a reference for the others |
//!
//! The other methods have narrower tasks.
//!
//! | module | task |
//! | --- | --- |
//! | `construction` | one solution of the plain board, by a formula |
//! | `min_conflicts` | a random solution of the plain board, by local search |
//! | `race` | one solution, from whichever of `mrv` and `sat` answers first |
//! | `sieve` | one solution of a board that has few or none |
//! | `proof` | a DRAT or LRAT proof that a list of solutions is complete |

mod backtrack;
pub mod construction;
mod enumeration;
mod kind;
pub mod min_conflicts;
mod mrv;
mod permutation;
mod proof;
pub mod race;
mod sat;
mod sieve;
mod solver;
mod statistics;
mod stop;

pub use backtrack::Kernel;
pub use enumeration::Columns;
use enumeration::Enumeration;
pub use kind::Engine;
pub use mrv::Heuristics;
pub use proof::{ProofFormat, ProofProgress, Refutation};
pub use sat::{Oracle, refute_by_sat};
pub use sieve::Sieve;
pub use solver::{Solver, SolverConfig};
pub use statistics::Statistics;
pub use stop::{Stop, Stopped, stop_before_exit};
