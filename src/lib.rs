//! Solves the N-Queens problem with a SAT solver, and checks other programs that solve it.
//!
//! The N-Queens problem asks you to place n queens on an n×n board, so that no two queens are in
//! the same row, in the same column or on the same diagonal. This library lists and counts the
//! solutions. It can also turn the problem into a formula in conjunctive normal form (CNF), which
//! is the input of a SAT solver.
//!
//! # Getting started
//!
//! For the classic problem, call [`solve_n_queens`] to list the solutions, or [`total_n_queens`] to
//! count them:
//!
//! ```
//! assert_eq!(queensat::total_n_queens(8)?, 92);
//! # Ok::<(), queensat::Error>(())
//! ```
//!
//! For anything else, start with a [`Problem`]. A problem has a board size, and may also have
//! pre-placed queens and blocked squares. This example blocks two squares in the top row of a 6×6
//! board, and lists the solutions with a [`Search`]:
//!
//! ```
//! use queensat::{Problem, Search};
//!
//! // A square is written as (row, column).
//! let problem = Problem::new(6)?.with_blocks([(0, 1), (0, 2)])?;
//!
//! let mut boards = Vec::new();
//! for solution in Search::new(&problem).solutions()? {
//!     // Keep the column of each row's queen, from the top row down.
//!     let columns: Vec<usize> = solution?.columns().collect();
//!     boards.push(columns);
//! }
//! assert_eq!(boards, [[3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]]);
//! # Ok::<(), queensat::Error>(())
//! ```
//!
//! Rows and columns are counted from 0, starting at the top left. Messages for people, such as
//! error messages, count from 1 instead.
//!
//! # Where to look
//!
//! | if you want to | use |
//! | --- | --- |
//! | list or count the solutions, or find one solution | [`Search`] |
//! | stop a long call, or give it a timeout | [`Stop`] and [`Control`] |
//! | turn a problem into a formula for a SAT solver | [`Encoding`] and [`Formula`] |
//! | check one board | [`Problem::check`] |
//! | check a list of boards, a count, a formula or a program | [`check`] |
//! | read problems and boards from text | [`read`] |
//! | write boards as text or as pictures | [`write`](mod@write) |
//! | test a SAT solver, for example on random formulas | [`solver`] |
//! | generate problems whose answers are known | [`generate`] |
//! | prove that a list of solutions is complete | [`proof`] |
//! | resume a long count, or spread it over several machines | [`journal`] |
//! | confirm that queensat's search methods agree with each other | [`crosscheck()`] |
//!
//! # Errors
//!
//! The library never prints anything, and never exits your program. If you give it bad input, it
//! returns an [`Error`].
//!
//! # Cargo features
//!
//! The feature `cli` builds the `queensat` command, and is on by default. If you use only the
//! library, turn the feature off with `default-features = false`.

// varisat computes `1 << 32` in an `isize` when it writes a proof, and queensat relies on those proofs
// to stop a search.
#[cfg(not(target_pointer_width = "64"))]
compile_error!(
    "queensat needs a 64-bit target, because its SAT solver, varisat, does not support any other. \
     Build for a 64-bit target. If you use pip, install a 64-bit Python"
);

// A good place to start reading is `engine/sat/mod.rs`. Its loop encodes the board, solves the formula,
// excludes the solution, and solves again. The clauses are in `cnf/rules.rs`, and `search/plan/` decides
// how that loop is spread over smaller problems and threads.
#[macro_use]
mod names;

// The command line and the tests below name the library as its users do.
#[cfg(any(test, feature = "cli"))]
extern crate self as queensat;

pub mod check;
pub mod generate;
pub mod journal;
pub mod proof;
pub mod read;
pub mod solver;
pub mod write;

mod board;
#[cfg(feature = "cli")]
mod cli;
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

/// Runs the examples of the manual's Rust page with the doctests.
#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct RustPage;

// These integration tests compare the library with a brute-force oracle. They are also compiled as
// unit tests, because only unit tests get the small values of `thresholds`.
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
