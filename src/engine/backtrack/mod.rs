//! The backtracking engine: depth-first search row by row, on three bit masks.
//!
//! The search puts a queen in the first row, then on a safe square of the second row, and so on.
//! When a row has no safe square left, it goes back and moves the queen of the row above.
//!
//! A set of squares in one row is a 32-bit word, with one bit for each column. Three such masks say
//! which squares the queens above attack:
//!
//! - `columns`, along a column. This mask is the same in every row below.
//! - `rising`, along the diagonals that run towards higher bits. It shifts left at each row.
//! - `falling`, along the diagonals that run towards lower bits. It shifts right at each row.
//!
//! For example, these are the masks below a single queen on bit 2:
//!
//! ```text
//!                 columns  rising  falling    safe
//! one row below    00100   01000    00010    10001
//! two rows below   00100   10000    00001    01010
//! ```
//!
//! So a few instructions give all the safe squares of a row at once.
//!
//! `rows` prepares a position for the search, and `list` lists its solutions one at a time.
//! Counting is faster, because it can work on many boards at once with vector instructions. `batch`
//! explains how. A [`Kernel`] is that counting search, compiled for one set of instructions.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod batch;
mod kernel;
mod lanes;
mod list;
mod orientation;
mod pass;
mod pile;
mod portable;
mod rows;

pub use batch::{Counter, Quota};
pub use kernel::Kernel;
pub use list::Backtrack;
pub use rows::fits_kernel;
