//! The N-Queens problem by SAT: list, count and complete boards, and export them as CNF.
//!
//! [`solve_n_queens`] and [`total_n_queens`] answer the plain puzzle. For anything else, state a
//! [`Problem`] and run a [`Search`] on it, or write it out with an [`Encoding`].
//!
//! ```
//! use queensat::{Outcome, Problem, Search};
//! use std::ops::ControlFlow;
//!
//! let problem = Problem::new(6)?.with_blocks([(0, 1), (0, 2)])?;
//! let mut boards = Vec::new();
//! let outcome = Search::new(&problem).for_each(|solution| {
//!     boards.push(solution.columns().collect::<Vec<_>>());
//!     ControlFlow::Continue(())
//! })?;
//! assert_eq!(outcome, Outcome::Complete);
//! assert_eq!(boards, [[3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]]);
//! # Ok::<(), queensat::Error>(())
//! ```
//!
//! Rows and columns count from 0 at the top left; only messages count from 1. The library never
//! prints or exits, and bad input is an [`Error`].
//!
//! The default feature `cli` builds the `queensat` command. A program that uses only the library
//! can turn it off.

mod audit;
mod board;
mod cnf;
mod engine;
mod error;
mod leetcode;
mod limits;
mod notation;
mod search;
mod thresholds;

pub use board::{Problem, Solution, Square};
pub use cnf::{Amo, Encoding};
pub use engine::{Engine, Stop};
pub use error::Error;
pub use leetcode::{solve_n_queens, total_n_queens};
pub use search::{Answer, Count, Outcome, Progress, Search};

/// What the binary, the tests and the benchmarks need. It is no part of the public API, and may
/// change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::audit::{check, crosscheck, explain, prove};
    pub use crate::board::{Fault, published};
    pub use crate::cnf::{Decoded, Decoder, Dimacs, Ending, Projection};
    pub use crate::engine::{Abort, Kernel, Statistics, stop_before_exit, textbook_mrv_nodes};
    pub use crate::notation::{read, write};
    pub use crate::search::{Delivery, Report, Shard, Task, Unstable, journal};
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
