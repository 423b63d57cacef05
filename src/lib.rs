//! The N-Queens problem by SAT: list, count and complete boards, and export them as CNF.
//!
//! [`solve_n_queens`] and [`total_n_queens`] answer the plain puzzle. For anything else, state a
//! [`Problem`]. Then run a [`Search`] on it, get its [`Formula`] from an [`Encoding`], or
//! [`crosscheck()`] the engines on it.
//!
//! ```
//! use queensat::{Problem, Search};
//!
//! let problem = Problem::new(6)?.with_blocks([(0, 1), (0, 2)])?;
//! let mut boards = Vec::new();
//! for solution in Search::new(&problem).solutions()? {
//!     boards.push(solution?.columns().collect::<Vec<_>>());
//! }
//! assert_eq!(boards, [[3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]]);
//! # Ok::<(), queensat::Error>(())
//! ```
//!
//! | to | use |
//! | --- | --- |
//! | read or write problems and boards | [`read`], [`write`](mod@write) |
//! | grade someone's list, count, CNF encoding or program | [`check`] |
//! | test or fuzz a SAT solver, on problems with known answers | [`solver`], [`generate`] |
//! | certify that a list is complete | [`proof`] |
//! | resume a long count, or spread it over machines | [`journal`] |
//!
//! Rows and columns count from 0 at the top left; only messages count from 1. The library never
//! prints or exits, and bad input is an [`Error`].
//!
//! The default feature `cli` builds the `queensat` command. A program that uses only the library
//! can turn it off.

// A good place to start reading is `engine/sat/mod.rs`. Its loop encodes the board, solves the formula,
// excludes the solution, and solves again. The clauses are in `cnf/rules.rs`, and `search/plan/` decides
// how that loop is spread over smaller problems and threads.
#[macro_use]
mod names;

pub mod check;
pub mod generate;
pub mod journal;
pub mod proof;
pub mod read;
pub mod solver;
pub mod write;

mod board;
mod cnf;
mod crosscheck;
mod engine;
mod error;
mod leetcode;
mod limits;
mod program;
mod random;
mod search;
mod text;
mod thresholds;

pub use board::published::published_count;
pub use board::{Fault, Problem, Solution, Square};
pub use cnf::{Amo, Encoding, Formula, Projection, Size, SymmetryBreaking};
pub use crosscheck::{Comparison, EngineRun, crosscheck};
pub use engine::{Engine, Stop};
pub use error::Error;
pub use leetcode::{solve_n_queens, solve_n_queens_with, total_n_queens, total_n_queens_with};
pub use search::{Answer, Control, Count, Outcome, Progress, Search, Shard, Solutions, Task};

#[doc(hidden)]
pub mod internal;

/// Runs the README's example with the doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

// These integration tests compare the library with a brute-force oracle. They are also compiled as
// unit tests, because only unit tests get the small values of `thresholds`.
#[cfg(test)]
extern crate self as queensat;
#[cfg(test)]
#[path = "../tests/library/comparisons.rs"]
mod comparisons;
#[cfg(test)]
#[allow(dead_code)]
#[path = "../tests/library/generators.rs"]
mod generators;
#[cfg(test)]
#[allow(dead_code)]
#[path = "../tests/support/oracle.rs"]
mod oracle;
