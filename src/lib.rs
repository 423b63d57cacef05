//! The N-Queens problem by SAT: list, count and complete boards, and export them as CNF.
//!
//! [`solve_n_queens`] and [`total_n_queens`] answer the plain puzzle. For anything else, state a
//! [`Problem`]. Then run a [`Search`] on it, get its [`Formula`] from an [`Encoding`], or
//! [`crosscheck`] the engines on it.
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
//! Rows and columns count from 0 at the top left; only messages count from 1. The library never
//! prints or exits, and bad input is an [`Error`].
//!
//! The default feature `cli` builds the `queensat` command. A program that uses only the library
//! can turn it off.

// The heart of it is `engine/sat/mod.rs`: encode, solve, block the board, repeat. The clauses are in
// `cnf/encoding.rs`, and `search/plan.rs` decides how that loop is spread over cubes and threads.
#[macro_use]
mod names;

mod board;
mod check;
mod cnf;
mod crosscheck;
mod engine;
mod error;
mod generate;
mod journal;
mod leetcode;
mod limits;
mod program;
mod proof;
mod random;
mod read;
mod search;
mod solver;
mod text;
mod thresholds;
mod write;

pub use board::published::published_count;
pub use board::{Fault, Problem, Solution, Square};
pub use cnf::{Amo, Encoding, Formula};
pub use crosscheck::{Comparison, crosscheck};
pub use engine::{Engine, Stop};
pub use error::Error;
pub use leetcode::{solve_n_queens, total_n_queens};
pub use search::{Answer, Count, Outcome, Progress, Search, Solutions};

/// What the binary, the tests and the benchmarks need. It is no part of the public API, and may
/// change in any release.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose { ($($name:ident = $($path:ident)::+),*) => { $(pub mod $name { pub use crate::$($path)::+::*; })* }; }
    expose!(
        check = check,
        crosscheck = crosscheck,
        explain = search::explain,
        generate = generate,
        judge = solver::judge,
        prove = proof,
        shrink = search::shrink,
        read = read,
        write = write,
        journal = journal
    );
    pub use crate::board::{fault_among_givens, published};
    pub use crate::cnf::{Dimacs, Projection};
    pub use crate::engine::{Kernel, Statistics, stop_before_exit};
    pub use crate::program::{Program, Termination};
    pub use crate::search::{Delivery, Report, Shard, Task, Unstable, fastest_engine};
    pub use crate::solver::{Decoded, Decoder, Ending};
}

/// Runs the README's example with the doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

// The comparisons with the oracle, again with the small values of `thresholds`.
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
